// The public C++ API as a user of 0.1 could have written it. Structs are filled by position as well as by name, so a
// field that moves, or a new one that is not the last, fails here.
#include <uit/breakpoint.h>
#include <uit/capability.h>
#include <uit/client.h>
#include <uit/failure.h>
#include <uit/operations.h>
#include <uit/outcome.h>
#include <uit/plugin.h>
#include <uit/settings.h>
#include <uit/steps.h>
#include <uit/target.h>
#include <uit/test.h>
#include <uit/testable_thread.h>
#include <uit/value.h>

#include <atomic>
#include <sstream>

#include "order-desk.steps.h"

using namespace std::chrono_literals;

TEST_CASE("0.1: structs are filled by position") {
  const uit::Settings settings{{"app", "-x"}, {{"MODE", "test"}}, 2s, 1min, true, false, "evidence", true};
  CHECK(settings.command == uit::Path{"app", "-x"});
  CHECK(settings.environment.at(0).second == "test");
  CHECK((settings.stepTimeout == 2s && settings.testTimeout == 1min));
  CHECK((settings.headed && !settings.demo && settings.updateSnapshots));
  CHECK(settings.evidenceFolder == "evidence");

  const uit::StepRecord step{"Click it", "a.uit", 3, 5ms, true, {{"Inner", "a.uitv", 9, 1ms, false, {}}}};
  CHECK((step.line == 3 && step.duration == 5ms && step.failed && step.steps.at(0).file == "a.uitv"));
  const uit::Evidence evidence{"shot.png", "tree.txt", "output.txt", "expected.png", "seen.png", "difference.png"};
  CHECK(evidence.screenshot + evidence.tree + evidence.output == "shot.pngtree.txtoutput.txt");
  CHECK(evidence.expectedImage + evidence.seenImage + evidence.differenceImage == "expected.pngseen.pngdifference.png");
  const uit::TestFailure failure{uit::Failure::mismatch("it differs", "1", "2"), {step}, evidence};
  const uit::Outcome outcome{uit::Outcome::Status::Failed, {failure}, {step}, 7ms};
  CHECK((outcome.failures.size() == 1 && outcome.steps.size() == 1 && outcome.duration == 7ms));
  CHECK(uit::describe(failure).find("a.uit:3") != std::string::npos);

  const uit::TargetPart part{uit::Role::Button, false, uit::NameMatch::Whole, "OK", {}, {}, "ok", 2, 0, 0};
  CHECK(uit::Target{{part}} == uit::button("OK").id("ok").number(2));
  const uit::Finding finding{true, "fine", "a.cpp", 4};
  CHECK((finding.passed && finding.line == 4));

  static const uit::CodeStep steps[] = {{"id", [](uit::Client&, const uit::Arguments&) { return uit::Value(); }},
                                        {nullptr, nullptr}};
  const uit::PluginVocabulary plugin{uit::pluginVersion, "hash", steps};
  CHECK(std::string(plugin.hash) + plugin.steps->id == "hashid");
}

TEST_CASE("0.1: values, targets and failures") {
  CHECK(uit::Value().isNothing());
  CHECK(uit::Value(3).as<double>() == 3.0);
  CHECK(uit::Value(uit::Path{"a", "b"}).as<uit::Path>().at(1) == "b");
  CHECK(uit::Value("text").is<uit::Text>());
  CHECK(uit::op::add({2, 3}).get<uit::Int>() == 5);
  CHECK(uit::op::length({uit::op::list({1, 2.5, true})}) == uit::Value(3));
  CHECK(uit::op::join({"a", 1}) == "a1");
  CHECK_THROWS_AS(uit::op::divide({1, 0}), uit::Failure);
  CHECK(uit::toText(uit::Duration(500ms)) == "500 ms");
  CHECK(uit::spellText("a\"b") == R"("a\"b")");

  const uit::Arguments arguments{{{"qty", 2}}};
  CHECK((arguments.at("qty") == uit::Value(2) && arguments.find("other") == nullptr));

  CHECK(uit::spell(uit::cell("Qty").in(uit::row().where("A", "b")).in(uit::table("Cart"))) ==
        R"(cell "Qty" in row where "A" is "b" in table "Cart")");
  CHECK(uit::spell(uit::field().beside(uit::label().starting("Na"))) == R"(the field beside label starting "Na")");
  CHECK(uit::point(1, 2).in(uit::mainWindow()).parts.at(0).y == 2);
  CHECK(uit::item({"a", "b"}).parts.at(0).path.size() == 2);
  CHECK(uit::roleFromWord(uit::roleWord(uit::Role::Spinbox)) == uit::Role::Spinbox);
  CHECK(uit::targetOf(uit::Role::Dialog) == uit::dialog());
  CHECK(uit::capabilityOf("logIn") == "login");

  const uit::Failure failure(uit::Reason::NotFound, "gone", {"a note"});
  CHECK((failure.meansFalse() && !failure.expected && failure.notes.size() == 1));
  CHECK(uit::reasonName(uit::Reason::CapabilityGap) == "CAPABILITY_GAP");
  const uit::Verdict verdict(failure);
  CHECK_THROWS_AS(verdict.orThrow(), uit::Failure);
  std::ostringstream printed;
  printed << verdict;
  CHECK(printed.str().find("gone") != std::string::npos);
  CHECK(uit::appCommand("/folder", {"./app"}).at(0).starts_with("/folder/"));
}

TEST_CASE("0.1: a test with a set-up, and the client's statements") {
  const uit::TestSetup setup{
      {.environment = {{"SHOP_MODE", "test"}}, .stepTimeout = 20s},
      [](uit::Client& ui) { order_desk::openNewOrder(ui, {"Corner Books"}); },
      [](uit::Client& ui) {
        CHECK(uit_ui::hasRows(ui, {uit::table("Cart"), 2}));
      },
      uit::Expect::Pass,
  };
  uit::runTest(setup, [](uit::Client& ui) {
    ui.step("Fill the cart", [&] {
      ui.say("Two products");
      order_desk::addQtyToCart(ui.at("Three pens"), {3, "Gel pen, black"});
      uit_files::writeFile(ui, {"1;A4 paper, 500 sheets\n", ui.scratch() + "/cart.txt"});
      order_desk::importCart(ui, {.file = "cart.txt"});
    });
    const uit::Target cart = uit::table("Cart");
    ui.check("The cart is there", [&] { return ui.ask("exists", {{{"target", cart}}}); });
    ui.checkNot("No dialog shows", [&] { return uit_ui::exists(ui, {uit::dialog()}); });
    CHECK(ui.holds("Checkout is enabled", [&] { return uit_ui::is(ui, {uit::button("Checkout"), "enabled"}); }));
    CHECK(ui.valueOf<uit::Int>("Count", [&] { return uit_ui::rowCount(ui, {cart}); }) == 2);
    CHECK(ui.read("rowCount", {{{"target", cart}}}) == uit::Value(2));
    CHECK(uit_ui::columnValues(ui, {"Qty", cart}) == uit::Path{"3", "1"});
    CHECK(ui.verdictOf([&] { ui.require(ui.home() != ui.scratch(), {{{"home", ui.home()}}}); }));
    CHECK(ui.env("PATH") == uit::environmentVariable("PATH"));
    ui.step("Hover", [&] {
      ui.within(5s);
      ui.call("hover", {{{"target", cart}}});
    });
    ui.keepTime();
  });
}

TEST_CASE("0.1: a test that is expected to fail") {
  uit::runTest({.settings = {.stepTimeout = 100ms}, .expect = uit::Expect::Failure}, [](uit::Client& ui) {
    uit_ui::shows(ui, {uit::tab("Orders"), "Invoices"}).orThrow();
  });
}

TEST_CASE("0.1: a client of its own, with a provider") {
  uit::Client ui(uit::testSettings());
  ui.provide({"navigate", [](uit::Client& client, const uit::Arguments& arguments, const void*) {
                uit_ui::chooseFromMenu(client, {{"File", arguments.all.at(0).value.get<uit::Text>()}});
              }});
  const uit::Outcome outcome = ui.run(
      [&] {
        uit_app::navigate(ui.at("Go"), {"New order"});
        ui.check({"It is open", "a.uit", 7}, [&] { return uit_ui::exists(ui, {uit::table("Cart")}); });
      },
      [] {}, false);
  CHECK(outcome.status == uit::Outcome::Status::Passed);
  REQUIRE(outcome.steps.size() == 2);
  CHECK(outcome.steps.back().line == 7);
}

TEST_CASE("0.1: a thread is stepped") {
  std::atomic<int> saved = 0;
  uit::TestableThread thread([&] {
    UIT_THREAD("saver");
    for (int row = 1; row <= 3; ++row) {
      saved = row;
      UIT_BREAKPOINT("row saved", {"row", row});
    }
  });
  thread.goTo("row saved", {{"row", 2}});
  CHECK(saved == 2);
  CHECK_THROWS_AS(thread.goTo("nowhere"), uit::ThreadError);
  thread.go();
  CHECK(thread.hasFinished());
}
