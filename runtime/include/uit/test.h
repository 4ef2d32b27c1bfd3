// A uit test as a Catch2 test case, for Catch2 2 and 3:
//
//   TEST_CASE("The cart adds up") {
//     uit::runTest([](uit::Client& ui) {
//       order_desk::addToCart(ui, {.product = "Gel pen, black"});
//       REQUIRE(order_desk::cartTotalIs(ui, {.total = "€1.44"}));
//     });
//   }
#pragma once

#if __has_include(<catch2/catch_test_macros.hpp>) && !defined(UIT_CATCH2_V2)
#include <catch2/catch_test_macros.hpp>
#else
#include <catch2/catch.hpp>
#endif
#include <uit/steps.h>

namespace uit {

enum class Expect { Pass, Failure };

struct TestSetup {
  TestSetup expectingFailure() const {
    TestSetup setup = *this;
    setup.expect = Expect::Failure;
    return setup;
  }

  Settings settings = {};
  void (*beforeEach)(Client& ui) = nullptr;
  void (*afterEach)(Client& ui) = nullptr;
  Expect expect = Expect::Pass;
  // Runs once in a program, with an app of its own. Each test starts with the home and scratch folders that it left.
  void (*beforeAll)(Client& ui) = nullptr;
};

// A step that fails ends the body, and fails the test case at the step's line.
inline void runTest(const TestSetup& setup, void (*body)(Client& ui), const char* file = __builtin_FILE(),
                    int line = __builtin_LINE()) {
  const Finding finding = playTest(setup.settings, {setup.beforeEach, body, setup.afterEach, setup.beforeAll},
                                   setup.expect == Expect::Failure, {"", file, line});
  // Not FAIL(), which could only name this line.
  Catch::AssertionHandler handler("uit::runTest",
                                  Catch::SourceLineInfo(finding.file, static_cast<std::size_t>(finding.line)),
                                  Catch::StringRef(), Catch::ResultDisposition::Normal);
  if (finding.passed && *finding.text != '\0') WARN(finding.text);
  handler.handleMessage(finding.passed ? Catch::ResultWas::Ok : Catch::ResultWas::ExplicitFailure,
                        std::string(finding.text));
  handler.complete();
}

inline void runTest(void (*body)(Client& ui), const char* file = __builtin_FILE(), int line = __builtin_LINE()) {
  runTest({}, body, file, line);
}

}  // namespace uit
