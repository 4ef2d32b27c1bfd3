#include <QDir>
#include <QFontInfo>
#include <QGuiApplication>

#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/model_view.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/picture.h"
#include "runtime/probe/steering/verbs.h"

namespace uit::probe {
namespace {

// A new reference is taken once the picture has been the same for this long.
constexpr milliseconds restTime{150};

struct SnapshotState {
  // Of the last comparison, for the report.
  QImage expected;
  QImage seen;
  QImage difference;
  // Where the pointer was before it was taken off the app.
  QPointer<QWindow> hovered;
};

SnapshotState& snapshotState() {
  static auto* const state = new SnapshotState;
  return *state;
}

// What a picture depends on besides the app, in the order of runtime/driver/references.cpp.
Value platform(Request& /*request*/, Finder& /*finder*/) {
  const QFontInfo font(QGuiApplication::font());
  const QStringList traits{QSysInfo::kernelType(), QGuiApplication::platformName(), QString("qt ") + qVersion(),
                           font.family() + u' ' + QString::number(font.pixelSize()),
                           QString::number(qApp->devicePixelRatio()) + u'x'};
  List texts;
  for (const QString& trait : traits) texts.emplace_back(trait.toStdString());
  return texts;
}

// The pointer stays away between attempts, so that a highlight which fades has time to.
Task<> takePointerOff(Request& request) {
  if (!input().window() || input().buttons() || request.has("keepsHover")) co_return;
  snapshotState().hovered = input().window();
  co_await input().leave();
  co_await loop().settle();
}

Task<> putPointerBack() {
  const QPointer<QWindow> window = std::exchange(snapshotState().hovered, nullptr);
  if (window && window->isVisible() && !input().window()) co_await input().moveTo(window, input().position());
}

QImage lookAt(Request& request) {
  loop().markLook();
  Finder finder;
  return pictureOf(request, finder);
}

// Gives the complaint, or nothing.
std::string compareWith(const QImage& expected, const QImage& seen, const Request& request) {
  Tolerance tolerance{.skipsHoles = request.has("ignored")};
  if (request.has("tolerance")) tolerance.percent = request.argument("tolerance").as<double>();
  if (request.has("shades")) tolerance.shades = static_cast<int>(request.argument("shades").get<Int>());
  const Comparison comparison =
      expected.isNull() ? Comparison{"there is no reference"} : comparePictures(expected, seen, tolerance);
  SnapshotState& state = snapshotState();
  state.expected = expected;
  state.seen = seen;
  state.difference = comparison.difference;
  return comparison.complaint;
}

Task<QImage> pictureAtRest(Request& request) {
  QImage picture = lookAt(request);
  for (Clock::time_point since = now(); now() - since < restTime && !(isClockFrozen() && !loop().changedSinceLook());) {
    co_await loop().pause(milliseconds(15));
    if (std::exchange(picture, lookAt(request)) == picture) continue;
    since = now();
    if (since >= request.deadline()) {
      throw Failure(Reason::CheckFailed,
                    spell(request.argument("target")) + " keeps changing, so no reference was written",
                    {"`Freeze the clock`, or leave out what moves with `ignoring`"});
    }
  }
  co_return picture;
}

// Compares the target with `file`, and gives the complaint. Under `update`, a picture that differs replaces the file.
Task<Value> compareWithFile(Request& request) {
  const QString path = request.text("file");
  const bool update = request.argument("update").get<bool>();
  const QImage expected(path);
  if (expected.isNull() && QFile::exists(path) && !update) {
    throw Failure(Reason::BadInput, "the reference " + path.toStdString() + " cannot be read as an image");
  }
  co_await takePointerOff(request);
  QImage seen = lookAt(request);
  if (request.has("newest") &&
      (seen != snapshotState().seen || !QFile::exists(request.text("newest")) || request.has("isFirst")))
    savePicture(seen, request.text("newest"));
  std::string complaint = compareWith(expected, seen, request);
  if (update && !complaint.empty()) {
    seen = co_await pictureAtRest(request);
    if (!compareWith(expected, seen, request).empty()) savePicture(seen, path);
    complaint.clear();
  }
  if (complaint.empty()) co_await putPointerBack();
  co_return complaint;
}

Task<Value> compareWithOther(Request& request) {
  co_await takePointerOff(request);
  const QImage seen = lookAt(request);
  const QImage expected = pictureOf(*Finder().one(request.target("other")));
  const std::string complaint = compareWith(expected, seen, request);
  if (complaint.empty()) co_await putPointerBack();
  co_return complaint;
}

// Saves `which` picture of the last comparison, if it had one.
Value saveCompared(Request& request, Finder& /*finder*/) {
  const SnapshotState& state = snapshotState();
  const QString which = request.text("which");
  const QImage& picture = which == "expected" ? state.expected : which == "seen" ? state.seen : state.difference;
  if (!picture.isNull()) savePicture(picture, request.text("file"));
  return {};
}

std::string statesOf(const Element& element) {
  std::string line;
  if (element.state(State::Enabled) == false) line += " disabled";
  for (const auto& [state, word] : {std::pair{State::Checked, " checked"},
                                    {State::Partial, " partial"},
                                    {State::Selected, " selected"},
                                    {State::Expanded, " expanded"}}) {
    if (element.isIn(state)) line += word;
  }
  return line;
}

std::string structureLine(Element& element, Screen& screen) {
  std::string line(roleWord(element.role));
  const Names names = screen.namesOf(element);
  if (!names.isEmpty()) line += " " + inQuotes(names.front());
  constexpr Roles withValue{Role::Field, Role::Combo, Role::Spinbox, Role::Slider, Role::Progress, Role::Label};
  if (withValue.has(element.role) && (names.isEmpty() || tidyName(textOf(element)) != names.front())) {
    line += " = " + inQuotes(textOf(element));
  }
  line += statesOf(element);
  return element.is(Role::Field) && element.isIn(State::Readonly) ? line + " readonly" : line;
}

void addStructure(Element& element, Finder& finder, std::string indent, std::string& text) {
  // Layout containers and captions are how the screen is made, not what it offers.
  const bool isPlumbing = element.role == Role::Label
                              ? finder.screen.isSpentCaption(element)
                              : element.role == Role::Element && finder.screen.namesOf(element).isEmpty();
  if (!isPlumbing) {
    text += indent + structureLine(element, finder.screen) + "\n";
    indent += "  ";
  }
  if (isView(element)) {
    const auto addRow = [&](const std::string& word, const QStringList& cells, const std::string& states) {
      text += indent + word;
      for (const QString& cell : cells) text += " " + inQuotes(cell);
      text += states + "\n";
    };
    const bool inColumns = isTabular(element);
    if (inColumns) addRow("columns", columnNamesOf(element), "");
    Query query({.role = inColumns ? Role::Row : Role::Item}, finder.log);
    Elements rows;
    element.findParts(query, rows);
    for (const ElementPtr& row : rows) {
      // To ask a Quick list's item for its other states would scroll the list.
      const auto* inModel = dynamic_cast<const ModelPart*>(row.get());
      addRow(std::string(inModel ? 2 * inModel->depth() : 0, ' ') + (inColumns ? "row" : "item"),
             textOf(*row).split(u'\t'),
             inModel                      ? statesOf(*row)
             : row->isIn(State::Selected) ? " selected"
                                          : "");
    }
  }
  for (int i = element.first; i < element.last; i = finder.screen.all()[i]->last) {
    addStructure(*ElementPtr(finder.screen.all()[i]), finder, indent, text);
  }
}

Value structure(Request& request, Finder& finder) {
  std::string text;
  addStructure(*subject(request, finder), finder, "", text);
  return text;
}

}  // namespace

void addSnapshotVerbs(Verbs& verbs) {
  verbs.insert({{"probe.platform", platform},
                {"probe.compareWithFile", compareWithFile},
                {"probe.compareWithOther", compareWithOther},
                {"probe.saveCompared", saveCompared},
                {"probe.structure", structure}});
}

}  // namespace uit::probe
