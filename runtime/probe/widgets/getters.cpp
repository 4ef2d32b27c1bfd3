#include "runtime/probe/widgets/getters.h"

#include <QCalendarWidget>
#include <QCheckBox>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSplitter>
#include <QStatusBar>
#include <QTabBar>
#include <QTabWidget>
#include <QTableWidget>
#include <QTextDocument>
#include <QTextEdit>
#include <QToolBox>
#include <QTreeWidget>

namespace uit::probe::widgets {
namespace {

template <class Result>
QVariant asResult(const Result& result) {
  return QVariant::fromValue(result);
}

// An item is no value, and reads as its text.
QVariant asResult(QListWidgetItem* item) { return item ? item->text() : QString(); }
QVariant asResult(QTableWidgetItem* item) { return item ? item->text() : QString(); }
QVariant asResult(QTreeWidgetItem* item) { return item ? item->text(0) : QString(); }

struct GetterTable {
  // Does nothing if the object is of another class.
  template <class Class, class Result, std::same_as<int>... Parameters>
  void add(const char* name, Result (Class::*method)(Parameters...) const) const {
    const Class* self = qobject_cast<Class*>(object);
    if (!self) return;
    const auto call = [=]<std::size_t... position>([[maybe_unused]] const QList<int>& numbers,
                                                   std::index_sequence<position...>) {
      return asResult((self->*method)(numbers[position]...));
    };
    getters.insert(name, {sizeof...(Parameters), [=](const QList<int>& numbers) {
                            return call(numbers, std::index_sequence_for<Parameters...>());
                          }});
  }

  QObject* object;
  Getters& getters;
};

void addViewGetters(const GetterTable& table) {
  table.add("isWindow", &QWidget::isWindow);
  table.add("isHidden", &QWidget::isHidden);
  table.add("currentIndex", &QAbstractItemView::currentIndex);
  table.add("rootIndex", &QAbstractItemView::rootIndex);
  table.add("model", &QAbstractItemView::model);
  table.add("selectionModel", &QAbstractItemView::selectionModel);
  table.add("isRowHidden", &QListView::isRowHidden);
  table.add("currentItem", &QListWidget::currentItem);
  table.add("isRowHidden", &QTableView::isRowHidden);
  table.add("isColumnHidden", &QTableView::isColumnHidden);
  table.add("columnWidth", &QTableView::columnWidth);
  table.add("rowHeight", &QTableView::rowHeight);
  table.add("rowSpan", &QTableView::rowSpan);
  table.add("columnSpan", &QTableView::columnSpan);
  table.add("currentRow", &QTableWidget::currentRow);
  table.add("currentColumn", &QTableWidget::currentColumn);
  table.add("currentItem", &QTableWidget::currentItem);
  table.add("visualRow", &QTableWidget::visualRow);
  table.add("visualColumn", &QTableWidget::visualColumn);
  table.add("isColumnHidden", &QTreeView::isColumnHidden);
  table.add("columnWidth", &QTreeView::columnWidth);
  table.add("currentColumn", &QTreeWidget::currentColumn);
  table.add("sortColumn", &QTreeWidget::sortColumn);
  table.add("currentItem", &QTreeWidget::currentItem);
  table.add("count", &QHeaderView::count);
  table.add("length", &QHeaderView::length);
  table.add("sectionSize", &QHeaderView::sectionSize);
  table.add("isSectionHidden", &QHeaderView::isSectionHidden);
  table.add("hiddenSectionCount", &QHeaderView::hiddenSectionCount);
  table.add("sortIndicatorSection", &QHeaderView::sortIndicatorSection);
  table.add("sortIndicatorOrder", &QHeaderView::sortIndicatorOrder);
  table.add("logicalIndex", &QHeaderView::logicalIndex);
  table.add("visualIndex", &QHeaderView::visualIndex);
}

void addControlGetters(const GetterTable& table) {
  table.add("itemText", &QComboBox::itemText);
  table.add("model", &QComboBox::model);
  table.add("tabText", &QTabWidget::tabText);
  table.add("tabToolTip", &QTabWidget::tabToolTip);
  table.add("isTabEnabled", &QTabWidget::isTabEnabled);
  table.add("isTabVisible", &QTabWidget::isTabVisible);
  table.add("tabText", &QTabBar::tabText);
  table.add("tabToolTip", &QTabBar::tabToolTip);
  table.add("isTabEnabled", &QTabBar::isTabEnabled);
  table.add("isTabVisible", &QTabBar::isTabVisible);
  table.add("itemText", &QToolBox::itemText);
  table.add("isItemEnabled", &QToolBox::isItemEnabled);
  table.add("count", &QSplitter::count);
  table.add("sizes", &QSplitter::sizes);
  table.add("checkState", &QCheckBox::checkState);
  table.add("selectionStart", &QLineEdit::selectionStart);
  table.add("selectionEnd", &QLineEdit::selectionEnd);
  table.add("selectionLength", &QLineEdit::selectionLength);
  table.add("toPlainText", &QTextEdit::toPlainText);
  table.add("toHtml", &QTextEdit::toHtml);
  table.add("canPaste", &QTextEdit::canPaste);
  table.add("fontFamily", &QTextEdit::fontFamily);
  table.add("fontPointSize", &QTextEdit::fontPointSize);
  table.add("fontWeight", &QTextEdit::fontWeight);
  table.add("fontItalic", &QTextEdit::fontItalic);
  table.add("fontUnderline", &QTextEdit::fontUnderline);
  table.add("textColor", &QTextEdit::textColor);
  table.add("toPlainText", &QPlainTextEdit::toPlainText);
  table.add("canPaste", &QPlainTextEdit::canPaste);
  table.add("toPlainText", &QTextDocument::toPlainText);
  table.add("toHtml", &QTextDocument::toHtml);
  table.add("isEmpty", &QTextDocument::isEmpty);
  table.add("characterCount", &QTextDocument::characterCount);
  table.add("lineCount", &QTextDocument::lineCount);
  table.add("isUndoAvailable", &QTextDocument::isUndoAvailable);
  table.add("isRedoAvailable", &QTextDocument::isRedoAvailable);
  table.add("availableUndoSteps", &QTextDocument::availableUndoSteps);
  table.add("availableRedoSteps", &QTextDocument::availableRedoSteps);
  table.add("currentMessage", &QStatusBar::currentMessage);
  table.add("monthShown", &QCalendarWidget::monthShown);
  table.add("yearShown", &QCalendarWidget::yearShown);
}

}  // namespace

void addPlainGetters(QObject* object, Getters& getters) {
  const GetterTable table{object, getters};
  addViewGetters(table);
  addControlGetters(table);
}

}  // namespace uit::probe::widgets
