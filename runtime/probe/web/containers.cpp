// The lists, tables, trees, combos and tabs of a web page, and their rows.
#include <algorithm>

#include "runtime/probe/web/elements.h"

namespace uit::probe::web {
namespace {

using Nodes = QList<const Node*>;

// The nearest descendants that have one of these roles. Those of a view further in are not its own.
Nodes membersOf(const Page& page, const Node& outer, Roles roles, bool entersViews = false) {
  constexpr Roles views{Role::List, Role::Table, Role::Tree, Role::Combo};
  Nodes members;
  for (const NodeId id : outer.children) {
    const Node* node = page.find(id);
    if (!node || (!node->flag(u"shows") && outer.flag(u"shows"))) continue;
    if (roles.has(node->role)) {
      members.append(node);
    } else if (entersViews || !views.has(node->role)) {
      members += membersOf(page, *node, roles, entersViews);
    }
  }
  return members;
}

Nodes cellsOf(const Page& page, const Node& row) {
  return row.role == Role::Row ? membersOf(page, row, {Role::Cell, Role::Header}) : Nodes{&row};
}

QStringList textsOf(const Nodes& nodes) {
  QStringList texts;
  for (const Node* node : nodes) texts.append(node->text(u"text"));
  return texts;
}

QString nameOfRow(const Page& page, const Node& row) {
  QStringList texts = textsOf(cellsOf(page, row));
  texts.removeAll(QString());
  return texts.value(0);
}

// A row, an item, a cell or a header. The Screen does not walk these.
class WebPart : public WebElement, public Selects, public Expands {
 public:
  WebPart(const std::shared_ptr<WebElement>& outer, const Node& node, Role as, QStringList columns)
      : WebElement(outer->owner, outer->page(), node), columns_(std::move(columns)) {
    role = as;
    parent = outer;
    layer = outer->layer;
    showing = outer->showing;
  }

  QString title() const override { return role == Role::Cell ? columns_.value(0) : nameOfRow(*page(), node()); }
  QString accessibleName() const override { return role == Role::Cell ? QString() : WebElement::accessibleName(); }
  QString text() const override {
    if (role == Role::Row) return textsOf(cellsOf(*page(), node())).join(u'\t');
    return nameOfRow(*page(), node());
  }
  QString value() const override { return text(); }
  std::vector<TargetPart> descriptions() const override {
    if (role == Role::Item) return {{.role = role, .path = {title().toStdString()}}};
    if (role != Role::Row) return {};
    std::vector<TargetPart> ways;
    const QStringList cells = textsOf(cellsOf(*page(), node()));
    for (qsizetype i = 0; i < std::min<qsizetype>({cells.size(), columns_.size(), 3}); ++i) {
      if (!cells[i].isEmpty() && !columns_[i].isEmpty())
        ways.push_back({.role = role, .where = {{columns_[i].toStdString(), cells[i].toStdString()}}});
    }
    return ways.empty() ? std::vector<TargetPart>{{.role = role}} : ways;
  }
  void findParts(const Query& query, Elements& found) override {
    if (query.role != Role::Cell || node().role != Role::Row) return;
    const Nodes cells = cellsOf(*page(), node());
    for (qsizetype i = 0; i < cells.size(); ++i) {
      if (!query.accepts(columns_.value(i))) continue;
      const auto self = std::static_pointer_cast<WebElement>(shared_from_this());
      found.push_back(std::make_shared<WebPart>(self, *cells[i], Role::Cell, QStringList{columns_.value(i)}));
    }
  }
  std::optional<bool> state(State state) const override {
    if (const ElementPtr box = state == State::Checked || state == State::Partial ? checkBox() : nullptr)
      return box->state(state);
    // A page may act on a click on any item, without saying which is selected.
    return state == State::Selected ? WebElement::state(state).value_or(false) : WebElement::state(state);
  }
  QRect area(Aim aim) const override {
    return aim == Aim::CheckBox && checkBox() ? checkBox()->area(aim) : WebElement::area(aim);
  }
  Hit hitAt(QPoint point) const override {
    const Hit hit = WebElement::hitAt(point);
    return hit.kind == Hit::Other && checkBox() ? checkBox()->hitAt(point) : hit;
  }
  bool reveal(Aim aim) override {
    return aim == Aim::CheckBox && checkBox() ? checkBox()->reveal(aim) : WebElement::reveal(aim);
  }
  // The list of a <select> is a window of Chromium's own.
  bool clickSelects() const override { return !node().flag(u"isNativeOption"); }
  void select() override { act(clickSelects() ? "click" : "choose"); }
  void setExpanded(bool /*expanded*/) override { click(); }

 private:
  ElementPtr checkBox() const {
    const Nodes boxes = membersOf(*page(), node(), {Role::Checkbox});
    return boxes.isEmpty() ? nullptr : adaptNode(owner, page(), *boxes.first());
  }

  // Of a cell, its own column alone.
  QStringList columns_;
};

class WebContainer : public WebElement, public HasRows, public HasColumns {
 public:
  using WebElement::WebElement;

  void findParts(const Query& query, Elements& found) override {
    const auto add = [&](const Node& node, Role as) {
      found.push_back(
          std::make_shared<WebPart>(std::static_pointer_cast<WebElement>(shared_from_this()), node, as, columnNames()));
    };
    for (const Node* header : query.role == Role::Header ? headers() : Nodes()) {
      if (query.accepts(header->text(u"text"))) add(*header, Role::Header);
    }
    if ((query.role != Role::Row && !query.wants(Role::Item)) || (!isView(*this) && !query.direct)) return;
    Nodes matching = query.path.isEmpty() ? rowsWhere(query) : follow(rows(), query.path);
    if (query.isForOneText())
      preferExact(matching, query.path.last().text(), [&](const Node* row) { return nameOfRow(*page(), *row); });
    for (const Node* row : matching) add(*row, query.role == Role::Row ? Role::Row : Role::Item);
  }
  QString text() const override {
    if (role == Role::Combo) return WebElement::text();
    QStringList lines;
    for (const Node* row : rows()) {
      if (role != Role::Tabs || isSelected(*row)) lines.append(textsOf(cellsOf(*page(), *row)).join(u'\t'));
    }
    return lines.join(u'\n');
  }
  QList<Entry> entries() override {
    QList<Entry> all;
    for (const Node* row : rows()) all.append({nameOfRow(*page(), *row), isSelected(*row)});
    return all;
  }
  QStringList columnNames() const override { return textsOf(headers()); }
  QStringList columnValues(qsizetype column) override {
    QStringList values;
    for (const Node* row : rows()) values.append(textsOf(cellsOf(*page(), *row)).value(column));
    return values;
  }

 private:
  static bool isSelected(const Node& row) { return row.facts[u"states"][u"selected"].toBool(); }

  bool isHeading(const Node& row) const {
    return row.role == Role::Row && membersOf(*page(), row, {Role::Cell}).isEmpty();
  }

  Nodes headers() const {
    Nodes last;
    for (const Node* row : membersOf(*page(), node(), {Role::Row})) {
      if (!isHeading(*row)) break;
      last = cellsOf(*page(), *row);
    }
    return last;
  }

  Nodes withBranches(const Nodes& items) const {
    Nodes all;
    for (const Node* item : items) all += Nodes{item} + withBranches(membersOf(*page(), *item, {Role::Item}));
    return all;
  }

  Nodes rows() const {
    Nodes all = membersOf(*page(), node(), {Role::Row, Role::Item, role == Role::Tabs ? Role::Tab : Role::Item});
    all.removeIf([&](const Node* row) { return isHeading(*row); });
    return role == Role::Tree ? withBranches(all) : all;
  }

  Nodes rowsWhere(const Query& query) const {
    const QStringList columns = columnNames();
    Nodes all = rows();
    for (const auto& condition : query.where) {
      const auto column =
          std::ranges::find_if(columns, [&](const QString& name) { return condition.first.matchesText(name); });
      all.removeIf([&](const Node* row) {
        return column == columns.end() ||
               !sameText(textsOf(cellsOf(*page(), *row)).value(column - columns.begin()), condition.second);
      });
    }
    return all;
  }

  Nodes follow(Nodes level, const QList<Wanted>& path) const {
    level.removeIf([&](const Node* row) { return !path.first().matchesText(nameOfRow(*page(), *row)); });
    if (path.size() == 1) return level;
    Nodes inner;
    for (const Node* row : level) inner += membersOf(*page(), *row, {Role::Item}, true);
    return follow(inner, path.mid(1));
  }
};

}  // namespace

ElementPtr adaptContainer(const ElementPtr& view, const std::shared_ptr<Page>& page, const Node& node) {
  constexpr Roles containers{Role::List, Role::Table, Role::Tree, Role::Combo, Role::Tabs};
  return containers.has(node.role) ? std::make_shared<WebContainer>(view, page, node) : nullptr;
}

}  // namespace uit::probe::web
