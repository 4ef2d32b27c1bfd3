#include "tools/palette/step_list.h"

#include <QAbstractTextDocumentLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTextDocument>

#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/plan/spelling.h"

namespace uit::palette {
namespace {

constexpr int markupRole = Qt::UserRole;

QString escaped(const std::string& text) { return QString::fromStdString(text).toHtmlEscaped(); }

QString withBoldValues(const plan::Statement& statement) {
  const std::string sentence = emit::sentenceOf(statement);
  const plan::Call& call = statement.call;
  QString markup;
  std::size_t done = 0;
  for (const plan::Phrase& phrase : call.step->wordings[0]) {
    if (phrase.parameter < 0) continue;
    const std::string value =
        plan::spell(*call.arguments[phrase.parameter], call.step->parameters[phrase.parameter].type);
    const std::size_t at = sentence.find(value, done);
    if (at == std::string::npos) continue;
    markup += escaped(sentence.substr(done, at - done)) + "<b>" + escaped(value) + "</b>";
    done = at + value.size();
  }
  return markup + escaped(sentence.substr(done));
}

QTreeWidgetItem* itemFor(const plan::Statement& statement) {
  const bool isDomain = statement.call.step && !statement.call.step->vocabulary->standard;
  const bool isReworded = fold::hasOwnWording(statement);
  const std::string text = isReworded ? emit::sayOf(statement) : emit::sentenceOf(statement);
  const QString mark = isDomain ? "◆ " : "";
  auto* item = new QTreeWidgetItem({mark + QString::fromStdString(text)});
  item->setData(0, markupRole,
                mark + (isReworded ? "<i>" + escaped(text) + "</i>"
                        : isDomain ? withBoldValues(statement)
                                   : escaped(text)));
  item->setToolTip(0, "<p>" + escaped(emit::sentenceOf(statement)) + "</p>");
  return item;
}

// A step that the app has not been through is grey.
QString numbered(int number, const QString& markup, bool isAhead) {
  return QString("<table cellspacing='0'%1><tr><td align='right' width='28'>%2.&nbsp;</td><td>%3</td></tr></table>")
      .arg(isAhead ? " style='color: gray'" : "", QString::number(number), markup);
}

class MarkupDelegate : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    QTextDocument document;
    layOut(document, option, index);
    QAbstractTextDocumentLayout::PaintContext context;
    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    context.palette.setColor(QPalette::Text,
                             option.palette.color(isSelected ? QPalette::HighlightedText : QPalette::Text));
    painter->save();
    painter->setClipRect(option.rect);
    painter->translate(option.rect.topLeft());
    document.documentLayout()->draw(painter, context);
    painter->restore();
  }

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
    QTextDocument document;
    layOut(document, option, index);
    return document.size().toSize();
  }

 private:
  void layOut(QTextDocument& document, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    const auto* view = static_cast<const QTreeWidget*>(parent());
    document.setDefaultFont(option.font);
    document.setHtml(index.data(markupRole).toString());
    document.setTextWidth(view->viewport()->width() - view->indentation() * (index.parent().isValid() ? 2 : 1));
  }
};

}  // namespace

StepList::StepList() {
  setAccessibleName("Steps");
  setHeaderHidden(true);
  setSelectionMode(ContiguousSelection);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  setVerticalScrollMode(ScrollPerPixel);
  setItemDelegate(new MarkupDelegate(this));
  connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

void StepList::display(const fold::Draft& draft) {
  const int before = topLevelItemCount();
  int index = 0;
  for (const fold::Row& row : draft.rows()) {
    std::unique_ptr<QTreeWidgetItem> item(itemFor(draft.statementFor(row)));
    for (const fold::EntryPtr& part : draft.partsOf(row)) item->addChild(itemFor(part->statement));
    if (!row.note.empty())
      item->setData(0, markupRole,
                    item->data(0, markupRole).toString() + "<br><small>Not folded: " + escaped(row.note) + "</small>");
    const bool isAhead = std::cmp_greater_equal(index, draft.playedRows());
    item->setData(0, markupRole, numbered(index + 1, item->data(0, markupRole).toString(), isAhead));
    const QTreeWidgetItem* old = topLevelItem(index);
    if (!old || old->data(0, markupRole) != item->data(0, markupRole) || old->childCount() != item->childCount()) {
      delete takeTopLevelItem(index);
      insertTopLevelItem(index, item.release());
    }
    ++index;
  }
  while (topLevelItemCount() > index) delete takeTopLevelItem(index);
  if (index > before && draft.playedRows() > 0) scrollToItem(topLevelItem(static_cast<int>(draft.playedRows()) - 1));
}

std::optional<fold::Span> StepList::selection() const {
  std::optional<fold::Span> span;
  for (QTreeWidgetItem* item : selectedItems()) {
    const auto row = static_cast<std::size_t>(indexOfTopLevelItem(item->parent() ? item->parent() : item)) + 1;
    span = span ? fold::Span{std::min(span->from, row), std::max(span->to, row)} : fold::Span{row, row};
  }
  return span;
}

}  // namespace uit::palette
