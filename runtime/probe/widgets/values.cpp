// Combos, spinboxes, sliders and progress bars.
#include <QAbstractItemView>
#include <QComboBox>

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QListView>
#include <QProgressBar>
#include <QSlider>
#include <QStyleOptionComboBox>

#include "runtime/probe/core/model_view.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

QString spellNumber(double number) { return QString::number(number, 'f', QLocale::FloatingPointShortest); }

// It is there to be found while the combo is closed, and on screen once that is open.
class ComboItem : public Part {
 public:
  ComboItem(const ElementPtr& owner, const QModelIndex& index) : Part(owner, Role::Item), index_(index) {}

  bool exists() const override { return Part::exists() && index_.isValid(); }
  Identity identity() const override { return {object(), Role::Item, index_.row()}; }
  QString title() const override { return combo()->itemText(index_.row()); }
  QString tooltip() const override { return index_.data(Qt::ToolTipRole).toString(); }
  std::optional<bool> state(State state) const override {
    if (state == State::Selected) return combo()->currentIndex() == index_.row();
    if (state == State::Checked && index_.data(Qt::CheckStateRole).isValid())
      return index_.data(Qt::CheckStateRole).toInt() == Qt::Checked;
    if (state == State::Enabled) return combo()->isEnabled() && index_.flags().testFlag(Qt::ItemIsEnabled);
    return std::nullopt;
  }
  QWindow* window() const override { return isOpen() ? view()->window()->windowHandle() : owner->window(); }
  QRect rect() const override {
    return isOpen() ? Widget::onScreen(view()->viewport(), view()->visualRect(index_)) : owner->rect();
  }
  QRect area(Aim /*aim*/) const override {
    if (!isOpen()) return {};
    // The list ignores a click too near to the one that opened it, which was on the arrow.
    QRect row = view()->visualRect(index_) & view()->viewport()->rect();
    row =
        QStyle::visualRect(combo()->layoutDirection(), row, QRect(row.topLeft(), QSize(row.width() / 3, row.height())));
    return Widget::clipped(view()->viewport(), row);
  }
  Hit hitAt(QPoint /*point*/) const override { return {Hit::Own}; }
  bool reveal(Aim /*aim*/) override {
    const QRect before = view()->visualRect(index_);
    if (isOpen()) view()->scrollTo(index_);
    return view()->visualRect(index_) != before;
  }
  void click() override {
    const QPointer<QComboBox> box = combo();
    const int row = index_.row();
    box->hidePopup();
    box->setCurrentIndex(row);
    if (box) Q_EMIT box->activated(row);
    if (box) Q_EMIT box->textActivated(box->itemText(row));
  }

 private:
  QComboBox* combo() const { return static_cast<QComboBox*>(object()); }
  QAbstractItemView* view() const { return combo()->view(); }
  bool isOpen() const { return view()->isVisible(); }

  QPersistentModelIndex index_;
};

class ComboBox : public WidgetOf<QComboBox> {
 public:
  explicit ComboBox(QComboBox* combo) : WidgetOf(combo, Role::Combo) {}

  QString placeholder() const override {
    return self()->lineEdit() && self()->placeholderText().isEmpty() ? self()->lineEdit()->placeholderText()
                                                                     : self()->placeholderText();
  }
  QString text() const override { return self()->currentText(); }
  std::optional<bool> state(State state) const override {
    if (state == State::Readonly) return !self()->isEditable() || self()->lineEdit()->isReadOnly();
    if (state == State::Expanded) return self()->view()->isVisible();
    return Widget::state(state);
  }
  std::optional<QList<Entry>> entries() override {
    QList<Entry> all;
    for (const int row : offeredRows()) all.append({self()->itemText(row), row == self()->currentIndex()});
    return all;
  }
  void findParts(const Query& query, Elements& found) override {
    if (!query.direct || query.role != Role::Item || query.path.size() > 1) return;
    QList<int> rows = offeredRows();
    if (!query.path.isEmpty()) {
      rows.removeIf([&](int row) { return !query.path.first().matchesText(self()->itemText(row)); });
      if (query.isForOneText())
        preferExact(rows, query.path.first().text(), [&](int row) { return self()->itemText(row); });
    }
    for (const int row : rows) found.push_back(std::make_shared<ComboItem>(shared_from_this(), indexOf(row)));
  }
  QObject* relatedObject(const QString& name) const override { return name == "model" ? self()->model() : nullptr; }
  void click() override { self()->showPopup(); }
  void selectAll() override {
    if (self()->lineEdit()) self()->lineEdit()->selectAll();
  }
  void setText(const QString& text) override { self()->setEditText(text); }
  bool hasCompletedInline() const override { return self()->lineEdit() && self()->lineEdit()->hasSelectedText(); }

 protected:
  QRect localArea(Aim aim) const override {
    if (aim == Aim::Text && self()->lineEdit()) return self()->lineEdit()->geometry();
    QStyleOptionComboBox option;
    option.initFrom(self());
    option.editable = self()->isEditable();
    const QRect arrow = self()->style()->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxArrow, self());
    return arrow.isEmpty() || (aim != Aim::Opener && self()->isEditable()) ? self()->rect() : arrow;
  }
  bool isInnerPart(const QWidget* /*child*/) const override { return true; }

 private:
  QModelIndex indexOf(int row) const {
    return self()->model()->index(row, self()->modelColumn(), self()->rootModelIndex());
  }

  QList<int> offeredRows() const {
    fetchAll(*self()->model(), self()->rootModelIndex());
    const auto* list = qobject_cast<QListView*>(self()->view());
    QList<int> rows;
    for (int row = 0; row < self()->count(); ++row) {
      const bool isSeparator = indexOf(row).data(Qt::AccessibleDescriptionRole).toString() == u"separator";
      if (!isSeparator && !(list && list->isRowHidden(row))) rows.append(row);
    }
    return rows;
  }
};

// Also the editors of dates and times, which hold no number.
class SpinBox : public WidgetOf<QAbstractSpinBox> {
 public:
  explicit SpinBox(QAbstractSpinBox* box) : WidgetOf(box, Role::Spinbox) {}

  QString text() const override { return self()->text(); }
  QString value() const override { return range() ? spellNumber(self()->property("value").toDouble()) : text(); }
  std::optional<bool> state(State state) const override {
    return state == State::Readonly ? self()->isReadOnly() : Widget::state(state);
  }
  std::optional<Range> range() const override {
    if (!qobject_cast<QSpinBox*>(self()) && !qobject_cast<QDoubleSpinBox*>(self())) return std::nullopt;
    return Range{self()->property("minimum").toDouble(), self()->property("maximum").toDouble()};
  }
  std::optional<QString> keysFor(double number) const override {
    QLocale locale = self()->locale();
    locale.setNumberOptions(QLocale::OmitGroupSeparator);
    const int decimals = self()->property("decimals").toInt();
    const QString digits = self()->property("cleanText").toString().remove(locale.groupSeparator());
    const bool isPlain = digits == locale.toString(self()->property("value").toDouble(), 'f', decimals);
    if (!isPlain || self()->property("displayIntegerBase").toInt() % 10 != 0 ||
        edit()->isReadOnly() != self()->isReadOnly())
      return std::nullopt;
    if (QString::number(number, 'f', decimals).toDouble() != number) return std::nullopt;
    return locale.toString(number, 'f', QLocale::FloatingPointShortest);
  }
  void setNumber(double number) override {
    if (self()->isReadOnly()) throw Failure(Reason::NotActionable, "the spinbox is read-only");
    focus();
    self()->setProperty("value", number);
  }
  bool takesTextByKeys() const override { return !self()->inherits("QDateTimeEdit"); }
  void selectAll() override { self()->selectAll(); }
  void setText(const QString& text) override {
    QString typed = text;
    int position = 0;
    if (!takesTextByKeys() && self()->validate(typed, position) != QValidator::Acceptable)
      throw Failure(Reason::NotActionable, "the editor takes a date or time in its range, written as " +
                                               self()->property("displayFormat").toString().toStdString());
    range() ? self()->selectAll() : edit()->selectAll();
    edit()->insert(text);
    commit();
  }
  void commit() override { self()->interpretText(); }

 protected:
  QRect localArea(Aim /*aim*/) const override { return edit()->geometry(); }
  bool isInnerPart(const QWidget* /*child*/) const override { return true; }

 private:
  QLineEdit* edit() const { return self()->findChild<QLineEdit*>(); }
};

class Slider : public WidgetOf<QAbstractSlider> {
 public:
  explicit Slider(QAbstractSlider* slider) : WidgetOf(slider, Role::Slider) {}

  QString text() const override { return QString::number(self()->value()); }
  std::optional<Range> range() const override { return Range{1.0 * self()->minimum(), 1.0 * self()->maximum()}; }
  // No pixel need stand for the value, so the handle is taken, moved and let go without the pointer.
  void setNumber(double number) override {
    const QPointer<QAbstractSlider> slider = self();
    slider->setSliderDown(true);
    if (slider) slider->setSliderPosition(qRound(number));
    if (slider) slider->setSliderDown(false);
  }
};

class ProgressBar : public WidgetOf<QProgressBar> {
 public:
  explicit ProgressBar(QProgressBar* bar) : WidgetOf(bar, Role::Progress) {}

  QString text() const override { return self()->text(); }
  QString value() const override { return QString::number(self()->value()); }
  std::optional<Range> range() const override { return Range{1.0 * self()->minimum(), 1.0 * self()->maximum()}; }
};

}  // namespace

void addValueAdapters(Adapters& adapters) {
  addAdapter<ComboBox>(adapters);
  addAdapter<SpinBox>(adapters);
  addAdapter<Slider>(adapters);
  addAdapter<ProgressBar>(adapters);
}

}  // namespace uit::probe::widgets
