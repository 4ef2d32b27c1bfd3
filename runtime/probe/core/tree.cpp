// The screen as text: a target on each line, and after a `#` what the element shows.
#include <uit/value.h>

#include "runtime/probe/core/naming.h"
#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/web_pages.h"

namespace uit::probe {
namespace {

constexpr qsizetype mostRowsPrinted = 12;
constexpr qsizetype mostHeadersPrinted = 30;
constexpr qsizetype mostPartsPrintedInFull = 2000;

std::string listed(const QStringList& texts, bool inFull) {
  if (!inFull) return someOf(texts);
  std::string list;
  for (const QString& text : texts) list += (list.empty() ? "" : ", ") + inQuotes(text);
  return list;
}

std::string remarksOn(Element& element, const Target& target, bool inFull) {
  std::string remarks;
  const auto add = [&](const std::string& remark) { remarks += (remarks.empty() ? "  # " : "; ") + remark; };
  constexpr Roles withContent{Role::Field, Role::Combo, Role::Spinbox, Role::Slider, Role::Progress, Role::Label};
  const QString text = withContent.has(element.role) ? textOf(element) : QString();
  if (!text.isEmpty() && tidyName(text) != toQt(target.parts.front().name)) {
    add("shows " + inQuotes(text.size() > 100 && !inFull ? text.left(100) + u'…' : text));
  }
  if (const QString painted = element.title().isEmpty() && isSelfPainted(element) ? shownTextOf(element) : QString();
      !painted.isEmpty())
    add("paints " + listed((inFull ? painted : painted.left(400)).split(u'\n'), inFull));
  if (element.role == Role::Row) add(listed(shownTextOf(element).split(u'\t'), inFull));
  if (isView(element)) {
    add("rows: " + std::to_string(entryCountOf(element)));
  } else if (element.role == Role::Combo || element.role == Role::Menuitem || element.is(Role::Button)) {
    const QStringList texts = entryTextsOf(element);
    if (!texts.isEmpty()) add("offers " + listed(texts, inFull));
  }
  if (element.state(State::Enabled) == false) add("disabled");
  if (element.isIn(State::Checked)) add("checked");
  if (element.isIn(State::Partial)) add("partial");
  if (element.isIn(State::Selected) && !element.state(State::Checked)) add("selected");
  if (element.is(Role::Field) && element.isIn(State::Readonly)) add("readonly");
  return remarks;
}

// A view makes and drops the delegates around its edges as it likes, so a target for one would not last.
bool isOutsideItsView(const Element& element) {
  for (const Element* outer = element.parent.get(); outer; outer = outer->parent.get()) {
    if (outer->role != Role::List) continue;
    // A delegate that has been dropped has no place at all.
    if (element.rect().isEmpty()) return element.role != Role::Element;
    return !element.rect().intersects(outer->rect());
  }
  return false;
}

class TreePrinter {
 public:
  explicit TreePrinter(const TreeOptions& options) : options_(options) {}

  std::string print() {
    if (options_.part) {
      const ElementPtr part = finder_.one(*options_.part);
      finder_.screen.adopt(part);
      printLine(part, 0);
      printContents(part, 1);
      return text_;
    }
    for (const ElementPtr& root : finder_.screen.roots()) printElement(root, 0);
    return text_;
  }

 private:
  bool isWorthALine(const Element& element) {
    if (element.role == Role::Label && finder_.screen.isSpentCaption(element)) return false;
    if (element.parent && finder_.screen.namegiverOf(*element.parent) == &element) return false;
    if (element.role != Role::Element || !finder_.screen.namesOf(element).isEmpty()) return true;
    constexpr Roles controls{Role::Button, Role::Toggle, Role::Checkbox, Role::Radio,
                             Role::Field,  Role::Slider, Role::Menuitem};
    for (const Element* outer = element.parent.get(); outer; outer = outer->parent.get()) {
      if (controls.has(outer->role)) return false;
    }
    return !element.id().isEmpty() && !element.id().startsWith("qt_");
  }

  void printLine(const ElementPtr& element, std::size_t depth) {
    noteProgress();
    const Target target = namer_.targetFor(element);
    text_ +=
        std::string(2 * depth, ' ') + spell(target) + remarksOn(*element, target, options_.part.has_value()) + '\n';
    if (!options_.detailsOf) return;
    for (const std::string& line : options_.detailsOf(*element))
      text_ += std::string(2 * depth + 2, ' ') + "# " + line + '\n';
  }

  void printParts(const ElementPtr& owner, Role role, qsizetype limit, std::size_t depth) {
    Query query({.role = role}, finder_.log);
    query.limit = options_.part ? mostPartsPrintedInFull : limit;
    Elements parts;
    owner->findParts(query, parts);
    for (const ElementPtr& part : parts) printLine(part, depth);
    if (std::ssize(parts) >= mostPartsPrintedInFull)
      text_ += std::string(2 * depth, ' ') + "# the rest is past the limit of " +
               std::to_string(mostPartsPrintedInFull) + '\n';
  }

  void printElement(const ElementPtr& element, std::size_t depth) {
    if (isOutsideItsView(*element)) return;
    if (isWorthALine(*element)) printLine(element, depth++);
    printContents(element, depth);
  }

  void printContents(const ElementPtr& element, std::size_t depth) {
    if (options_.part && element->role == Role::Row) printParts(element, Role::Cell, 0, depth);
    printParts(element, Role::Header, mostHeadersPrinted, depth);
    printParts(element, isTabular(*element) ? Role::Row : Role::Item, mostRowsPrinted, depth);
    printParts(element, Role::Link, mostRowsPrinted, depth);
    Elements children;
    for (int i = element->first; i < element->last; i = finder_.screen.all()[i]->last)
      children.push_back(finder_.screen.all()[i]);
    sortInReadingOrder(children);
    for (const ElementPtr& late : element->as<HasLateChildren>() ? finder_.screen.late() : Elements()) {
      if (late->parent == element && (isView(*late) || late->as<HasWholeText>())) children.push_back(late);
    }
    for (const ElementPtr& child : children) printElement(child, depth);
  }

  const TreeOptions& options_;
  Finder finder_;
  Namer namer_{finder_};
  std::string text_;
};

}  // namespace

std::string printTree(const TreeOptions& options) { return TreePrinter(options).print(); }

}  // namespace uit::probe
