// A PCRE2 regular expression over UTF-8 text.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct pcre2_real_code_8;

namespace uit {

class Pattern {
 public:
  explicit Pattern(std::string_view source);

  // Why the source is no regular expression, and where.
  const std::optional<std::string>& fault() const { return fault_; }

  // GaveUp: the pattern has a fault, or the search met one of PCRE2's limits.
  enum class Search { Found, NotFound, GaveUp };
  Search searchIn(std::string_view text) const;
  bool isFoundIn(std::string_view text) const { return searchIn(text) == Search::Found; }

 private:
  std::shared_ptr<pcre2_real_code_8> code_;
  std::optional<std::string> fault_;
};

}  // namespace uit
