#include "runtime/probe/core/screen.h"

#include <QGuiApplication>
#include <QScreen>
#include <algorithm>

#include "runtime/probe/core/capabilities.h"
#include "runtime/probe/core/captions.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/toolkit.h"
#include "runtime/probe/core/translations.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe {
namespace {

// A window that the app paints itself. Only `point` finds anything in it.
class PlainWindow : public Element, public Resizes, public Closes {
 public:
  explicit PlainWindow(QWindow* window) : Element(window, Role::Window) {}

  QString title() const override { return window()->title(); }
  std::optional<bool> state(State state) const override {
    if (state == State::Focused) return window()->isActive();
    return state == State::Enabled ? std::optional(true) : std::nullopt;
  }
  QWindow* window() const override { return static_cast<QWindow*>(object()); }
  QRect rect() const override { return window()->geometry(); }
  QRect area(Aim /*aim*/) const override { return rect(); }
  Hit hitAt(QPoint /*point*/) const override { return {Hit::Own}; }
  QImage image() const override { return window()->screen()->grabWindow(window()->winId()).toImage(); }
  void resize(QSize size) override { window()->resize(size); }
  void close() override { window()->close(); }
};

ElementPtr elementOfWindow(QWindow* window) {
  for (Toolkit* toolkit : toolkits()) {
    if (ElementPtr element = toolkit->elementFor(window)) return element;
  }
  return std::make_shared<PlainWindow>(window);
}

bool takesChildsName(const Element& element) {
  constexpr Roles controls{Role::Button,    Role::Toggle,   Role::Checkbox, Role::Radio,
                           Role::Clickable, Role::Menuitem, Role::Link};
  return (controls.has(element.role) || element.rolesIfNamed.has(Role::Button)) && !element.isGroup();
}

}  // namespace

Screen::Screen(Extent extent) : extent_(extent) {
  const QList<QWindow*> showing = windows().showing();
  for (const QPointer<QWindow>& window : QList<QPointer<QWindow>>(showing.begin(), showing.end())) {
    if (!window || (window->opacity() == 0 && extent == Showing)) continue;
    const ElementPtr root = elementOfWindow(window);
    root->showing = window->opacity() > 0;
    root->layer += windows().layerOf(window);
    roots_.push_back(root);
    all_.push_back(root);
    walk(root);
    // A child window that no container has taken for its own is in the window itself.
    Elements embedded;
    for (Toolkit* toolkit : toolkits()) toolkit->addEmbedded(window, embedded);
    std::erase_if(embedded, [&](const ElementPtr& scene) {
      return std::ranges::find(all_, scene->object(), &Element::object) != all_.end();
    });
    const int first = root->first;
    walkChildren(root, embedded);
    root->first = first;
  }
  if (ElementPtr main = mainWindow()) {
    main->alsoRoles.add(Role::MainWindow);
    main->alsoRoles.add(Role::Window);
  }
  if (extent == HiddenToo) {
    Elements hidden;
    for (Toolkit* toolkit : toolkits()) toolkit->addHiddenWindows(hidden);
    for (const ElementPtr& root : hidden) {
      root->showing = false;
      roots_.push_back(root);
      all_.push_back(root);
      walk(root);
    }
  }
  ownCount_ = static_cast<int>(all_.size());
}

Screen::~Screen() = default;

void Screen::walk(const ElementPtr& element) {
  Elements children;
  element->addChildren(children, extent_ == HiddenToo);
  walkChildren(element, children);
}

void Screen::walkChildren(const ElementPtr& element, const Elements& children) {
  element->first = static_cast<int>(all_.size());
  addWalked(element, children, element->late);
  element->last = static_cast<int>(all_.size());
}

void Screen::addWalked(const ElementPtr& element, const Elements& children, bool late) {
  for (const ElementPtr& child : children) {
    child->late = late;
    child->showing = element->showing && child->showsInParent();
    if (!child->showing && extent_ == Showing) continue;
    child->parent = element;
    child->layer += element->layer;
    all_.push_back(child);
    walk(child);
  }
}

bool Screen::hasLate() const {
  return std::ranges::any_of(
      all_, [](const ElementPtr& element) { return !element->lateRoles.isEmpty() || element->as<HasLateChildren>(); });
}

const Elements& Screen::late() {
  if (late_) return *late_;
  const std::size_t known = all_.size();
  for (std::size_t i = 0; i < all_.size(); ++i) {
    Elements children;
    if (auto* holder = all_[i]->as<HasLateChildren>()) holder->addLateChildren(children);
    addWalked(ElementPtr(all_[i]), children, true);
  }
  return late_.emplace(all_.begin() + static_cast<std::ptrdiff_t>(known), all_.end());
}

Elements Screen::withDescendants(const ElementPtr& element, Timing timing) {
  Elements elements{element};
  for (int i = element->first; !element->late && i < element->last; ++i) elements.push_back(all_[i]);
  if (timing == LateToo || element->late)
    std::ranges::copy_if(late(), std::back_inserter(elements),
                         [&](const ElementPtr& each) { return isInside(*each, *element); });
  return elements;
}

void Screen::adopt(const ElementPtr& part) {
  if (part->first >= 0) return;
  walk(part);
  if (part->last > part->first) captions_.reset();
}

ElementPtr Screen::mainWindow() const {
  const auto rank = [](const ElementPtr& root) {
    if (!root->showing || (!root->is(Role::Window) && !root->is(Role::Dialog))) return 0;
    if (root->window()->transientParent() || root->window()->type() == Qt::SplashScreen) return 1;
    if (root->role == Role::Dialog) return 2;
    return root->object()->inherits("QMainWindow") ? 4 : 3;
  };
  const auto best = std::ranges::max_element(roots_, {}, rank);
  return best != roots_.end() && rank(*best) > 0 ? *best : nullptr;
}

Captions& Screen::captionsFor(const Element& element) {
  // A view that stands in the place of its widget takes the label of that.
  const bool isLate = element.late && (element.parent->late || !isView(element));
  std::unique_ptr<Captions>& captions = isLate ? lateCaptions_ : captions_;
  if (captions) return *captions;
  std::vector<const Element*> peers;
  peers.reserve(all_.size());
  for (const ElementPtr& other : all_) {
    if (other->late == isLate) peers.push_back(other.get());
  }
  return *(captions = std::make_unique<Captions>(std::move(peers)));
}

const Element* Screen::captionOf(const Element& element) { return captionsFor(element).of(element); }
bool Screen::isSpentCaption(const Element& label) { return captionsFor(label).isSpent(label); }

Names Screen::ownNamesOf(const Element& element) {
  Names names;
  const auto add = [&](const QString& text) {
    if (text.isEmpty()) return;
    QString name = tidyName(text);
    if (!name.isEmpty() && !names.contains(name)) names.append(std::move(name));
  };
  const Element* caption = captionOf(element);
  // A captioned label's own text is a value, and likely to change.
  if (caption && element.role == Role::Label) add(caption->title());
  add(element.title());
  add(element.accessibleName());
  if (caption) add(caption->title());
  add(element.placeholder());
  add(element.tooltip());
  return names;
}

const Element* Screen::namegiverOf(const Element& element) {
  if (!takesChildsName(element) || !ownNamesOf(element).isEmpty()) return nullptr;
  for (int i = element.first; i < element.last; ++i) {
    if (!ownNamesOf(*all_[i]).isEmpty()) return all_[i].get();
  }
  return nullptr;
}

Names Screen::namesOf(const Element& element) {
  Names names = ownNamesOf(element);
  if (!names.isEmpty()) return names;
  const Element* child = namegiverOf(element);
  return child ? ownNamesOf(*child) : names;
}

bool readsFromRight(const Element& element) {
  if (!hasLanguage()) return QGuiApplication::isRightToLeft();
  // Qt Quick mirrors only what asks for it, whatever the language.
  for (const Element* outer = &element; outer; outer = outer->parent.get()) {
    const QObject* own = outer->object();
    if (own->isWidgetType() && element.object()->isWidgetType() && !outer->parent)
      return own->property("layoutDirection").value<Qt::LayoutDirection>() == Qt::RightToLeft;
    for (const QObject* child : own->isWidgetType() ? QObjectList() : own->children()) {
      if (child->inherits("QQuickLayoutMirroringAttached")) return child->property("enabled").toBool();
    }
  }
  return false;
}

bool onSameLine(const QRect& left, const QRect& right) {
  const auto spans = [](const QRect& rect, int y) { return y >= rect.top() && y <= rect.bottom(); };
  return spans(left, right.center().y()) || spans(right, left.center().y());
}

const Element* groupOf(const Element& element) {
  const Element* group = element.parent.get();
  while (group && group->parent && !group->isGroup()) group = group->parent.get();
  return group;
}

const Element& rootOf(const Element& element) { return element.parent ? rootOf(*element.parent) : element; }

bool isInside(const Element& element, const Element& outer) {
  return element.parent && (element.parent.get() == &outer || isInside(*element.parent, outer));
}

void sortInReadingOrder(Elements& elements) {
  struct Placed {
    int window;
    QRect rect;
    ElementPtr element;
  };
  std::vector<Placed> placed;
  for (const ElementPtr& element : elements) {
    const auto* part = dynamic_cast<const Part*>(element.get());
    const bool keepsOrder = part && !part->is(Role::Tab) && !part->is(Role::Menuitem);
    const ElementPtr& standIn = keepsOrder ? part->owner : element->as<KeepsItsOrder>() ? element->parent : element;
    QRect rect = standIn->rect();
    // A script counts as it would in its own language.
    if (hasLanguage() && readsFromRight(*element)) rect.moveRight(-rect.left());
    placed.push_back({rootOf(*element).first, rect, element});
  }
  std::ranges::stable_sort(placed, {}, [](const Placed& one) { return std::pair(one.window, one.rect.top()); });
  for (auto line = placed.begin(); line != placed.end();) {
    auto end = line + 1;
    for (int middle = line->rect.center().y(); end != placed.end(); ++end) {
      if (end->window != line->window || end->rect.top() > middle) break;
      middle = std::min(middle, end->rect.center().y());
    }
    std::ranges::stable_sort(line, end, {}, [](const Placed& one) { return one.rect.left(); });
    line = end;
  }
  std::ranges::transform(placed, elements.begin(), &Placed::element);
}

std::string describe(const Element& element) {
  const std::string role(roleWord(element.role));
  const QString name = tidyName(element.title());
  return name.isEmpty() ? "the " + role : role + " " + inBothLanguages(name.left(80));
}

}  // namespace uit::probe
