// The steps that a person has taken, which go to the driver as notices.
#pragma once

#include <uit/value.h>

#include "runtime/probe/recorder/named_element.h"

namespace uit::probe::recorder {

// Each is a verb and then its arguments. The first is the one that is saved.
using Readings = List;

// One for each way to name the element, which comes after `before` and ahead of `after`.
Readings readingsOf(const char* verb, const List& before, const NamedElement& named, const List& after = {});
// Under `--language`, with the source texts of the names in them.
Readings inSourceLanguage(Readings readings);
Readings operator+(Readings first, const Readings& second);

class Journal {
 public:
  struct Written {
    Int serial = 0;
    std::string verb;
    NamedElement named;
    Readings readings;
  };

  // Whether it opens or closes, what was written can no longer be replaced.
  void setOpen(bool open);
  bool isOpen() const { return isOpen_; }

  // The step takes the place of the last `replaced` ones. With no readings, those are just taken back.
  void write(const Readings& readings, const NamedElement& named = {}, std::size_t replaced = 0);
  // Gives the last step more readings.
  void addReadings(const Readings& more);
  void offerChecks(const Readings& checks, QPoint click);
  // From now on a click is saved as a tap, or no longer.
  void setByFinger(bool byFinger) { byFinger_ = byFinger; }

  // Null if the last step has another verb.
  const Written* last(std::initializer_list<std::string_view> verbs) const;
  // How many of the last steps did one of these things to the element.
  std::size_t countLast(std::initializer_list<std::string_view> verbs, const Element& element) const;

 private:
  bool isOpen_ = false;
  bool byFinger_ = false;
  std::vector<Written> written_;
  Int serial_ = 0;
};

}  // namespace uit::probe::recorder
