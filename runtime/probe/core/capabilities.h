// What only some elements can do. An adapter has a capability by deriving from it, and `element.as<HasRows>()` asks.
// Where it depends on the object and not on its class, `isOffered` decides.
//
// The functions beside a capability take any element, and say what holds for one that lacks it.
#pragma once

#include <QModelIndex>

#include "runtime/probe/core/element.h"

namespace uit::probe {

class Capability {
 public:
  virtual ~Capability() = default;
};

// Reading.

// Content other than its title.
class HasText : public Capability {
 public:
  // What a person reads.
  virtual QString text() const = 0;
  // What it holds: a slider's number, a link's address, a password's characters.
  virtual QString value() const { return text(); }
};

// The text and the value both fall back on the title.
QString textOf(const Element& element);
QString valueOf(const Element& element);
// Nothing for a value that is no number, such as that of an empty spinbox.
std::optional<double> numberIn(const QString& value);

enum class Reading {
  // What the app's objects say. It finds elements, and stands in structure references.
  Model,
  // The same if that is painted or if no text is, and else what is painted.
  Shown,
  // All that is painted.
  All
};

// A view, a cell or a graphics item, which may paint something other than its text.
class PaintsText : public Capability {
 public:
  virtual QString readText(Reading reading) const = 0;
};

// Children that are searched only when nothing else matches a target, and that structure references leave out. What
// release 0.1 did not see comes this way, so that it takes no match from a released target.
class HasLateChildren : public Capability {
 public:
  virtual void addLateChildren(Elements& children) = 0;
};

// For `of class`, where the element is not an object of its own.
class HasClassNames : public Capability {
 public:
  virtual QStringList classNames() const = 0;
};

// Several of these in one parent are in reading order as they were found, wherever they are scrolled to.
class KeepsItsOrder : public Capability {};

// One row of a list, table, tree or combo, or one tab or menu item.
struct Entry {
  QString text;
  bool selected = false;
};

class HasRows : public Capability {
 public:
  bool isOffered() const { return hasRows(); }
  // A button, for one, has rows only if it has a menu.
  virtual bool hasRows() const { return true; }
  virtual QList<Entry> entries() = 0;
  virtual qsizetype entryCount() { return entries().size(); }
  // Nothing if the entries' own texts are the ones that show.
  virtual std::optional<QStringList> paintedEntries() { return std::nullopt; }
};

// Empty if it has no rows.
QStringList entryTextsOf(Element& element);
// Throws CAPABILITY_GAP if it cannot have rows.
qsizetype entryCountOf(Element& element);

class HasColumns : public Capability {
 public:
  virtual QStringList columnNames() const = 0;
  virtual QStringList columnValues(qsizetype column) = 0;
};

// Empty if it has no columns.
QStringList columnNamesOf(const Element& element);
// Whether targets name the view's rows by their cells, and not as items.
bool isTabular(const Element& view);

struct Range {
  double minimum = 0;
  double maximum = 0;
};

// An element whose value is a number between two bounds.
class HasRange : public Capability {
 public:
  bool isOffered() const { return hasRange(); }
  virtual bool hasRange() const { return true; }
  virtual Range range() const = 0;
};

class HasRelatedObjects : public Capability {
 public:
  // An object that Qt offers through a plain getter, not a property, such as a view's model. Null for another name.
  virtual QObject* relatedObject(const QString& name) const = 0;
};

// A row, cell or item, whose properties are its model's roles.
class HasModelData : public Capability {
 public:
  // The cells, with the one that stands for the element first. Empty if the model is no item model.
  virtual QModelIndexList modelCells() const = 0;
  // What a row of a plain list holds, such as a JavaScript object.
  virtual QVariant modelValue() const { return {}; }
};

// Editing. An element without EditsText still gets the keys that are typed into it.

class EditsText : public Capability {
 public:
  virtual void setText(const QString& text) = 0;
  virtual void selectAll() {}
  // Takes what was typed, without the Enter that would also close a dialog.
  virtual void commit() {}
  // False where keys mean more than the characters they type, as in an editor of dates.
  virtual bool takesTextByKeys() const { return true; }
  // The editor takes Enter as a shortcut, like any other key.
  virtual bool recordsKeys() const { return false; }
  // Whether completion has added selected text after what was typed.
  virtual bool hasCompletedInline() const { return false; }
};

class SetsNumber : public Capability {
 public:
  virtual void setNumber(double number) = 0;
  // The keys that give a spinbox this value; nothing if it takes none, or spells its numbers in its own way.
  virtual std::optional<QString> keysFor(double /*number*/) const { return std::nullopt; }
};

enum class EditGesture { DoubleClick, EditKey, Method };

// A cell or an item, which is edited through another element.
class OpensEditor : public Capability {
 public:
  // Null while none is open.
  virtual ElementPtr editor() = 0;
  virtual EditGesture editGesture() const { return EditGesture::DoubleClick; }
  virtual void openEditor() = 0;
  // Makes the view take what its editor holds.
  virtual void commitEditor() {}
};

// Null if it has no open editor.
ElementPtr editorOf(Element& element);

class ChoosesFiles : public Capability {
 public:
  bool isOffered() const { return choosesFiles(); }
  virtual bool choosesFiles() const = 0;
  // Throws if the dialog would not take this path.
  virtual void vetFile(const QString& path) const = 0;
  virtual void chooseFile(const QString& path) = 0;
};

// Acting without the pointer or the keys. The verbs use these through direct_acts.h.

class TakesClicks : public Capability {
 public:
  virtual void click() = 0;
};

class TakesDoubleClicks : public Capability {
 public:
  virtual void doubleClick() = 0;
};

class TakesRightClicks : public Capability {
 public:
  virtual void openContextMenu() = 0;
};

class TakesFocus : public Capability {
 public:
  virtual void focus() = 0;
};

// Opening its menu is more than a click on it.
class OpensMenu : public Capability {
 public:
  virtual void openMenu() = 0;
  virtual bool opensMenuWhenHeld() const { return false; }
};

// Selecting it is something other than a click on it.
class Selects : public Capability {
 public:
  virtual void select() = 0;
  virtual bool clickSelects() const { return true; }
  virtual bool clickUnselects() const { return false; }
};

// Ticking it is something other than a click on it.
class Ticks : public Capability {
 public:
  virtual void setChecked(bool checked) = 0;
};

class Expands : public Capability {
 public:
  virtual void setExpanded(bool expanded) = 0;
};

class Scrolls : public Capability {
 public:
  virtual void scrollBy(int lines) = 0;
};

class Resizes : public Capability {
 public:
  virtual void resize(QSize size) = 0;
};

class Closes : public Capability {
 public:
  virtual void close() = 0;
};

}  // namespace uit::probe
