#include "tools/uit/input_lines.h"

#include "common/system/channel.h"
#include "runtime/driver/waiting.h"
#include "workbench/console.h"

namespace uit::cli {

std::optional<std::string> nextInputLine() {
  // It outlives one shell: under `uit run --pause`, what follows a `:quit` is for the next.
  static LineBuffer buffer;
  for (;;) {
    if (std::optional<std::string> line = buffer.takeLine(workbench::typedLimit)) return line;
    awaitUnlessInterrupted({standardInput()}, Deadline::max());
    if (readStandardInput(buffer) != Received::End) continue;
    if (buffer.waiting().empty()) return std::nullopt;
    buffer.append("\n");
  }
}

}  // namespace uit::cli
