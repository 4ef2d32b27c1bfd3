#include "runtime/driver/dates.h"

#include <uit/failure.h>

#include <algorithm>
#include <chrono>
#include <string_view>

namespace uit {
namespace {

class DateReader {
 public:
  explicit DateReader(const std::string& text) : text_(text), rest_(text) {}

  Duration read() {
    using namespace std::chrono;
    const int years = number(2099);
    const int months = numberAfter('-', 12);
    const year_month_day day = year(years) / months / numberAfter('-', 31);
    seconds date = sys_days(day).time_since_epoch();
    if (take('T') || (!rest_.empty() && !offsetIsNext())) {
      date += hours(number(23));
      date += minutes(numberAfter(':', 59));
      if (take(':')) date += seconds(number(61));
    }
    if (!rest_.empty()) date -= offset();
    expect(rest_.empty() && day.ok() && date >= seconds(0));
    return date;
  }

 private:
  void expect(bool holds) const {
    if (holds) return;
    throw Failure(Reason::BadInput, spellText(text_) + " is not a date from 1970 to 2099",
                  {R"(write it like "2030-01-31", "2030-01-31 23:59" or "2030-01-31T23:59:30+01:00")"});
  }

  void skipSpaces() { rest_.remove_prefix(std::min(rest_.find_first_not_of(" \t\n\v\f\r"), rest_.size())); }
  bool digitIsNext() const { return !rest_.empty() && rest_.front() >= '0' && rest_.front() <= '9'; }

  bool offsetIsNext() const {
    DateReader ahead = *this;
    ahead.skipSpaces();
    return !ahead.digitIsNext();
  }

  bool take(char wanted) {
    if (!rest_.starts_with(wanted)) return false;
    rest_.remove_prefix(1);
    return true;
  }

  int digit() {
    expect(digitIsNext());
    const int value = rest_.front() - '0';
    rest_.remove_prefix(1);
    return value;
  }

  int number(int greatest) {
    skipSpaces();
    int value = digit();
    for (int more = greatest / 10; more > 0 && digitIsNext() && value * 10 <= greatest; more /= 10)
      value = value * 10 + digit();
    expect(value <= greatest);
    return value;
  }

  int numberAfter(char mark, int greatest) {
    expect(take(mark));
    return number(greatest);
  }

  int twoDigits() {
    const int tens = digit();
    return tens * 10 + digit();
  }

  std::chrono::minutes offset() {
    skipSpaces();
    if (take('Z')) return {};
    const bool isWest = take('-');
    expect(isWest || take('+'));
    const int hours = twoDigits();
    const int minutes = take(':') || !rest_.empty() ? twoDigits() : 0;
    expect(minutes < 60);
    return std::chrono::minutes(hours * 60 + minutes) * (isWest ? -1 : 1);
  }

  const std::string& text_;
  std::string_view rest_;
};

}  // namespace

Duration dateIn(const std::string& text) { return DateReader(text).read(); }

}  // namespace uit
