#include "compiler/xvs/reader.h"

#include <llvm/ADT/STLExtras.h>

#include <filesystem>
#include <sstream>

#include "common/model/paths.h"
#include "compiler/plan/spelling.h"
#include "compiler/recording/parameters.h"
#include "compiler/xvs/events.h"

namespace uit::xvs {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view scriptRoot = "TestValidationScript";
constexpr std::string_view listRoot = "TestSuiteValidationScript";

// These files come from Windows. A drive letter means nothing here, so that file is looked for in the folder itself.
fs::path pathFrom(const fs::path& folder, std::string written) {
  std::ranges::replace(written, '\\', '/');
  const bool hasDrive = written.size() > 1 && written[1] == ':';
  return (folder / (hasDrive ? fs::path(written).filename() : fs::path(written))).lexically_normal();
}

fs::path folderOfSource(const SourceFile& file) { return fs::path(file.path()).parent_path(); }

class ValidationReader {
 public:
  ValidationReader(const SourcePtr& source, const check::LibraryPtr& library, const Files& files)
      : source_(source), unit_(check::makeUnit(source, library)), files_(files) {}

  check::Checked readAsScript() {
    const Document script(unit_->diagnostics, scriptRoot);
    if (script.root) addTest(script, {}, std::nullopt);
    return result();
  }

  check::Checked readAsList() {
    const Document list(unit_->diagnostics, listRoot);
    list.expectOnly(list.root, {"content-base"});
    for (const pugi::xml_node entry : list.entries()) {
      if (entry.name() == std::string_view("Test")) {
        readEntry(list, entry);
      } else {
        list.refuse(entry, fmt::format("there is no element <{}>; a list holds <Test>", entry.name()));
      }
    }
    return result();
  }

 private:
  bool expectFile(const Document& document, pugi::xml_node node, const char* what, const fs::path& path) const {
    if (files_.exists(path.generic_string())) return true;
    document.refuse(node, fmt::format("the {} {} does not exist", what, path.generic_string()));
    return false;
  }

  void readEntry(const Document& list, pugi::xml_node entry) {
    list.expectOnly(entry, {"scenario", "content", "result"});
    const fs::path folder = folderOfSource(*source_);
    const std::string scenario = list.required(entry, "scenario");
    if (scenario.empty() || !expectFile(list, entry, "scenario", pathFrom(folder, scenario))) return;
    fs::path content;
    if (const std::string named = entry.attribute("content").value(); !named.empty()) {
      content = pathFrom(pathFrom(folder, list.root.attribute("content-base").value()), named);
      expectFile(list, entry, "content file", content);
    }
    Diagnostics diagnostics(files_.read(pathFrom(folder, scenario).generic_string()));
    const Document script(diagnostics, scriptRoot);
    if (script.root) addTest(script, content, list.rangeOf(entry));
    llvm::append_range(inScenarios_, diagnostics.sorted());
  }

  std::string spellPath(const fs::path& path) const {
    const fs::path here = folderOf(source_->path());
    const fs::path whole = (fs::current_path() / path).lexically_normal();
    return "\"{here}/" + spellText(wayFrom(here, whole)).substr(1);
  }

  // `entry` is the place in a list that the steps are reported at.
  void addTest(const Document& script, fs::path content, std::optional<Range> entry) {
    const SourceFile& file = *script.diagnostics.file();
    const fs::path folder = folderOfSource(file);
    script.expectOnly(script.root, {"file"});
    // GPAC's trace mode names no file.
    const bool namesContent = content.empty() && !script.root.attribute("file").empty();
    if (const std::string named = namesContent ? script.required(script.root, "file") : ""; !named.empty()) {
      content = pathFrom(folder, named);
      expectFile(script, script.root, "content file", content);
    }
    const Range start = script.rangeOf(script.root);
    std::vector<SpeltCall> calls{{"uit-clock:freeze", {}, start},
                                 content.empty()
                                     ? SpeltCall{"uit-app:start", {}, start}
                                     : SpeltCall{"uit-app:startWith", {"[" + spellPath(content) + "]"}, start}};
    const std::string stem = (content.empty() ? fs::path(file.path()) : content).stem().generic_string();
    llvm::append_range(calls, callsFor(script, [&](const std::string& image, int number) {
                         return spellPath(pathFrom(
                             folder, image.empty() ? fmt::format("{}-reference-{:03}.png", stem, number) : image));
                       }));
    if (script.diagnostics.errorCount() > 0) return;

    plan::Test test{.title = freeTitle(fs::path(file.path()).stem().generic_string()),
                    .line = source_->lineOf(entry.value_or(start).begin)};
    for (const SpeltCall& call : calls) {
      plan::Statement statement = statementFor(call, entry.value_or(call.range));
      if (unit_->diagnostics.errorCount() > 0) return;
      const std::string place =
          fmt::format("{}:{}: ", fs::path(file.path()).filename().generic_string(), file.lineOf(call.range.begin));
      statement.text = (entry ? place : "") + (statement.kind == plan::Statement::Check ? "check " : "") +
                       plan::spellCall(statement.call, {folderOf(source_->path())});
      test.body.statements.push_back(std::move(statement));
    }
    plan_.tests.push_back(std::move(test));
  }

  std::string freeTitle(const std::string& name) {
    const int uses = ++titles_[name];
    // Another script may be called just that.
    return uses == 1 ? name : freeTitle(fmt::format("{} ({})", name, uses));
  }

  plan::Statement statementFor(const SpeltCall& call, Range range) {
    const auto& step = *unit_->library.findStep(call.step);
    plan::Statement statement{.kind = step.kind == plan::Step::Check ? plan::Statement::Check : plan::Statement::Act,
                              .line = source_->lineOf(range.begin),
                              .call = {.step = &step}};
    // The clock stands still, so waiting would change nothing.
    if (step.kind == plan::Step::Check) statement.call.within = plan::constant(Duration(), {plan::Type::Duration});
    check::Context context(*unit_);
    for (const std::string& argument : call.arguments) {
      const auto place = check::Place::of(step, static_cast<int>(statement.call.arguments.size()));
      statement.call.arguments.push_back(recording::readParameter(context, argument, range, place));
    }
    return statement;
  }

  check::Checked result() {
    check::Checked checked{.file = source_, .diagnostics = unit_->diagnostics.sorted()};
    llvm::append_range(checked.diagnostics, inScenarios_);
    if (!hasErrors(checked.diagnostics)) checked.plan = std::make_shared<plan::Script>(std::move(plan_));
    return checked;
  }

  SourcePtr source_;
  std::shared_ptr<check::Unit> unit_;
  const Files& files_;
  plan::Script plan_{.file = source_->path(), .own = &unit_->vocabulary, .owner = unit_};
  std::vector<Diagnostic> inScenarios_;
  std::map<std::string, int> titles_;
};

}  // namespace

check::Checked readScript(const SourcePtr& source, const check::LibraryPtr& library, const Files& files) {
  return ValidationReader(source, library, files).readAsScript();
}

check::Checked readList(const SourcePtr& source, const check::LibraryPtr& library, const Files& files) {
  return ValidationReader(source, library, files).readAsList();
}

std::vector<std::string> scenariosOf(const SourcePtr& list) {
  Diagnostics ignored(list);
  const Document document(ignored, listRoot);
  std::vector<std::string> paths;
  for (const pugi::xml_node entry : document.root.children("Test")) {
    paths.push_back(pathFrom(folderOfSource(*list), entry.attribute("scenario").value()).generic_string());
  }
  return paths;
}

std::string withResults(const SourcePtr& list, const std::map<std::size_t, bool>& passed) {
  Diagnostics ignored(list);
  const Document document(ignored, listRoot);
  std::size_t index = 0;
  for (pugi::xml_node entry : document.root.children("Test")) {
    entry.remove_attribute("result");
    const auto result = passed.find(index++);
    if (result != passed.end()) entry.append_attribute("result") = result->second ? "pass" : "fail";
  }
  std::ostringstream text;
  document.xml.save(text, "  ");
  return text.str();
}

}  // namespace uit::xvs
