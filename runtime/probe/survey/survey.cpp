#include "runtime/probe/survey/survey.h"

#include <QPainter>
#include <set>

#include "runtime/probe/core/files.h"
#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/step_watcher.h"
#include "runtime/probe/core/verb_table.h"
#include "runtime/probe/survey/audit.h"

namespace uit::probe::survey {
namespace {

// An app whose controls never stop changing must not fill the report.
constexpr std::size_t mostScreensPictured = 200;

// Tooltips come and go by the clock, and the file dialog is Qt's own, in place of the system's.
bool isWorthALook(const Element& root) {
  const QWindow* window = root.window();
  return window && window->isExposed() && window->type() != Qt::ToolTip && window->type() != Qt::SplashScreen &&
         !root.object()->inherits("QFileDialog");
}

// An item that only opens a menu is a way to others.
bool countsForCoverage(const Element& element) {
  return isControl(element) &&
         (element.role != Role::Menuitem || (!element.as<HasRows>() && !element.title().isEmpty()));
}

std::size_t hashOfLook(const Elements& elements) {
  std::size_t hash = 0;
  for (const ElementPtr& element : elements) {
    const Identity identity = element->identity();
    const QRect rect = element->rect();
    hash = qHashMulti(hash, identity.object, identity.row, identity.inner, element->title(),
                      element->isIn(State::Enabled), rect.x(), rect.y(), rect.width(), rect.height());
  }
  return hash;
}

// The marked elements with some of what is around them.
QImage markedPicture(const Flaw& flaw, const Element& root, const QImage& whole) {
  constexpr QMargins around(240, 120, 240, 120);
  const auto placeOf = [&](const Element& element) { return element.rect().translated(-root.rect().topLeft()); };
  const QRect mark = placeOf(*flaw.element);
  const QRect otherMark = flaw.other ? placeOf(*flaw.other) : mark;
  const QRect window(QPoint(), root.rect().size());
  const QRect shown = flaw.kind == IncidentKind::OffScreen ? window : (mark | otherMark).marginsAdded(around) & window;
  QImage picture(shown.size(), QImage::Format_RGB32);
  QPainter painter(&picture);
  painter.translate(-shown.topLeft());
  painter.drawImage(window, whole);
  painter.setPen(QPen(QColor(230, 30, 90), 2));
  for (const QRect& each : {mark, otherMark})
    painter.drawRect(each.adjusted(-2, -2, 1, 1) & window.adjusted(1, 1, -2, -2));
  return picture;
}

class Survey : public StepWatcher {
 public:
  void found(const Element& element) override {
    for (const Element* used = &element; used; used = used->parent.get()) {
      // What is on a tab's page is no use of the tab.
      if (used == &element || used->role != Role::Tab) usedSinceLook_.insert(used->identity());
    }
  }

  void reached() override { look(!loop().inMotion()); }

  void look(bool isStill) {
    try {
      Finder finder(Finder::Terse);
      for (const ElementPtr& root : Elements(finder.screen.roots())) {
        if (isWorthALook(*root)) lookAt(finder, root, isStill);
      }
    } catch (const Failure&) {
      // An element went away while it was read. The next look sees what is left.
    }
    for (const Identity& identity : std::exchange(usedSinceLook_, {})) {
      const auto key = keys_.find(identity);
      if (key != keys_.end() && isFirstTime("used " + key->second)) sendNotice(wire::UseNotice{key->second});
    }
  }

  wire::SurveyScreen wanted;

 private:
  bool isFirstTime(std::string what) { return told_.insert(std::move(what)).second; }

  void lookAt(Finder& finder, const ElementPtr& root, bool isStill) {
    const std::size_t look = hashOfLook(finder.screen.withDescendants(root, Screen::Early));
    if (!looks_.emplace(look, isStill).second) return;
    SurveyedWindow window(finder, root);
    picture_ = {};
    if (wanted.covers) tellOfControls(window, true);
    if (!isStill) return;
    if (screens_.size() < mostScreensPictured && screens_.insert(window.keyOfScreen()).second) {
      tellOfScreen(window);
      if (wanted.covers) tellOfClosedMenus();
    }
    if (wanted.audits) audit(window);
  }

  const QImage& pictureOf(const SurveyedWindow& window) {
    return picture_.isNull() ? picture_ = window.root->image() : picture_;
  }

  void tellOfControls(SurveyedWindow& window, bool isShown) {
    for (const ElementPtr& element : window.elements) {
      if (!countsForCoverage(*element)) continue;
      // An action that the app has hidden is in no menu.
      const bool isHiddenAction = dynamic_cast<const Part*>(element.get()) && !element->showsInParent();
      if (!isShown && (element->role != Role::Menuitem || isHiddenAction)) continue;
      const std::string& key = window.keyOf(*element);
      if (isShown) keys_[element->identity()] = key;
      if (isFirstTime((isShown ? "shown " : "closed ") + key))
        sendNotice(wire::ControlNotice{key, window.targetOf(element), isShown});
    }
  }

  void tellOfClosedMenus() {
    Finder finder(Finder::Terse, Screen::HiddenToo);
    for (const ElementPtr& root : Elements(finder.screen.roots())) {
      if (root->showing || root->role != Role::Menu) continue;
      SurveyedWindow menu(finder, root);
      tellOfControls(menu, false);
    }
  }

  void tellOfScreen(SurveyedWindow& window) {
    const QRect whole = window.root->rect();
    const QString title = window.root->title();
    wire::ScreenNotice screen{.key = window.keyOfScreen(),
                              .title = title.isEmpty() ? describe(*window.root) : title.toStdString(),
                              .picture = toPng(pictureOf(window)),
                              .width = whole.width(),
                              .height = whole.height()};
    for (const ElementPtr& element : window.elements) {
      if (!wanted.covers || !countsForCoverage(*element) || element->area(Aim::Body).isEmpty()) continue;
      const QRect place = (element->rect() & whole).translated(-whole.topLeft());
      screen.controls.push_back({window.keyOf(*element), {place.x(), place.y(), place.width(), place.height()}});
    }
    sendNotice(screen);
  }

  void audit(SurveyedWindow& window) {
    Flaws flaws;
    for (const auto find :
         {findTruncatedTexts, findOverlaps, findOffScreen, findUntranslated, findUnnamedControls, findShortcutClashes})
      find(window, flaws);
    for (const Flaw& flaw : flaws) {
      const std::string kind(incidentName(flaw.kind));
      // A window may have several clashes between shortcuts that are no elements.
      const bool isOfWindow = flaw.kind == IncidentKind::ShortcutClash && flaw.element == window.root;
      const std::string key = kind + " " + window.keyOf(*flaw.element) +
                              (isOfWindow ? flaw.complaint.substr(0, flaw.complaint.find(" for ")) : "");
      if (!isFirstTime(key)) continue;
      const std::string other = flaw.other ? " " + window.targetOf(flaw.other) : "";
      sendNotice(wire::FlawNotice{key, kind, window.targetOf(flaw.element) + " " + flaw.complaint + other,
                                  toPng(markedPicture(flaw, *window.root, pictureOf(window)))});
    }
  }

  std::set<std::pair<std::size_t, bool>> looks_;
  std::set<std::string> screens_;
  std::set<std::string> told_;
  // Of the controls that have shown.
  std::map<Identity, std::string> keys_;
  std::set<Identity> usedSinceLook_;
  QImage picture_;
};

Task<wire::Done> surveyScreen(Request& /*request*/, const wire::SurveyScreen& message) {
  // What is still moving by then moves for ever, as a spinner does.
  constexpr milliseconds longestTransition{600};
  static auto* const survey = new Survey;
  static bool movesForEver = false;
  survey->wanted = message;
  stepWatcher() = survey;
  co_await loop().settle();
  const Clock::time_point patience = now() + longestTransition;
  while (!movesForEver && loop().inMotion() && now() < patience) co_await loop().change(patience);
  movesForEver = loop().inMotion();
  survey->look(true);
  co_return wire::Done();
}

}  // namespace
}  // namespace uit::probe::survey

namespace uit::probe {

void answerSurveyMessages() { answerWith<survey::surveyScreen>(); }

}  // namespace uit::probe
