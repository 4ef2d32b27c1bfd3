#include "compiler/emit/cpp.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/xxhash.h>

#include "compiler/emit/cpp_settings.h"
#include "compiler/emit/cpp_steps.h"

namespace uit::emit {
namespace {

using plan::Step;

// Catch2 reads punctuation in a name as a pattern, so each test has a tag of its own to be picked by.
std::string tagsOf(const plan::Test& test, const std::string& name) {
  std::string tags;
  for (const std::string& tag : test.tags) tags += fmt::format("[{}{}]", llvm::isAlnum(tag[0]) ? "" : "tag-", tag);
  return fmt::format("{}{}[uit-{:016x}]", tags, test.hasTag("skip") ? "[.]" : "", llvm::xxHash64(name));
}

Cpp providerOf(const Step& step) {
  const bool takesText = step.provides == "login" || step.provides == "navigate";
  const std::string head =
      fmt::format("[](uit::Client& ui, const uit::Arguments&{}, const void*)", takesText ? " given" : "");
  const Cpp run = Cpp::lambda(head, {cppCallWithGiven(step, takesText ? 1 : 0)});
  return Cpp::list("ui.provide({", {Cpp::string(step.provides), run}, "});");
}

// It writes only what the tests reach, as a compiler warns of the rest.
class TestSourceWriter {
 public:
  TestSourceWriter(const plan::Script& script, const CppDefaults& defaults)
      : script_(script), constants_(*script.own), out_(script.file), settings_(cppSettings(script, defaults)) {
    // The bodies come first, because they tell which constants are used.
    if (script.tests.empty()) return;
    for (const plan::Test& test : script.tests) tests_.push_back(cppBody(test.body, nullptr, constants_));
    const std::vector<const Step*> reached = plan::stepsReached(script, script.tests);
    for (const Step* step : script.own->steps) {
      if (llvm::is_contained(reached, step)) steps_.emplace_back(step, cppBody(step->body, step, constants_));
    }
    for (const Step* step : script.providers) {
      if (step->kind == Step::Act && llvm::is_contained(reached, step)) providers_.push_back(step);
    }
    addHooks();
  }

  std::string write(const std::string& name) {
    writeIncludes();
    if (!script_.tests.empty()) writeSharedParts();
    for (std::size_t index = 0; index < tests_.size(); ++index) writeTest(script_.tests[index], tests_[index], name);
    return out_.code();
  }

 private:
  struct Hook {
    // Its member of uit::TestSetup.
    std::string member;
    CppBody body;
    bool addsHandlers;
  };

  void addHooks() {
    for (const Step* step : providers_) handlers_.lines.push_back({0, 0, providerOf(*step)});
    for (const plan::Whenever& whenever : script_.whenevers)
      std::ranges::copy(cppWhenever(whenever, constants_), std::back_inserter(handlers_.lines));
    addHook("beforeEach", script_.beforeEach, !handlers_.lines.empty());
    addHook("afterEach", script_.afterEach, false);
    // `before all` has a client of its own, so it needs the handlers too.
    addHook("beforeAll", script_.beforeAll, !handlers_.lines.empty() && !script_.beforeAll.statements.empty());
  }

  void addHook(const std::string& member, const plan::Body& body, bool addsHandlers) {
    if (body.statements.empty() && !addsHandlers) return;
    hooks_.push_back({member, cppBody(body, nullptr, constants_), addsHandlers});
    hooks_.back().body.usesUi = hooks_.back().body.usesUi || addsHandlers;
  }

  void writeHooks() {
    if (!handlers_.lines.empty()) {
      out_.writeText(fmt::format("\nvoid {}(uit::Client& ui) {{\n", freeName("addHandlers")));
      handlers_.writeTo(out_, 1);
      out_.writeText("}\n");
    }
    for (const Hook& hook : hooks_) {
      out_.writeText(fmt::format("\nvoid {}({}) {{\n", freeName(hook.member), hook.body.uiParameter()));
      if (hook.addsHandlers) out_.writeText(fmt::format("  {}(ui);\n", freeName("addHandlers")));
      hook.body.writeTo(out_, 1);
      out_.writeText("}\n");
    }
  }

  // The name, changed if one of the script's steps or constants has it.
  std::string freeName(std::string name) const {
    const auto isTaken = [&] {
      return llvm::any_of(steps_, [&](const auto& step) { return cppName(step.first->id) == name; }) ||
             llvm::any_of(ownConstants_, [&](const plan::Constant& constant) { return constant.name == name; });
    };
    while (isTaken()) name += "Hook";
    return name;
  }

  bool hasSetup() const { return !settings_.empty() || !hooks_.empty(); }

  void writeIncludes() {
    std::vector<const plan::Vocabulary*> used = script_.own->uses;
    for (const Step* step : providers_) {
      if (step->vocabulary != script_.own && !llvm::is_contained(used, step->vocabulary))
        used.push_back(step->vocabulary);
    }
    // Catch2's matchers are a good part of its header's cost, and no script uses them.
    out_.writeText(cppNotice(script_.file) +
                   "#ifndef CATCH_CONFIG_DISABLE_MATCHERS\n#define CATCH_CONFIG_DISABLE_MATCHERS\n#endif\n");
    out_.writeText("#include <uit/expressions.h>\n#include <uit/test.h>\n" + cppIncludes(used));
  }

  void writeSharedParts() {
    ownConstants_ = cppConstants(*script_.own);
    llvm::erase_if(ownConstants_,
                   [&](const plan::Constant& constant) { return !constants_.wasUsed(*script_.own, constant); });
    if (ownConstants_.empty() && steps_.empty() && !hasSetup()) return;
    out_.writeText("\nnamespace {\nnamespace script {\n");
    if (!ownConstants_.empty()) out_.writeText("\n");
    for (const plan::Constant& constant : ownConstants_) writeConstant(out_, constant, "");
    for (const auto& [step, body] : steps_) writeDeclaration(out_, *step);
    for (const auto& [step, body] : steps_) writeDefinition(out_, *step, body);
    writeHooks();
    if (hasSetup()) writeSetup();
    out_.writeText("\n}  // namespace script\n}  // namespace\n");
  }

  void writeSetup() {
    out_.writeText(fmt::format("\nuit::TestSetup {}() {{\n", freeName("setup")));
    std::vector<Cpp> members;
    if (!settings_.empty()) {
      out_.writeText("  uit::Settings settings;\n");
      for (const Cpp& statement : settings_) out_.write(1, statement + ";");
      members.emplace_back(".settings = settings");
    }
    for (const Hook& hook : hooks_) members.emplace_back(fmt::format(".{} = {}", hook.member, freeName(hook.member)));
    out_.write(1, "return " + Cpp::list("{", std::move(members), "};"));
    out_.writeText("}\n");
  }

  // With its comma. Empty if the test needs none.
  std::string setupOf(const plan::Test& test) const {
    const std::string shared = hasSetup() ? fmt::format("script::{}()", freeName("setup")) : "";
    if (!test.hasTag("fails")) return hasSetup() ? shared + ", " : "";
    return hasSetup() ? shared + ".expectingFailure(), " : "{.expect = uit::Expect::Failure}, ";
  }

  void writeTest(const plan::Test& test, const CppBody& body, const std::string& name) {
    const std::string title = name + ": " + test.title;
    out_.writeText("\n" + cppComment(test.about));
    out_.writeAt(test.line, 0, Cpp::call("TEST_CASE", {Cpp::string(title), Cpp::string(tagsOf(test, title))}) + " {");
    out_.writeAt(test.line, 1, fmt::format("uit::runTest({}[]({}) {{", setupOf(test), body.uiParameter()));
    body.writeTo(out_, 2);
    out_.writeText("  });\n}\n");
  }

  const plan::Script& script_;
  NamedConstants constants_;
  CppWriter out_;
  std::vector<Cpp> settings_;
  std::vector<plan::Constant> ownConstants_;
  std::vector<std::pair<const Step*, CppBody>> steps_;
  std::vector<const Step*> providers_;
  // The providers and each `whenever`.
  CppBody handlers_;
  std::vector<Hook> hooks_;
  std::vector<CppBody> tests_;
};

}  // namespace

std::string testSource(const plan::Script& script, const std::string& name, const CppDefaults& defaults) {
  return TestSourceWriter(script, defaults).write(name);
}

}  // namespace uit::emit
