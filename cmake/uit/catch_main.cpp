// The main() of the programs that uit_add_tests() builds. It is Catch2's, and can also list the test cases for CTest
// and run one of them by its exact name.
#ifdef UIT_CATCH2_V2
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#else
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#include <catch2/reporters/catch_reporter_event_listener.hpp>
#include <catch2/reporters/catch_reporter_registrars.hpp>
#endif

#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

namespace {

constexpr std::string_view testFlag = "--uit-test=";
constexpr const char* chosenTag = "uit-chosen-by-name";
// Catch2's own status for a skip is 4, which is also that of four failed assertions.
constexpr int skippedStatus = 77;
bool onlySkipped = false;

#ifdef UIT_CATCH2_V2

const Catch::TestCaseInfo& infoOf(const Catch::TestCase& test) { return test; }
std::string textOf(const std::string& tag) { return tag; }
void choose(Catch::TestCaseInfo& test) { test.lcaseTags.emplace_back(chosenTag); }

#else

const Catch::TestCaseInfo& infoOf(const Catch::TestCaseHandle& test) { return test.getTestCaseInfo(); }
std::string textOf(const Catch::Tag& tag) { return std::string(tag.original); }
void choose(Catch::TestCaseInfo& test) { test.tags.emplace_back(chosenTag); }

// SKIP() came with Catch2 3.3.
template <class Counts>
bool skippedAndNeverFailed(const Counts& testCases) {
  if constexpr (requires { testCases.skipped; }) return testCases.skipped > 0 && testCases.failed == 0;
  return false;
}

struct SkipListener : Catch::EventListenerBase {
  using EventListenerBase::EventListenerBase;
  void testRunEnded(const Catch::TestRunStats& run) override {
    onlySkipped = skippedAndNeverFailed(run.totals.testCases);
  }
};
CATCH_REGISTER_LISTENER(SkipListener)

#endif

const auto& allTestCases() { return Catch::getRegistryHub().getTestCaseRegistry().getAllTests(); }

// A CMake bracket argument, in which nothing is special.
std::string bracketed(const std::string& text) {
  std::string equals = "=";
  while ((text + "]").find("]" + equals + "]") != std::string::npos) equals += '=';
  return " [" + equals + "[" + text + "]" + equals + "]";
}

// Each generated test has one, by which it can be picked on Catch2's command line.
bool isDigestTag(std::string_view tag) {
  return tag.starts_with("uit-") && tag.size() == 20 && tag.find_first_not_of("0123456789abcdef", 4) == tag.npos;
}

// The command is the program, after its emulator if it has one.
bool writeCTestList(const std::string& path, const std::vector<std::string>& command) {
  std::string program;
  for (const std::string& word : command) program += bracketed(word);
  std::ofstream list(path);
  for (const auto& each : allTestCases()) {
    const Catch::TestCaseInfo& test = infoOf(each);
    std::string labels;
    for (const auto& tag : test.tags) {
      const std::string text = textOf(tag);
      if (text != "." && !text.starts_with('!') && !isDigestTag(text)) labels += (labels.empty() ? "" : ";") + text;
    }
    list << "add_test(" << bracketed(test.name) << program << bracketed(std::string(testFlag) + test.name)
         << ")\nset_tests_properties(" << bracketed(test.name) << " PROPERTIES DISABLED "
         << (test.isHidden() ? "TRUE" : "FALSE") << " SKIP_RETURN_CODE " << skippedStatus << " LABELS"
         << bracketed(labels) << ")\n";
  }
  return static_cast<bool>(list.flush());
}

// Catch2 would read the name as a flag or as a pattern, in any letter case. So the test gets a tag, and that is named.
int runByName(std::string_view name, std::vector<const char*> arguments) {
  bool found = false;
  for (const auto& each : allTestCases()) {
    if (infoOf(each).name != name) continue;
    choose(const_cast<Catch::TestCaseInfo&>(infoOf(each)));
    found = true;
  }
  if (!found) {
    std::cerr << "no test case is named " << name << "\n";
    return 1;
  }
  const std::string pattern = std::string("[") + chosenTag + "]";
  arguments[1] = pattern.c_str();
  const int status = Catch::Session().run(static_cast<int>(arguments.size()), arguments.data());
  if (onlySkipped) return skippedStatus;
  return status == 0 ? 0 : 1;
}

}  // namespace

int main(int count, char** arguments) {
  const std::string_view first = count > 1 ? arguments[1] : "";
  if (count >= 4 && first == "--write-ctest-list")
    return writeCTestList(arguments[2], {arguments + 3, arguments + count}) ? 0 : 1;
  if (first.starts_with(testFlag)) return runByName(first.substr(testFlag.size()), {arguments, arguments + count});
  return Catch::Session().run(count, arguments);
}
