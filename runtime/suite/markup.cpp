#include "runtime/suite/markup.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

namespace uit::suite {
namespace {

std::string asValidUtf8(const std::string& bytes) {
  if (std::all_of(bytes.begin(), bytes.end(), [](char byte) { return (byte & 0x80) == 0; })) return bytes;
  return nlohmann::json::parse(nlohmann::json(bytes).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
}

}  // namespace

std::string withVisibleControls(std::string_view text) {
  std::string visible;
  for (const char c : text) {
    if (static_cast<unsigned char>(c) < 0x20 && c != '\n' && c != '\t') {
      visible.append("\xE2\x90") += static_cast<char>(0x80 + c);
    } else {
      visible += c;
    }
  }
  return visible;
}

std::string escaped(std::string_view text) {
  std::string markup;
  for (const char c : asValidUtf8(withVisibleControls(text))) {
    switch (c) {
      case '&': markup += "&amp;"; break;
      case '<': markup += "&lt;"; break;
      case '>': markup += "&gt;"; break;
      case '"': markup += "&quot;"; break;
      case '\n': markup += "&#10;"; break;
      case '\t': markup += "&#9;"; break;
      default: markup += c;
    }
    // Nor can XML hold U+FFFE and U+FFFF.
    if (markup.ends_with("\xEF\xBF\xBE") || markup.ends_with("\xEF\xBF\xBF")) markup.back() = '\xBD';
  }
  return markup;
}

std::string urlOf(const std::string& path) {
  std::string url;
  for (const unsigned char c : path) {
    const bool plain = std::isalnum(c) != 0 || c == '.' || c == '-' || c == '_' || (c == '/' && !url.ends_with('/'));
    url += plain ? std::string(1, c) : fmt::format("%{:02X}", c);
  }
  return url;
}

}  // namespace uit::suite
