// The lines at which a debugged test stops. Any thread may use this.
#pragma once

#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

namespace uit::dap {

inline constexpr std::size_t breakpointLimit = 10'000;

struct Breakpoint {
  int line = 0;
  // An expression that must be true for the test to stop. Empty if there is none.
  std::string condition;
  // Why no test can stop here. Empty if one can.
  std::string problem;
};

class Breakpoints {
 public:
  // Replaces the file's breakpoints. Gives them back, each moved down to the next statement of its test or step.
  std::vector<Breakpoint> set(const std::string& file, std::vector<Breakpoint> wanted);
  std::optional<Breakpoint> at(const std::string& file, int line);

 private:
  const std::string& realPathOf(const std::string& file);

  std::mutex mutex_;
  std::map<std::string, std::string> realPaths_;
  std::map<std::string, std::map<int, Breakpoint>> byFile_;
};

}  // namespace uit::dap
