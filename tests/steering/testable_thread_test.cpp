#include <uit/testable_thread.h>

#if __has_include(<catch2/catch_test_macros.hpp>)
#include <catch2/catch_test_macros.hpp>
#include <catch2/matchers/catch_matchers.hpp>
#else
#include <catch2/catch.hpp>
#endif

using uit::TestableThread;

TEST_CASE("Two threads are stepped into a lost update") {
  int balance = 0;
  const auto deposit = [&] {
    const int before = balance;
    UIT_BREAKPOINT("read");
    balance = before + 1;
  };
  TestableThread first(deposit);
  TestableThread second(deposit);
  first.goTo("read");
  second.go();
  CHECK(balance == 1);
  first.go();
  CHECK(balance == 1);
}

TEST_CASE("A thread that is never sent anywhere never starts") {
  bool started = false;
  {
    const TestableThread thread([&] { started = true; });
  }
  CHECK_FALSE(started);
}

TEST_CASE("Each goTo is the next arrival with those values") {
  int round = 0;
  TestableThread thread([&] {
    for (; round < 9; ++round) UIT_BREAKPOINT("round", {"round", round}, {"odd", round % 2 == 1}, {"who", "me"});
  });
  thread.goTo("round");
  thread.goTo("round");
  CHECK(round == 1);
  thread.goTo("round", {{"odd", true}, {"who", std::string("me")}});
  CHECK(round == 3);
  thread.goTo("round", {{"round", 7}});
  CHECK(round == 7);
}

TEST_CASE("A predicate is asked once for each arrival") {
  int round = 0;
  TestableThread thread([&] {
    for (; round < 9; ++round) UIT_BREAKPOINT("round", {"round", round}, {"who", "me"});
  });
  thread.goTo("round", [](const uit::BreakpointValues& values) { return values.number("round") > 2.5; });
  CHECK(round == 3);
  thread.goTo("round", [seen = 0](const auto& values) mutable { return values.text("who") == "me" && ++seen == 2; });
  CHECK(round == 5);
}

TEST_CASE("A value that the breakpoint lacks is an error") {
  TestableThread thread([] {
    for (int round = 0; round < 9; ++round) UIT_BREAKPOINT("round", {"round", round}, {"who", "me"});
  });
  CHECK_THROWS_WITH(thread.goTo("round", {{"round", 7}, {"whom", "me"}}),
                    R"(the breakpoint "round" has no value named "whom": it has "round", "who")");
  CHECK_THROWS_WITH(thread.goTo("round", [](const auto& values) { return values.number("who") > 0; }),
                    R"(at the breakpoint "round", "who" is "me", which is not a number)");
}

TEST_CASE("A whole number is one value, whatever its type") {
  CHECK(uit::NamedValue("n", 2000000.0).text == uit::NamedValue("n", 2000000).text);
}

TEST_CASE("A thread that ends first says where it was last") {
  TestableThread thread([] { UIT_BREAKPOINT("only"); });
  CHECK_THROWS_WITH(thread.goTo("other"), R"(the thread did not get to "other": it has finished, after "only")");
}

TEST_CASE("What the body throws reaches the test") {
  TestableThread thread([] { throw std::logic_error("broken"); });
  CHECK_THROWS_AS(thread.go(), std::logic_error);
}

TEST_CASE("A blocked thread is named, and all are released at the end") {
  std::mutex mutex;
  int done = 0;
  const auto work = [&] {
    const std::lock_guard lock(mutex);
    UIT_BREAKPOINT("locked");
    ++done;
  };
  {
    TestableThread holder(work);
    TestableThread blocked(work, std::chrono::milliseconds(20));
    holder.goTo("locked");
    CHECK_THROWS_WITH(blocked.goTo("locked"),
                      R"(the thread did not get to "locked": it is running, and has passed no breakpoint)");
  }
  CHECK(done == 2);
}
