#include <QFontInfo>
#include <QGuiApplication>

#include "runtime/probe/core/files.h"
#include "runtime/probe/core/input.h"
#include "runtime/probe/core/model_view.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/display/display.h"
#include "runtime/probe/steering/frozen_clock.h"
#include "runtime/probe/steering/picture.h"
#include "runtime/probe/steering/released_shortcuts.h"
#include "runtime/probe/steering/verbs.h"

namespace uit::probe {
namespace {

// A new reference is taken once the picture has been the same for this long.
constexpr milliseconds restTime{150};

struct SnapshotState {
  // The pictures of the last comparison, for the report.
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

wire::Platform platform(Request& /*request*/, Finder& /*finder*/, const wire::DescribePlatform& /*message*/) {
  expectDisplayAsAsked();
  const QFontInfo font(QGuiApplication::font());
  return {.system = QSysInfo::kernelType().toStdString(),
          .display = QGuiApplication::platformName().toStdString(),
          .qt = std::string("qt ") + qVersion(),
          .font = font.family().toStdString() + " " + std::to_string(font.pixelSize()),
          .scale = QString::number(qApp->devicePixelRatio()).toStdString() + "x"};
}

// The pointer stays away between attempts, so that a highlight which fades has time to.
Task<> takePointerOff() {
  if (!input().window() || input().buttons()) co_return;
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

bool isReleasedPictureOfMenu(const QImage& expected, Request& request) {
  const ReleasedShortcuts shortcuts;
  return shortcuts.changesAnything() && compareWith(expected, lookAt(request), request).empty();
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

Task<wire::PictureVerdict> compareWithReference(Request& request, const wire::CompareWithReference& message) {
  wire::PictureVerdict verdict;
  const QImage expected =
      message.reference ? QImage::fromData(QByteArray::fromStdString(message.reference->content)) : QImage();
  verdict.referenceIsUnreadable = expected.isNull() && message.reference && !message.mayUpdate;
  if (verdict.referenceIsUnreadable) co_return verdict;
  if (!message.keepsHover) co_await takePointerOff();
  QImage seen = lookAt(request);
  if (message.wantsSeen || (message.wantsSeenIfChanged && seen != snapshotState().seen)) verdict.seen = toPng(seen);
  verdict.complaint = compareWith(expected, seen, request);
  if (!verdict.complaint.empty() && !expected.isNull()) {
    const SnapshotState plain = snapshotState();
    if (isReleasedPictureOfMenu(expected, request)) verdict.complaint.clear();
    snapshotState() = plain;
  }
  if (message.mayUpdate && !verdict.complaint.empty()) {
    seen = co_await pictureAtRest(request);
    if (!compareWith(expected, seen, request).empty()) verdict.newReference = toPng(seen);
    verdict.complaint.clear();
  }
  if (verdict.complaint.empty()) co_await putPointerBack();
  co_return verdict;
}

Task<std::string> compareTargets(Request& request, const wire::CompareTargets& /*message*/) {
  co_await takePointerOff();
  const QImage seen = lookAt(request);
  const QImage expected = comparablePictureOf(*Finder().one(request.target("other")));
  const std::string complaint = compareWith(expected, seen, request);
  if (complaint.empty()) co_await putPointerBack();
  co_return complaint;
}

wire::ComparedPictures lastComparison(Request& /*request*/, Finder& /*finder*/,
                                      const wire::FetchLastComparison& /*message*/) {
  const auto ifAny = [](const QImage& picture) {
    return picture.isNull() ? std::nullopt : std::optional(toPng(picture));
  };
  const SnapshotState& state = snapshotState();
  return {ifAny(state.expected), ifAny(state.seen), ifAny(state.difference)};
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

std::string structure(Request& request, Finder& finder, const wire::DescribeStructure& /*message*/) {
  std::string text;
  addStructure(*subject(request, finder), finder, "", text);
  return text;
}

}  // namespace

void answerSnapshotMessages() {
  answerWith<platform>();
  answerWith<compareWithReference>();
  answerWith<compareTargets>();
  answerWith<lastComparison>();
  answerWith<structure>();
}

}  // namespace uit::probe
