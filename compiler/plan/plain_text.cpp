#include "compiler/plan/plain_text.h"

namespace uit::plan {

std::size_t insertionLength(std::string_view text) {
  for (const std::string_view folder : {"{scratch}", "{home}", "{here}"}) {
    if (text.starts_with(folder)) return folder.size();
  }
  for (const std::string_view call : {"{env(\"", "{secret(\""}) {
    if (!text.starts_with(call)) continue;
    const std::size_t nameEnd = text.find_first_of("\"\\{\r\n", call.size());
    if (nameEnd != std::string_view::npos && text.substr(nameEnd).starts_with("\")}")) return nameEnd + 3;
  }
  return 0;
}

}  // namespace uit::plan
