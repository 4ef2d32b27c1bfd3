// One thing on screen: what it takes to find it, name it and point at it. Each toolkit has a subclass, an adapter, for
// each kind of widget or control. What only some of them can do is in capabilities.h.
// An element borrows its object, and throws NOT_FOUND once that has been deleted.
#pragma once

#include <uit/failure.h>
#include <uit/target.h>

#include <QImage>
#include <QPointer>
#include <QRect>
#include <QStringList>
#include <QVarLengthArray>
#include <QWindow>
#include <memory>
#include <optional>
#include <vector>

namespace uit::probe {

class Element;
class Sight;
struct Query;
using ElementPtr = std::shared_ptr<Element>;
using Elements = std::vector<ElementPtr>;
using Names = QVarLengthArray<QString, 2>;

class Roles {
 public:
  constexpr Roles(std::initializer_list<Role> roles = {}) {
    for (const Role role : roles) add(role);
  }
  constexpr void add(Role role) { bits_ |= quint64{1} << static_cast<int>(role); }
  constexpr bool isEmpty() const { return bits_ == 0; }
  constexpr bool has(Role role) const { return ((bits_ >> static_cast<int>(role)) & 1) != 0; }

 private:
  quint64 bits_ = 0;
};

enum class State { Enabled, Focused, Selected, Checked, Partial, Readonly, Expanded };
// The part of an element that the pointer goes to.
// `Surface` is for gestures: it includes the blank part of a label.
enum class Aim { Body, Text, CheckBox, Expander, Opener, CloseButton, Handle, Surface };

// What would take a click at some point.
struct Hit {
  enum Kind { Other, Child, Own } kind = Other;
  QObject* taker = nullptr;
};

// Equal for two elements that stand for the same thing.
struct Identity {
  const void* object = nullptr;
  Role part = Role::Element;
  qint64 row = 0;
  qint64 column = 0;
  quintptr inner = 0;

  // NOLINTNEXTLINE(modernize-use-nullptr): clang-tidy 14 takes the 0 of a defaulted comparison for a pointer.
  auto operator<=>(const Identity&) const = default;
};

[[noreturn]] void throwGone();

class Element : public std::enable_shared_from_this<Element> {
 public:
  Element(QObject* object, Role role) : role(role), object_(object) {}
  Element(const Element&) = delete;
  virtual ~Element() = default;

  // For a tab, a row or the like, the object that draws it.
  QObject* object() const;
  bool is(Role other) const { return role == other || alsoRoles.has(other); }
  virtual bool exists() const { return !object_.isNull(); }
  virtual Identity identity() const { return {object_.data()}; }

  // Structure.
  virtual void addChildren(Elements& /*children*/, bool /*hiddenToo*/) {}
  // Where the elements that are `in` it are, if they are not its children.
  virtual QObject* contents() const { return role == Role::Object ? object() : nullptr; }
  // Whether it shows, given that its parent does.
  virtual bool showsInParent() const { return true; }
  // Rows, cells, items, headers and links are not children; they are looked up when a target asks for them.
  virtual void findParts(const Query& /*query*/, Elements& /*found*/) {}
  // Ways to tell such a part from its siblings, best first. By default, its names.
  virtual std::vector<TargetPart> descriptions() const { return {}; }

  // Names, as drawn.
  virtual QString title() const { return {}; }
  virtual QString accessibleName() const { return {}; }
  virtual QString placeholder() const { return {}; }
  virtual QString tooltip() const { return {}; }
  virtual QString id() const { return object()->objectName(); }
  // The object for which a label is the buddy or the form row's label.
  virtual QObject* labelled() const { return nullptr; }
  // A label names only the inputs that share its nearest group.
  virtual bool isGroup() const { return is(Role::Section) || is(Role::Tab) || is(Role::Toolbar); }

  // Nothing if it cannot be in such a state at all.
  virtual std::optional<bool> state(State state) const = 0;
  bool isIn(State which) const { return state(which).value_or(false); }
  // The object whose properties and methods a script means.
  virtual QObject* metaSubject() const { return object(); }

  // Place, in screen coordinates.
  virtual QWindow* window() const = 0;
  virtual QRect rect() const = 0;
  // Where a click does this job, less what is clipped away. Empty if there is no such place.
  virtual QRect area(Aim aim) const = 0;
  virtual Hit hitAt(QPoint point) const = 0;
  // Scrolls and expands until the area can be seen. Says whether anything had to change.
  virtual bool reveal(Aim /*aim*/) { return false; }
  // Why it takes no input now, though enabled, as in "is still opening".
  virtual std::optional<std::string> obstacle() const { return std::nullopt; }
  virtual QImage image() const;
  // What its window has painted last, shared and not copied. Null if the toolkit keeps no such image.
  virtual QImage backingImage() const { return {}; }

  // Null if the adapter lacks the capability, or does not offer it for this object.
  template <class Capability>
  Capability* as() {
    return ifOffered(dynamic_cast<Capability*>(this));
  }
  template <class Capability>
  const Capability* as() const {
    return ifOffered(dynamic_cast<const Capability*>(this));
  }
  // Throws CAPABILITY_GAP. The ability follows "cannot".
  [[noreturn]] void lacks(const std::string& ability) const;

  Role role;
  Roles alsoRoles;
  // Roles that it answers to only when the target gives a name or an id.
  Roles rolesIfNamed;
  // Roles that it answers to only when nothing else matches the target.
  Roles lateRoles;

  // The Screen sets these.
  ElementPtr parent;
  int layer = 0;
  bool showing = true;
  // It is, or is inside, one of the late children of another element.
  bool late = false;
  // Its descendants are the Screen's elements from `first` up to `last`; -1 until they have been walked.
  int first = -1;
  int last = -1;

 private:
  template <class Capability>
  static Capability* ifOffered(Capability* capability) {
    if constexpr (requires { capability->isOffered(); }) {
      if (capability && !capability->isOffered()) return nullptr;
    }
    return capability;
  }

  QPointer<QObject> object_;
};

inline bool isView(const Element& element) { return Roles{Role::List, Role::Table, Role::Tree}.has(element.role); }

// A tab, row, header or the like, which its owner draws.
class Part : public Element {
 public:
  Part(ElementPtr owner, Role role);

  QString id() const override { return {}; }
  std::optional<bool> state(State state) const override;
  QWindow* window() const override { return owner->window(); }
  QRect area(Aim aim) const override;
  Hit hitAt(QPoint point) const override { return owner->hitAt(point); }
  bool reveal(Aim /*aim*/) override { return owner->reveal(Aim::Body); }
  std::optional<std::string> obstacle() const override { return owner->obstacle(); }

  const ElementPtr owner;
};

}  // namespace uit::probe
