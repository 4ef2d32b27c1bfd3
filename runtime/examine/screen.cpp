#include <algorithm>
#include <sstream>

#include "runtime/driver/waiting.h"
#include "runtime/examine/examine.h"

namespace uit {
namespace {

using namespace std::chrono_literals;

// Many apps fill their window, or open a dialog, from a timer just after they start.
constexpr Duration quietTime = 150ms;
// Some apps never stop changing.
constexpr Duration longestSettling = 2s;

// A line of the tree without its indentation and its comment.
std::string targetOfLine(const std::string& line) {
  std::string target;
  bool quoted = false;
  for (std::size_t at = line.find_first_not_of(' '); at < line.size() && (quoted || line[at] != '#'); ++at) {
    if (line[at] == '"') quoted = !quoted;
    if (line[at] == '\\') target += line[at++];
    target += line[at];
  }
  return target.substr(0, target.find_last_not_of(' ') + 1);
}

}  // namespace

std::string awaitScreen(Driver& driver, Duration timeout) {
  const auto look = [&] { return driver.ask(wire::DescribeScreen{}, timeout); };
  std::string tree = look();
  for (const Deadline deadline = deadlineIn(timeout); tree.empty() && !hasPassed(deadline); tree = look()) {
    driver.awaitChange(quietTime);
  }
  for (const Deadline deadline = deadlineIn(longestSettling); !hasPassed(deadline);) {
    awaitUnlessInterrupted({}, deadlineIn(quietTime));
    if (const std::string before = std::exchange(tree, look()); before == tree) break;
  }
  return tree;
}

std::vector<std::string> targetsIn(const std::string& tree) {
  std::vector<std::string> targets;
  std::istringstream lines(tree);
  for (std::string line; std::getline(lines, line);) {
    if (std::string target = targetOfLine(line); !target.empty()) targets.push_back(std::move(target));
  }
  return targets;
}

std::string firstTestOf(const std::string& tree, const std::string& sandboxFolder) {
  constexpr std::size_t mostChecks = 3;
  std::string checks;
  std::size_t count = 0;
  for (const std::string& target : targetsIn(tree)) {
    if (count == mostChecks) break;
    const auto starts = {"window \"", "dialog \"",   "button \"", "field \"",
                         "tab \"",    "checkbox \"", "combo \"",  "menuitem \""};
    const bool named =
        std::any_of(starts.begin(), starts.end(), [&](const char* start) { return target.starts_with(start); });
    // A name with a digit or a path may be another one tomorrow.
    if (!named || target.find_first_of("0123456789") != std::string::npos ||
        target.find(sandboxFolder) != std::string::npos)
      continue;
    checks += "  check " + target + " exists\n";
    ++count;
  }
  if (checks.empty()) checks = tree.empty() ? "  Start the app\n" : "  check the element exists\n";
  return "# `uit inspect` lists what a step can name, and `uit vocabulary list` the sentences.\n\ntest \"The app "
         "starts\"\n" +
         checks + "end\n";
}

}  // namespace uit
