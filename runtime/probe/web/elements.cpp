#include "runtime/probe/web/elements.h"

#include <QJsonArray>

#include "runtime/probe/core/direct_acts.h"

namespace uit::probe::web {
namespace {

// Rows, cells, headers and items are looked up when a target asks for them. What they hold is a child all the same.
void addNodes(const ElementPtr& view, const std::shared_ptr<Page>& page, const QList<NodeId>& ids, bool hiddenToo,
              Elements& children) {
  constexpr Roles parts{Role::Row, Role::Cell, Role::Header, Role::Item};
  for (const NodeId id : ids) {
    const Node* node = page->find(id);
    if (!node || (!hiddenToo && !node->flag(u"shows"))) continue;
    if (parts.has(node->role)) {
      addNodes(view, page, node->children, hiddenToo, children);
    } else if (node->facts.contains(u"unread")) {
      children.push_back(std::make_shared<UnreadContent>(view, node->text(u"unread").toStdString()));
    } else {
      children.push_back(adaptNode(view, page, *node));
    }
  }
}

class Document : public Part, public HasWholeText {
 public:
  Document(const ElementPtr& view, std::shared_ptr<Page> page) : Part(view, Role::Element), page_(std::move(page)) {
    layer = 0;
  }

  Identity identity() const override { return {object(), Role::Item}; }
  void addChildren(Elements& children, bool hiddenToo) override {
    addNodes(owner, page_, page_->topNodes(), hiddenToo, children);
    if (!page_->whyUnread().empty()) children.push_back(std::make_shared<UnreadContent>(owner, page_->whyUnread()));
  }
  bool isGroup() const override { return true; }
  QRect rect() const override { return owner->rect(); }
  QString wholeText() const override { return page_->wholeText(); }

 private:
  std::shared_ptr<Page> page_;
};

class WebInput : public WebElement, public EditsText, public TakesFocus, public HasRange, public SetsNumber {
 public:
  using WebElement::WebElement;

  void focus() override {
    direct::focus(owner);
    act("focus");
  }
  void selectAll() override { act("selectAll"); }
  void setText(const QString& text) override { act("setText", {{"text", text}}); }
  bool takesTextByKeys() const override { return node().flag(u"hasTextKeys"); }
  bool hasRange() const override { return node().facts.contains(u"range"); }
  Range range() const override { return {node().facts[u"range"][0].toDouble(), node().facts[u"range"][1].toDouble()}; }
  void setNumber(double number) override { setText(QString::number(number, 'f', QLocale::FloatingPointShortest)); }
};

}  // namespace

WebElement::WebElement(const ElementPtr& view, std::shared_ptr<Page> page, const Node& node)
    : Part(view, node.role), page_(std::move(page)), id_(node.id) {
  layer = role == Role::Dialog || role == Role::Menu ? 1 : 0;
  if (role == Role::Password || (role == Role::Combo && WebElement::state(State::Readonly) == false))
    rolesIfNamed.add(Role::Field);
  if (role == Role::Toggle) rolesIfNamed.add(Role::Checkbox);
  if (role == Role::Toggle) alsoRoles.add(Role::Button);
  if (role == Role::Button && WebElement::state(State::Checked)) alsoRoles.add(Role::Toggle);
}

const Node& WebElement::node() const {
  const Node* found = page_->find(id_);
  if (!found) throwGone();
  return *found;
}

void WebElement::addChildren(Elements& children, bool hiddenToo) {
  addNodes(owner, page_, node().children, hiddenToo, children);
}

QString WebElement::text() const {
  const QString text = node().text(u"text");
  if (role == Role::Password) return {text.size(), u'●'};
  return text.isEmpty() && (role == Role::Checkbox || role == Role::Radio) ? accessibleName() : text;
}

QString WebElement::value() const {
  if (state(State::Checked)) return isIn(State::Partial) ? "partial" : isIn(State::Checked) ? "true" : "false";
  return node().text(node().facts.contains(u"value") ? u"value" : u"text");
}

std::optional<bool> WebElement::state(State state) const {
  const auto said = [&](QStringView name) {
    const QJsonValue value = node().facts[u"states"][name];
    return value.isBool() ? std::optional(value.toBool()) : std::nullopt;
  };
  switch (state) {
    case State::Enabled: return owner->isIn(state) && said(u"enabled").value_or(true);
    case State::Focused: return owner->isIn(state) && said(u"focused").value_or(false);
    case State::Selected: return said(u"selected") ? said(u"selected") : said(u"checked");
    case State::Checked: return said(u"checked");
    case State::Partial: return said(u"partial");
    case State::Readonly: return said(u"readonly");
    case State::Expanded: return said(u"expanded");
  }
  return std::nullopt;
}

QObject* WebElement::metaSubject() const {
  throw Failure(Reason::CapabilityGap, "an element of a web page has no Qt properties or methods");
}

QRect WebElement::rect() const {
  const qreal zoom = object()->property("zoomFactor").toReal();
  return QRectF(node().place.topLeft() * zoom, node().place.size() * zoom).toRect().translated(owner->rect().topLeft());
}

QRect WebElement::area(Aim aim) const {
  if (aim == Aim::CloseButton || aim == Aim::Expander) return {};
  const std::optional<QPointF> point = page_->clickPointOf(id_);
  if (!point) return Part::area(aim);
  const QPoint pixel = (*point * object()->property("zoomFactor").toReal()).toPoint() + owner->rect().topLeft();
  return QRect(pixel, QSize(1, 1)) & owner->area(Aim::Body);
}

Hit WebElement::hitAt(QPoint point) const {
  const Hit onView = owner->hitAt(point);
  if (onView.kind == Hit::Other) return onView;
  return {page_->clickPointOf(id_) ? Hit::Own : Hit::Other};
}

bool WebElement::reveal(Aim aim) {
  Part::reveal(aim);
  act("aim", aimDetails());
  return true;
}

std::optional<std::string> WebElement::obstacle() const {
  // Chromium drops the input that comes before a page's first frame.
  if (!page_->isDrawn()) return "is in a page that has not been drawn yet";
  return Part::obstacle();
}

ElementPtr makeDocument(const ElementPtr& view, const std::shared_ptr<Page>& page) {
  return std::make_shared<Document>(view, page);
}

ElementPtr adaptNode(const ElementPtr& view, const std::shared_ptr<Page>& page, const Node& node) {
  constexpr Roles inputs{Role::Field, Role::Password, Role::Spinbox, Role::Slider, Role::Progress};
  const bool isTypedIn = node.role == Role::Combo && node.facts[u"states"][u"readonly"] == false;
  if (inputs.has(node.role) || isTypedIn) return std::make_shared<WebInput>(view, page, node);
  const ElementPtr container = adaptContainer(view, page, node);
  return container ? container : std::make_shared<WebElement>(view, page, node);
}

}  // namespace uit::probe::web
