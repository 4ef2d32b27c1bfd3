// One thing on screen. Each toolkit has a subclass, an adapter, for each kind of widget or control; finding and the
// verbs know only this interface. An element borrows its object, and throws NOT_FOUND once that has been deleted.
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
  constexpr bool has(Role role) const { return ((bits_ >> static_cast<int>(role)) & 1) != 0; }

 private:
  quint64 bits_ = 0;
};

enum class State { Enabled, Focused, Selected, Checked, Partial, Readonly, Expanded };
// The part of an element that the pointer goes to.
enum class Aim { Body, Text, CheckBox, Expander, Opener, CloseButton };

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

// One row of a list, table, tree or combo, or one tab or menu item.
struct Entry {
  QString text;
  bool selected = false;
};

struct Range {
  double minimum = 0;
  double maximum = 0;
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

  // Content.
  virtual QString text() const { return title(); }
  virtual QString value() const { return text(); }
  // Nothing if it cannot be in such a state at all.
  virtual std::optional<bool> state(State state) const = 0;
  bool isIn(State which) const { return state(which).value_or(false); }
  virtual std::optional<QList<Entry>> entries() { return std::nullopt; }
  QStringList entryTexts();
  virtual qsizetype entryCount();
  virtual QStringList columnNames() const { return {}; }
  virtual QStringList columnValues(qsizetype /*column*/) { return {}; }
  virtual std::optional<Range> range() const { return std::nullopt; }
  // The object whose properties and methods a script means.
  virtual QObject* metaSubject() const { return object(); }
  // An object that Qt offers through a plain getter, not a property, such as a view's model.
  virtual QObject* relatedObject(const QString& /*name*/) const { return nullptr; }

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

  // The element's own methods. Where it has none, they throw CAPABILITY_GAP.
  virtual void click() { lacks("be clicked directly"); }
  virtual void doubleClick() { lacks("be double-clicked directly"); }
  virtual void openMenu() { click(); }
  virtual bool opensMenuWhenHeld() const { return false; }
  virtual void openContextMenu() { lacks("be right-clicked directly"); }
  virtual void select() { click(); }
  virtual bool clickSelects() const { return true; }
  virtual bool clickUnselects() const { return false; }
  virtual void setChecked(bool checked);
  virtual void setExpanded(bool /*expanded*/) { lacks("be expanded or collapsed"); }
  virtual void setNumber(double /*number*/) { lacks("be set to a number"); }
  virtual void scrollBy(int /*lines*/) { lacks("be scrolled directly"); }
  virtual void resize(QSize /*size*/) { lacks("be resized"); }
  virtual void close() { lacks("be closed"); }
  virtual bool choosesFiles() const { return false; }
  // Throws if the dialog would not take this path.
  virtual void vetFile(const QString& /*path*/) const {}
  virtual void chooseFile(const QString& /*path*/) { lacks("choose a file"); }

  // Editing.
  virtual void focus() {}
  // False where keys mean more than the characters they type, as in an editor of dates.
  virtual bool takesTextByKeys() const { return true; }
  // It takes Enter as a shortcut, like any other key.
  virtual bool recordsKeys() const { return false; }
  virtual void selectAll() {}
  virtual void setText(const QString& /*text*/) { lacks("take text directly"); }
  // Takes what was typed, without the Enter that would also close a dialog.
  virtual void commit() {}
  // Whether completion has added selected text after what was typed.
  virtual bool hasCompletedInline() const { return false; }
  // The keys that give a spinbox this value; nothing if it takes none, or spells its numbers in its own way.
  virtual std::optional<QString> keysFor(double /*number*/) const { return std::nullopt; }
  // A cell's open editor.
  virtual ElementPtr editor() { return nullptr; }
  enum class EditGesture { DoubleClick, EditKey, Method };
  virtual EditGesture editGesture() const { return EditGesture::DoubleClick; }
  virtual void openEditor() { lacks("be edited directly"); }

  Role role;
  Roles alsoRoles;
  // Roles that it answers to only when the target gives a name or an id.
  Roles rolesIfNamed;

  // The Screen sets these.
  ElementPtr parent;
  int layer = 0;
  bool showing = true;
  // Its descendants are the Screen's elements from `first` up to `last`; -1 until they have been walked.
  int first = -1;
  int last = -1;

 protected:
  [[noreturn]] void lacks(const std::string& ability) const;

 private:
  QPointer<QObject> object_;
};

inline bool isView(const Element& element) { return Roles{Role::List, Role::Table, Role::Tree}.has(element.role); }
inline bool hasColumns(const Element& view) { return view.role == Role::Table || view.columnNames().size() > 1; }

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

// What the probe needs of Qt Widgets or Qt Quick. Each is a module that is loaded when the app uses that library.
class Toolkit {
 public:
  virtual ~Toolkit() = default;
  // Null if the window is another toolkit's.
  virtual ElementPtr elementFor(QWindow* window) = 0;
  // The scenes of this window's child windows.
  virtual void addEmbedded(QWindow* /*window*/, Elements& /*scenes*/) {}
  virtual void addHiddenWindows(Elements& windows) = 0;
  // Where the search for `object` starts, besides the application and its windows.
  virtual void addRootObjects(QObjectList& /*roots*/) {}
  virtual QObjectList visualChildren(QObject* /*object*/) { return {}; }
  // Null if the object is not one of this toolkit's widgets or items.
  virtual ElementPtr adapt(QObject* object) = 0;
  virtual QString idOf(QObject* /*object*/) { return {}; }
};

// Loads those that the app has begun to use.
const std::vector<Toolkit*>& toolkits();
// The folder of the probe's own libraries.
QString probeFolder();

}  // namespace uit::probe
