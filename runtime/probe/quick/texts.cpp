// Texts, fields, and the links in them.
#include <QCoreApplication>
#include <QInputMethodEvent>
#include <QTextBlock>
#include <QTextDocument>

#include "runtime/probe/core/query.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {
namespace {

// Text.StyledText; the other formats have the numbers of Qt::TextFormat.
constexpr int styledText = 4;

Qt::TextFormat formatOf(const QObject* text) {
  const int format = text->property("textFormat").toInt();
  return format == styledText ? Qt::RichText : static_cast<Qt::TextFormat>(format);
}

class Link : public Part, public HasText, public TakesClicks {
 public:
  Link(const ElementPtr& owner, QString text, QString address, int position)
      : Part(owner, Role::Link), text_(std::move(text)), address_(std::move(address)), position_(position) {}

  Identity identity() const override { return {object(), Role::Link, position_}; }
  QString title() const override { return text_; }
  QString text() const override { return title(); }
  QString value() const override { return address_; }
  // The item tells which link is at a point, but not where a link is.
  QRect rect() const override {
    constexpr int stride = 4;
    auto* item = static_cast<QQuickItem*>(object());
    for (qreal y = stride; y < item->height(); y += 2 * stride) {
      QRectF span;
      for (qreal x = 1; x < item->width(); x += stride) {
        QString address;
        QMetaObject::invokeMethod(item, "linkAt", Q_RETURN_ARG(QString, address), Q_ARG(qreal, x), Q_ARG(qreal, y));
        if (address != address_ && !span.isEmpty()) break;
        if (address == address_) span |= QRectF(x, y, 1, 1);
      }
      if (!span.isEmpty()) return Item::onScreen(item, span);
    }
    return {};
  }
  void click() override { call(object(), "linkActivated", {address_}); }

 private:
  QString text_;
  QString address_;
  int position_;
};

void findLinks(const ElementPtr& owner, const Query& query, Elements& found) {
  const Qt::TextFormat format = formatOf(owner->object());
  if (query.role != Role::Link || format == Qt::PlainText) return;
  const QString source = owner->object()->property("text").toString();
  if (format != Qt::MarkdownText && !source.contains("href", Qt::CaseInsensitive)) return;
  QTextDocument document;
  format == Qt::MarkdownText ? document.setMarkdown(source) : document.setHtml(source);
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    for (auto piece = block.begin(); !piece.atEnd();) {
      const QString address = piece.fragment().charFormat().anchorHref();
      const int position = piece.fragment().position();
      QString text;
      for (; !piece.atEnd() && piece.fragment().charFormat().anchorHref() == address; ++piece)
        text += piece.fragment().text();
      if (!address.isEmpty() && query.accepts(text))
        found.push_back(std::make_shared<Link>(owner, text, address, position));
    }
  }
}

class Label : public Item {
 public:
  explicit Label(QQuickItem* text) : Item(text, Role::Label) {
    if (isClickable(text)) alsoRoles.add(Role::Clickable);
  }

  QString title() const override { return plainTextOfLabel(item()); }
  void findParts(const Query& query, Elements& found) override { findLinks(shared_from_this(), query, found); }
};

// The text with which a control draws its own name is part of that control.
bool isNameOfControl(const QQuickItem* label) {
  const QString text = label->property("text").toString();
  for (const QQuickItem* outer = label->parentItem(); outer; outer = outer->parentItem()) {
    if (!outer->inherits("QQuickControl")) continue;
    const QString own = outer->property(outer->inherits("QQuickAbstractButton") ? "text" : "title").toString();
    const bool isHeading = outer->inherits("QQuickGroupBox") || outer->inherits("QQuickPopupItem");
    if (!outer->inherits("QQuickAbstractButton") && !isHeading) return false;
    if (isHeading && itemIn(outer, "contentItem") && itemIn(outer, "contentItem")->isAncestorOf(label)) return false;
    return text == own || text == withoutMnemonic(own);
  }
  return false;
}

class Field : public Item, public HasText, public EditsText {
 public:
  explicit Field(QQuickItem* field)
      : Item(field, field->property("echoMode").toInt() == 0 ? Role::Field : Role::Password) {
    rolesIfNamed.add(Role::Field);
    // This is how QML makes a label that can be selected.
    if (get("readOnly").toBool() && role == Role::Field && !field->inherits("QQuickTextField"))
      rolesIfNamed.add(Role::Label);
  }

  QString title() const override {
    return rolesIfNamed.has(Role::Label) && placeholder().isEmpty() && !object()->inherits("QQuickTextArea")
               ? text()
               : QString();
  }
  QString placeholder() const override { return get("placeholderText").toString(); }
  QString text() const override {
    if (role == Role::Password) return {get("text").toString().size(), u'●'};
    return get("displayText").isValid() ? get("displayText").toString()
                                        : plainText(get("text").toString(), formatOf(object()));
  }
  QString value() const override { return get("displayText").isValid() ? get("text").toString() : text(); }
  std::optional<bool> state(State state) const override {
    return state == State::Readonly ? get("readOnly").toBool() : Item::state(state);
  }
  void findParts(const Query& query, Elements& found) override { findLinks(shared_from_this(), query, found); }
  void selectAll() override { QMetaObject::invokeMethod(object(), "selectAll"); }
  // Unlike writing the property, this validates and tells the app that the text was edited.
  void setText(const QString& text) override {
    selectAll();
    QInputMethodEvent insertion;
    insertion.setCommitString(text);
    QKeyEvent deletion(QEvent::KeyPress, Qt::Key_Delete, Qt::NoModifier);
    QCoreApplication::sendEvent(object(), text.isEmpty() ? static_cast<QEvent*>(&deletion) : &insertion);
  }
  bool hasCompletedInline() const override { return !get("selectedText").toString().isEmpty(); }
};

}  // namespace

QString plainTextOfLabel(const QQuickItem* label) {
  return plainText(label->property("text").toString(), formatOf(label));
}

void addTextAdapters(Adapters& adapters) {
  adapters["QQuickText"] = [](QQuickItem* text) {
    return isNameOfControl(text) ? make<Item>(text) : make<Label>(text);
  };
  adapters["QQuickPlaceholderText"] = make<Item>;
  adapters["QQuickTextInput"] = make<Field>;
  adapters["QQuickTextEdit"] = make<Field>;
}

}  // namespace uit::probe::quick
