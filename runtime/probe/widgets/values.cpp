// Spinboxes, sliders and progress bars.

#include <QDoubleSpinBox>
#include <QLineEdit>
#include <QProgressBar>
#include <QSlider>
#include <QStyleOptionSlider>

#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

QString spellNumber(double number) { return QString::number(number, 'f', QLocale::FloatingPointShortest); }

// Also the editors of dates and times, which hold no number.
class SpinBox : public WidgetOf<QAbstractSpinBox>,
                public HasText,
                public HasRange,
                public SetsNumber,
                public EditsText {
 public:
  explicit SpinBox(QAbstractSpinBox* box) : WidgetOf(box, Role::Spinbox) {}

  QString text() const override { return self()->text(); }
  QString value() const override { return hasRange() ? spellNumber(self()->property("value").toDouble()) : text(); }
  std::optional<bool> state(State state) const override {
    return state == State::Readonly ? self()->isReadOnly() : Widget::state(state);
  }
  bool hasRange() const override { return qobject_cast<QSpinBox*>(self()) || qobject_cast<QDoubleSpinBox*>(self()); }
  Range range() const override {
    return {self()->property("minimum").toDouble(), self()->property("maximum").toDouble()};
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
    hasRange() ? self()->selectAll() : edit()->selectAll();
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

struct SliderOption : QSlider {
  static QStyleOptionSlider of(const QSlider& slider) {
    QStyleOptionSlider option;
    (slider.*&SliderOption::initStyleOption)(&option);
    return option;
  }
};

class Slider : public WidgetOf<QAbstractSlider>, public HasText, public HasRange, public SetsNumber {
 public:
  explicit Slider(QAbstractSlider* slider) : WidgetOf(slider, Role::Slider) {}

  QString text() const override { return QString::number(self()->value()); }
  Range range() const override { return {1.0 * self()->minimum(), 1.0 * self()->maximum()}; }
  // No pixel need stand for the value, so the handle is taken, moved and let go without the pointer.
  void setNumber(double number) override {
    const QPointer<QAbstractSlider> slider = self();
    slider->setSliderDown(true);
    if (slider) slider->setSliderPosition(qRound(number));
    if (slider) slider->setSliderDown(false);
  }

 protected:
  QRect localArea(Aim aim) const override {
    const auto* slider = qobject_cast<QSlider*>(self());
    if (aim != Aim::Handle || !slider) return Widget::localArea(aim);
    const QStyleOptionSlider option = SliderOption::of(*slider);
    return slider->style()->subControlRect(QStyle::CC_Slider, &option, QStyle::SC_SliderHandle, slider);
  }
};

class ProgressBar : public WidgetOf<QProgressBar>, public HasText, public HasRange {
 public:
  explicit ProgressBar(QProgressBar* bar) : WidgetOf(bar, Role::Progress) {}

  QString text() const override { return self()->text(); }
  QString value() const override { return QString::number(self()->value()); }
  Range range() const override { return {1.0 * self()->minimum(), 1.0 * self()->maximum()}; }
};

}  // namespace

void addValueAdapters(Adapters& adapters) {
  addAdapter<SpinBox>(adapters);
  addAdapter<Slider>(adapters);
  addAdapter<ProgressBar>(adapters);
}

}  // namespace uit::probe::widgets
