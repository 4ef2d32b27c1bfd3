// Labels, fields, and the links in them.
#include <QAbstractTextDocumentLayout>
#include <QFormLayout>
#include <QKeySequenceEdit>
#include <QLCDNumber>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QStyle>
#include <QTextBlock>
#include <QTextEdit>

#include "runtime/probe/core/query.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

struct Anchor {
  QString text;
  QString address;
  int position = 0;
  // The link's first line, in the document's coordinates.
  QRect rect;
};

QList<Anchor> anchorsIn(const QTextDocument& document) {
  QList<Anchor> anchors;
  for (QTextBlock block = document.begin(); block.isValid(); block = block.next()) {
    const QPointF corner = document.documentLayout()->blockBoundingRect(block).topLeft();
    QString previous;
    for (auto piece = block.begin(); !piece.atEnd(); ++piece) {
      const QTextFragment fragment = piece.fragment();
      const QString address = fragment.charFormat().anchorHref();
      const bool continues = std::exchange(previous, address) == address;
      const int start = fragment.position() - block.position();
      const QTextLine line = block.layout()->lineForTextPosition(start);
      if (address.isEmpty() || !line.isValid()) continue;
      if (continues && !anchors.isEmpty()) {
        anchors.last().text += fragment.text();
        continue;
      }
      const qreal end = line.cursorToX(std::min(start + fragment.length(), line.textStart() + line.textLength()));
      const QRectF rect(QPointF(line.cursorToX(start), line.y()), QPointF(end, line.y() + line.height()));
      anchors.append({fragment.text(), address, fragment.position(), rect.normalized().translated(corner).toRect()});
    }
  }
  return anchors;
}

class Link : public Part, public HasText, public TakesClicks {
 public:
  Link(const ElementPtr& owner, Anchor anchor) : Part(owner, Role::Link), anchor_(std::move(anchor)) {}

  Identity identity() const override { return {object(), Role::Link, anchor_.position}; }
  QString title() const override { return anchor_.text; }
  QString text() const override { return title(); }
  QString value() const override { return anchor_.address; }
  QRect rect() const override {
    const auto* edit = qobject_cast<QTextEdit*>(object());
    if (!edit) return Widget::onScreen(static_cast<QWidget*>(object()), anchor_.rect);
    return Widget::onScreen(edit->viewport(), anchor_.rect.translated(-edit->horizontalScrollBar()->value(),
                                                                      -edit->verticalScrollBar()->value()));
  }
  bool reveal(Aim aim) override {
    const bool moved = Part::reveal(aim);
    const auto* edit = qobject_cast<QTextEdit*>(object());
    if (!edit || area(aim) == rect()) return moved;
    edit->verticalScrollBar()->setValue(anchor_.rect.center().y() - edit->viewport()->height() / 2);
    edit->horizontalScrollBar()->setValue(anchor_.rect.center().x() - edit->viewport()->width() / 2);
    return true;
  }
  void click() override {
    reveal(Aim::Body);
    static_cast<Widget&>(*owner).sendClick(rect().center());
  }

 private:
  Anchor anchor_;
};

void findLinks(const ElementPtr& owner, const QTextDocument& document, QPoint offset, const Query& query,
               Elements& found) {
  for (Anchor& anchor : anchorsIn(document)) {
    anchor.rect.translate(offset);
    if (query.accepts(anchor.text)) found.push_back(std::make_shared<Link>(owner, anchor));
  }
}

QWidget* firstWidgetOf(QLayoutItem* item) {
  if (!item || item->widget()) return item ? item->widget() : nullptr;
  for (int i = 0; item->layout() && i < item->layout()->count(); ++i) {
    if (QWidget* widget = firstWidgetOf(item->layout()->itemAt(i))) return widget;
  }
  return nullptr;
}

QWidget* fieldOfFormRow(const QLayout* layout, QWidget* label) {
  if (const auto* form = qobject_cast<const QFormLayout*>(layout)) {
    int row = -1;
    QFormLayout::ItemRole role{};
    form->getWidgetPosition(label, &row, &role);
    if (row >= 0)
      return role == QFormLayout::LabelRole ? firstWidgetOf(form->itemAt(row, QFormLayout::FieldRole)) : nullptr;
  }
  // A layout's children are the layouts in it.
  for (const QObject* child : layout->children()) {
    const auto* inner = qobject_cast<const QLayout*>(child);
    if (QWidget* field = inner ? fieldOfFormRow(inner, label) : nullptr) return field;
  }
  return nullptr;
}

class Label : public WidgetOf<QLabel> {
 public:
  explicit Label(QLabel* label) : WidgetOf(label, Role::Label) {
    if (hasPointingCursor(label)) alsoRoles.add(Role::Clickable);
  }

  QString title() const override {
    const QString text = plainText(self()->text(), self()->textFormat());
    // Only a label with a buddy has a mnemonic.
    return self()->buddy() ? withoutMnemonic(text) : text;
  }

  QObject* labelled() const override {
    QWidget* field = self()->buddy();
    const QWidget* holder = self()->parentWidget();
    if (!field && holder && holder->layout()) field = fieldOfFormRow(holder->layout(), self());
    return field;
  }

  void findParts(const Query& query, Elements& found) override {
    const QLabel* label = self();
    const bool isMarkdown = label->textFormat() == Qt::MarkdownText;
    if (query.role != Role::Link || label->textFormat() == Qt::PlainText) return;
    if (!isMarkdown && !label->text().contains("href", Qt::CaseInsensitive)) return;
    // A label keeps its document to itself, so this lays out the same text in the same way.
    QTextDocument document;
    document.setDefaultFont(label->font());
    document.setDocumentMargin(0);
    const Qt::Alignment alignment = QStyle::visualAlignment(label->layoutDirection(), label->alignment());
    QTextOption option(alignment);
    option.setWrapMode(label->wordWrap() ? QTextOption::WordWrap : QTextOption::ManualWrap);
    document.setDefaultTextOption(option);
    isMarkdown ? document.setMarkdown(label->text()) : document.setHtml(label->text());
    const QRect room = textRoom(alignment);
    document.setTextWidth(room.width());
    const int spare = std::max(0, room.height() - static_cast<int>(document.size().height()));
    const int top = alignment.testFlag(Qt::AlignVCenter) ? spare / 2 : alignment.testFlag(Qt::AlignBottom) ? spare : 0;
    findLinks(shared_from_this(), document, room.topLeft() + QPoint(0, top), query, found);
  }

 private:
  QRect textRoom(Qt::Alignment alignment) const {
    const QLabel* label = self();
    const int framed = label->frameWidth() > 0 ? label->fontMetrics().horizontalAdvance(u'x') / 2 - label->margin() : 0;
    const int indent = std::max(0, label->indent() < 0 ? framed : label->indent());
    const auto edge = [&](Qt::AlignmentFlag side) { return label->margin() + (alignment.testFlag(side) ? indent : 0); };
    return label->contentsRect().adjusted(edge(Qt::AlignLeft), edge(Qt::AlignTop), -edge(Qt::AlignRight),
                                          -edge(Qt::AlignBottom));
  }
};

class LcdNumber : public WidgetOf<QLCDNumber> {
 public:
  explicit LcdNumber(QLCDNumber* number) : WidgetOf(number, Role::Label) {}
  QString title() const override { return QString::number(self()->value(), 'g', 15); }
};

class LineEdit : public WidgetOf<QLineEdit>, public HasText, public EditsText {
 public:
  explicit LineEdit(QLineEdit* edit)
      : WidgetOf(edit, edit->echoMode() == QLineEdit::Normal ? Role::Field : Role::Password) {
    rolesIfNamed.add(Role::Field);
  }

  QString placeholder() const override { return self()->placeholderText(); }
  QString text() const override {
    const bool revealedWhileEditing = self()->echoMode() == QLineEdit::PasswordEchoOnEdit;
    return revealedWhileEditing ? QString(self()->text().size(), u'●') : self()->displayText();
  }
  QString value() const override { return self()->text(); }
  std::optional<bool> state(State state) const override {
    return state == State::Readonly ? self()->isReadOnly() : Widget::state(state);
  }
  void selectAll() override { self()->selectAll(); }
  void setText(const QString& text) override {
    // Unlike QLineEdit::setText, this validates and tells the app that the text was edited.
    self()->selectAll();
    self()->insert(text);
  }
  bool hasCompletedInline() const override { return self()->hasSelectedText(); }
};

template <class Class>
class TextEditOf : public WidgetOf<Class>, public HasText, public HasRelatedObjects, public EditsText {
 public:
  using WidgetOf<Class>::self;

  explicit TextEditOf(Class* edit) : WidgetOf<Class>(edit, Role::Field) {}

  QString placeholder() const override { return self()->placeholderText(); }
  QString text() const override { return self()->toPlainText().remove(QChar::ObjectReplacementCharacter); }
  std::optional<bool> state(State state) const override {
    return state == State::Readonly ? self()->isReadOnly() : Widget::state(state);
  }
  void findParts(const Query& query, Elements& found) override {
    if (query.role == Role::Link && std::is_same_v<Class, QTextEdit>)
      findLinks(this->shared_from_this(), *self()->document(), {}, query, found);
  }
  QObject* relatedObject(const QString& name) const override {
    return name == "document" ? self()->document() : nullptr;
  }
  void selectAll() override { self()->selectAll(); }
  void setText(const QString& text) override {
    self()->selectAll();
    self()->insertPlainText(text);
  }
};

class KeySequenceEdit : public WidgetOf<QKeySequenceEdit>, public HasText, public EditsText {
 public:
  explicit KeySequenceEdit(QKeySequenceEdit* edit) : WidgetOf(edit, Role::Field) {}

  QString text() const override { return self()->keySequence().toString(QKeySequence::NativeText); }
  bool takesTextByKeys() const override { return false; }
  bool recordsKeys() const override { return true; }
  void setText(const QString& text) override {
    const QKeySequence keys(text);
    for (int i = 0; i < keys.count(); ++i) {
      if (keys[i].key() == Qt::Key_unknown)
        throw Failure(Reason::BadInput, R"(the field takes keys, such as "Ctrl+K")");
    }
    const QPointer<QKeySequenceEdit> edit = self();
    edit->setKeySequence(keys);
    if (edit) Q_EMIT edit->editingFinished();
  }

 protected:
  bool isInnerPart(const QWidget* /*child*/) const override { return true; }
};

}  // namespace

void addTextAdapters(Adapters& adapters) {
  addAdapter<Label>(adapters);
  addAdapter<LcdNumber>(adapters);
  addAdapter<LineEdit>(adapters);
  addAdapter<TextEditOf<QTextEdit>>(adapters);
  addAdapter<TextEditOf<QPlainTextEdit>>(adapters);
  addAdapter<KeySequenceEdit>(adapters);
}

}  // namespace uit::probe::widgets
