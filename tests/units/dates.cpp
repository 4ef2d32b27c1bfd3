#include "runtime/driver/dates.h"

#include <uit/failure.h>

#include "tests/units/catch.h"

namespace uit {

TEST_CASE("a date may have a time and an offset", "[dates]") {
  using std::chrono::seconds;
  constexpr seconds day(1896048000);
  CHECK(dateIn("1970-01-01") == seconds(0));
  CHECK(dateIn("2030-01-31") == day);
  CHECK(dateIn("2030-1-31 7:05") == day + seconds(25500));
  CHECK(dateIn("2030-01-31T23:59:30Z") == day + seconds(86370));
  CHECK(dateIn("2030-01-31T23:59:30+01:00") == day + seconds(82770));
  CHECK(dateIn("2030-01-31 00:00 -0130") == day + seconds(5400));
  CHECK(dateIn("2030-01-31 +02") == day - seconds(7200));
}

TEST_CASE("anything else is no date", "[dates]") {
  for (const char* text :
       {"", "2030", "2031-02-29", "2030-13-01", "1969-12-31", "2100-01-01", "2030-01-31 24:00", "2030-01-31 12",
        "2030-01-31T", "2030-01-31 12:00+1", "2030-01-31 12:00+01:", "2030-01-31 12:00+01:60", "2030-01-31x"}) {
    INFO(text);
    CHECK_THROWS_AS(dateIn(text), Failure);
  }
}

}  // namespace uit
