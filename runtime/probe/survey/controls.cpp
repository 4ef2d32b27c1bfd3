#include "runtime/probe/survey/controls.h"

#include <uit/value.h>

#include <QCoreApplication>
#include <QCryptographicHash>
#include <algorithm>

#include "runtime/probe/core/lasting_names.h"
#include "runtime/probe/core/qualifiers.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/translations.h"

namespace uit::probe::survey {
namespace {

constexpr Roles controlRoles{Role::Button,   Role::Toggle, Role::Checkbox, Role::Radio,   Role::Field,
                             Role::Password, Role::Combo,  Role::Spinbox,  Role::Slider,  Role::List,
                             Role::Table,    Role::Tree,   Role::Tab,      Role::Menuitem};

std::string digestOf(const QString& text) {
  constexpr int digits = 16;
  return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Sha1).toHex().left(digits).toStdString();
}

bool isTrimmingOfQt(const Element& element) {
  const QString id = element.id();
  return id.startsWith("qt_dockwidget_") || id.endsWith("_ext_button") || id == "ScrollLeftButton" ||
         id == "ScrollRightButton" || element.object()->inherits("CloseButton");
}

std::string sourceName(const QString& drawn) { return tidyName(sourceTextOf(drawn)).toStdString(); }

// As in the app's source, and without the folders of this run.
QString lastingName(const QString& name) {
  const auto part = withoutTemporaryPaths({.match = NameMatch::Whole, .name = sourceName(name)});
  return part ? toQt(part->name) : QString();
}

}  // namespace

bool isControl(const Element& element) {
  const bool isNamedClickable =
      element.role == Role::Clickable && !(element.title() + element.accessibleName() + element.tooltip()).isEmpty();
  if ((!controlRoles.has(element.role) && !isNamedClickable) || isTrimmingOfQt(element)) return false;
  for (const Element* outer = element.parent.get(); outer; outer = outer->parent.get()) {
    // A popup's list belongs to the combo or the field that has opened it.
    if (outer->role == Role::Popup && !outer->parent && isView(element)) return false;
    if (outer->role != Role::Tab && controlRoles.has(outer->role)) return false;
  }
  return true;
}

const Element* menuOf(const Element& element) {
  const Element* outer = element.role == Role::Menuitem ? element.parent.get() : nullptr;
  while (outer && outer->role != Role::Menu && outer->role != Role::Menubar) outer = outer->parent.get();
  return outer;
}

SurveyedWindow::SurveyedWindow(Finder& finder, const ElementPtr& root)
    : finder(finder), root(root), elements(finder.screen.withDescendants(root, Screen::Early)), namer_(finder) {
  // Namesakes are told apart by their order, so that must not depend on who asks first.
  for (const ElementPtr& element : elements) {
    if (isControl(*element)) keyOf(*element);
  }
}

QString SurveyedWindow::signatureOf(const Element& element) {
  const QString role = toQt(std::string(roleWord(element.role)));
  if (const Element* menu = menuOf(element)) return lastingName(menu->title()) + u'>' + lastingName(element.title());
  // A title may name a document, and a button's text may change with its state.
  QString own = element.id();
  if (own.isEmpty() && !element.parent) own = classOfTheApp(element);
  if (own.isEmpty() && !element.is(Role::MainWindow)) own = lastingName(finder.screen.namesOf(element).value(0));
  // With nothing else to go by, the app's classes around it tell it from others, which may come and go.
  const bool isNameless = own.isEmpty() && element.parent;
  for (const Element* outer = &element; isNameless && outer != groupOf(element); outer = outer->parent.get())
    own += u' ' + classOfTheApp(*outer) + outer->id();
  own = role + u' ' + own;
  return element.parent ? toQt(keyOf(*groupOf(element))) + u'/' + own : own;
}

const std::string& SurveyedWindow::keyOf(const Element& element) {
  if (const auto known = keys_.find(element.identity()); known != keys_.end()) return known->second;
  const QString signature = signatureOf(element);
  // No target tells two items of one menu apart that have the same text.
  const int place = menuOf(element) ? 0 : namesakes_[signature]++;
  return keys_[element.identity()] =
             digestOf(QCoreApplication::applicationName() + signature + u'#' + QString::number(place));
}

std::string SurveyedWindow::keyOfScreen() {
  QStringList keys{toQt(keyOf(*root))};
  for (const ElementPtr& element : elements) {
    if (isControl(*element)) keys.append(toQt(keyOf(*element)));
  }
  keys.sort();
  return digestOf(keys.join(u' '));
}

std::string SurveyedWindow::targetOf(const ElementPtr& element) {
  if (const Element* outer = menuOf(*element); outer && outer->role == Role::Menu) {
    const Target item = menuitem(sourceName(element->title()));
    return spell(outer->title().isEmpty() ? item : item.in(menu(sourceName(outer->title()))));
  }
  Target own = namer_.targetFor(element);
  // What is unique on one page of a dialog may be on each of them.
  ElementPtr page = element->parent;
  while (page && page->role != Role::Tab) page = page->parent;
  if (page && own.parts.size() <= 2 && own.parts.back().role != Role::Tab && !own.parts.front().number) {
    const Target onPage = Target{{own.parts.front()}}.in(namer_.targetFor(page));
    if (finder.all(onPage).size() == 1) own = onPage;
  }
  const bool namesWindow = Roles{Role::Window, Role::Dialog, Role::Popup, Role::Menu}.has(own.parts.back().role);
  ElementPtr window = element->parent;
  while (window && window != root && window->role != Role::Dialog) window = window->parent;
  return spell(namesWindow || !window || window->is(Role::MainWindow) ? own : own.in(namer_.targetFor(window)));
}

}  // namespace uit::probe::survey
