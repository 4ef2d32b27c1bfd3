#include "common/pattern/pattern.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

#include <algorithm>
#include <array>

namespace uit {
namespace {

PCRE2_SPTR unitsOf(std::string_view text) { return reinterpret_cast<PCRE2_SPTR>(text.empty() ? "" : text.data()); }

}  // namespace

Pattern::Pattern(std::string_view source) {
  int error = 0;
  PCRE2_SIZE offset = 0;
  // What an app prints need not be valid UTF-8.
  code_.reset(pcre2_compile(unitsOf(source), source.size(), PCRE2_UTF | PCRE2_UCP | PCRE2_MATCH_INVALID_UTF, &error,
                            &offset, nullptr),
              pcre2_code_free);
  if (code_) return;
  std::array<PCRE2_UCHAR, 256> message{};
  pcre2_get_error_message(error, message.data(), message.size());
  const auto startsCharacter = [](char byte) { return (byte & 0xC0) != 0x80; };
  fault_ = std::string(reinterpret_cast<const char*>(message.data())) + ", after " +
           std::to_string(std::ranges::count_if(source.substr(0, offset), startsCharacter)) + " characters";
}

Pattern::Search Pattern::searchIn(std::string_view text) const {
  if (!code_) return Search::GaveUp;
  pcre2_match_data* match = pcre2_match_data_create(1, nullptr);
  const int result = pcre2_match(code_.get(), unitsOf(text), text.size(), 0, 0, match, nullptr);
  pcre2_match_data_free(match);
  if (result >= 0) return Search::Found;
  return result == PCRE2_ERROR_NOMATCH ? Search::NotFound : Search::GaveUp;
}

}  // namespace uit
