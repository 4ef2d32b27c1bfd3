// A calendar is a list of days, each named by its ISO date.
#include <QCalendarWidget>
#include <QTableView>

#include "runtime/probe/core/query.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

constexpr int daysInWeek = 7;
constexpr int daysOnPage = 6 * daysInWeek;

QTableView* gridOf(const QCalendarWidget& calendar) { return calendar.findChild<QTableView*>(); }

// The names of the weekdays and the numbers of the weeks are cells too.
QModelIndex cellOnPage(const QCalendarWidget& calendar, int position) {
  const int top = calendar.horizontalHeaderFormat() == QCalendarWidget::NoHorizontalHeader ? 0 : 1;
  const int left = calendar.verticalHeaderFormat() == QCalendarWidget::NoVerticalHeader ? 0 : 1;
  return gridOf(calendar)->model()->index(top + position / daysInWeek, left + position % daysInWeek);
}

QDate dayOfShownMonth(const QCalendarWidget& calendar, int day) {
  return {calendar.yearShown(), calendar.monthShown(), day, calendar.calendar()};
}

QDate firstOnPage(const QCalendarWidget& calendar) {
  int before = 0;
  while (before < daysInWeek && cellOnPage(calendar, before).data().toInt() != 1) ++before;
  return dayOfShownMonth(calendar, 1).addDays(-before);
}

class Day : public Part, public TakesClicks {
 public:
  Day(const ElementPtr& owner, QDate date) : Part(owner, Role::Item), date_(date) {}
  Identity identity() const override { return {object(), Role::Item, date_.toJulianDay()}; }
  std::vector<TargetPart> descriptions() const override { return {{.role = role, .path = {title().toStdString()}}}; }
  QString title() const override { return date_.toString(Qt::ISODate); }
  std::optional<bool> state(State state) const override {
    if (state == State::Enabled)
      return owner->isIn(state) && date_ >= calendar().minimumDate() && date_ <= calendar().maximumDate();
    if (state != State::Selected || calendar().selectionMode() == QCalendarWidget::NoSelection) return std::nullopt;
    return calendar().selectedDate() == date_;
  }
  QRect rect() const override { return Widget::onScreen(gridOf(calendar())->viewport(), placeInGrid()); }
  bool reveal(Aim /*aim*/) override {
    const bool turns = placeInGrid().isEmpty();
    if (turns) calendar().setCurrentPage(date_.year(calendar().calendar()), date_.month(calendar().calendar()));
    return Widget::bringIntoView(gridOf(calendar())->viewport(), placeInGrid()) || turns;
  }
  void click() override {
    reveal(Aim::Body);
    Widget(gridOf(calendar())).sendClick(rect().center());
  }

 private:
  QCalendarWidget& calendar() const { return *static_cast<QCalendarWidget*>(object()); }
  // Empty while another month shows.
  QRect placeInGrid() const {
    const qint64 position = firstOnPage(calendar()).daysTo(date_);
    if (position < 0 || position >= daysOnPage) return {};
    return gridOf(calendar())->visualRect(cellOnPage(calendar(), static_cast<int>(position)));
  }

  QDate date_;
};

class Calendar : public WidgetOf<QCalendarWidget>, public HasText, public HasRows {
 public:
  explicit Calendar(QCalendarWidget* calendar) : WidgetOf(calendar, Role::List) {}
  void findParts(const Query& query, Elements& found) override {
    if (query.role != Role::Item || query.path.size() > 1) return;
    if (!query.isForOneText()) {
      for (const ElementPtr& day : daysShown()) {
        if (query.accepts(day->title())) found.push_back(day);
      }
      return;
    }
    const QString& name = query.path.first().text();
    QDate date = QDate::fromString(name, u"yyyy-MM-dd");
    // A bare number elsewhere on the screen is more likely meant than a day.
    if (!date.isValid() && query.direct) date = dayOfShownMonth(*self(), name.toInt());
    if (date.isValid()) found.push_back(std::make_shared<Day>(shared_from_this(), date));
  }
  QString text() const override { return self()->selectedDate().toString(Qt::ISODate); }
  QList<Entry> entries() override {
    QList<Entry> all;
    for (const ElementPtr& day : daysShown()) all.append({day->title(), day->isIn(State::Selected)});
    return all;
  }
  Hit hitAt(QPoint point) const override {
    const Hit hit = Widget::hitAt(point);
    return hit.taker == gridOf(*self())->viewport() ? Hit{Hit::Own, hit.taker} : hit;
  }

 protected:
  bool isInnerPart(const QWidget* child) const override { return child == gridOf(*self()); }

 private:
  Elements daysShown() {
    const QDate first = firstOnPage(*self());
    Elements days;
    for (int position = 0; position < daysOnPage; ++position)
      days.push_back(std::make_shared<Day>(shared_from_this(), first.addDays(position)));
    return days;
  }
};

}  // namespace

void addCalendarAdapters(Adapters& adapters) { addAdapter<Calendar>(adapters); }

}  // namespace uit::probe::widgets
