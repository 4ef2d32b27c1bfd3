// The main() of the programs that uit_add_tests() builds. It is Catch2's, and can also list the test cases for CTest.
#ifdef UIT_CATCH2_V2
#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>
#else
#include <catch2/catch_session.hpp>
#include <catch2/catch_test_case_info.hpp>
#include <catch2/interfaces/catch_interfaces_registry_hub.hpp>
#include <catch2/interfaces/catch_interfaces_testcase.hpp>
#endif

#include <filesystem>
#include <fstream>
#include <string>
#include <vector>

namespace {

struct Listed {
  std::string name;
  std::vector<std::string> tags;
};

std::vector<Listed> listTestCases() {
  std::vector<Listed> all;
#ifdef UIT_CATCH2_V2
  for (const auto& test : Catch::getRegistryHub().getTestCaseRegistry().getAllTests())
    all.push_back({test.name, test.tags});
#else
  for (const auto& handle : Catch::getRegistryHub().getTestCaseRegistry().getAllTests()) {
    const auto& test = handle.getTestCaseInfo();
    all.push_back({test.name, {}});
    for (const auto& tag : test.tags) all.back().tags.emplace_back(tag.original);
  }
#endif
  return all;
}

// A CMake bracket argument, in which nothing is special.
std::string bracketed(const std::string& text) {
  std::string equals = "=";
  while ((text + "]").find("]" + equals + "]") != std::string::npos) equals += '=';
  return " [" + equals + "[" + text + "]" + equals + "]";
}

std::string patternForName(const std::string& name) {
  std::string pattern;
  for (const char c : name)
    pattern += std::string(std::string_view("\\,[]*~\"").find(c) == std::string_view::npos ? "" : "\\") + c;
  return pattern;
}

bool writeCTestList(const std::string& path) {
  const std::string program = std::filesystem::canonical("/proc/self/exe");
  std::ofstream list(path);
  for (const Listed& test : listTestCases()) {
    std::string pattern = patternForName(test.name);
    std::string labels;
    bool hidden = false;
    for (const std::string& tag : test.tags) {
      hidden = hidden || tag == ".";
      if (tag.starts_with("uit-") && tag.size() == 20) {
        pattern = "[" + tag + "]";
      } else if (tag != "." && !tag.starts_with('!')) {
        labels += (labels.empty() ? "" : ";") + tag;
      }
    }
    // Catch2 3 fails by itself when no test matches.
#ifdef UIT_CATCH2_V2
    const char* strictness = " --warn NoTests";
#else
    const char* strictness = "";
#endif
    list << "add_test(" << bracketed(test.name) << bracketed(program) << bracketed(pattern) << strictness << ")\n";
    list << "set_tests_properties(" << bracketed(test.name) << " PROPERTIES DISABLED " << (hidden ? "TRUE" : "FALSE")
         << " LABELS" << bracketed(labels) << ")\n";
  }
  return static_cast<bool>(list.flush());
}

}  // namespace

int main(int count, char** arguments) {
  if (count == 3 && std::string(arguments[1]) == "--write-ctest-list") return writeCTestList(arguments[2]) ? 0 : 1;
  return Catch::Session().run(count, arguments);
}
