#include "compiler/lint/code_names.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/Support/Regex.h>

#include "compiler/lint/source_names.h"
#include "compiler/project/files.h"

namespace uit::lint {
namespace {

// Knows a name by the code just before its string, so it needs no build and no C++ parser.
class CodeNameLinter {
 public:
  CodeNameLinter(std::span<const check::Checked> files, const AppLabels& labels) : labels_(labels) {
    for (const check::Unit& unit : check::Library::standard().units()) addSteps(unit);
    for (const check::Checked& file : files) {
      if (file.unit && !file.plan && !hasErrors(file.diagnostics)) addSteps(*file.unit);
    }
  }

  std::vector<Diagnostic> lint(const SourcePtr& file) {
    Diagnostics diagnostics(file);
    for (const AppString& string : stringLiteralsOf(file, Language::Cpp)) {
      if (string.isPattern || string.text.empty() || isAllowed(*file, string.range)) continue;
      const llvm::StringRef text = file->text();
      const llvm::StringRef before = text.take_front(string.range.begin).take_back(300);
      const llvm::StringRef after = text.substr(string.range.end).ltrim();
      const bool isWholeArgument = !after.empty() && llvm::StringRef(",)}").contains(after[0]);
      const std::optional<Purpose> purpose =
          isWholeArgument ? purposeAfter(before.substr(before.rfind(';') + 1)) : std::nullopt;
      if (!purpose) continue;
      expectInSource(labels_, string.text, *purpose, [&](Code, const std::string& message) -> Diagnostic& {
        return diagnostics.add(Code::UnknownLabelInCode, string.range, message);
      });
    }
    return diagnostics.sorted();
  }

 private:
  static std::string inCpp(std::string name) {
    std::ranges::replace(name, '-', '_');
    return name;
  }

  void addSteps(const check::Unit& unit) {
    for (const plan::Step* step : unit.vocabulary.steps) steps_[inCpp(unit.vocabulary.name + "::" + step->id)] = step;
  }

  static bool isAllowed(const SourceFile& file, Range string) {
    const llvm::StringRef line = file.text(file.lineRange(file.lineOf(string.begin)));
    return line.split("lint: allow").second.contains(kindOf(Code::UnknownLabelInCode).name);
  }

  std::optional<Purpose> purposeAfter(llvm::StringRef code) {
    llvm::SmallVector<llvm::StringRef> found;
    if (targetPart_.match(code, &found)) {
      const std::optional<Role> role = roleFromWord(found[2]);
      const NameMatch match = found[4] == "starting"     ? NameMatch::Starting
                              : found[4] == "containing" ? NameMatch::Containing
                                                         : NameMatch::Whole;
      const bool isCaption = role == Role::Label && match == NameMatch::Whole && readsText(code);
      if (role && (isNamedInSource(*role) || isCaption)) return Purpose{Purpose::Label, *role, match};
    }
    if (refinement_.match(code, &found))
      return found[2] == "id" ? Purpose{Purpose::Id} : Purpose{Purpose::Label, Role::Cell};
    if (!argument_.match(code, &found)) return std::nullopt;
    const plan::Step* step = stepCalledIn(code);
    if (!step) return std::nullopt;
    for (const auto& [index, purpose] : purposes_.ofCall(*step, {})) {
      if (purpose.isName() && inCpp(step->parameters[index].name) == found[1]) return purpose;
    }
    return std::nullopt;
  }

  bool readsText(llvm::StringRef code) const {
    const plan::Step* step = stepCalledIn(code);
    return step && step->has(plan::Trait::ReadsText);
  }

  // The last call of a step that has begun. A `code` step's body names its own vocabulary's steps without a namespace.
  const plan::Step* stepCalledIn(llvm::StringRef code) const {
    llvm::SmallVector<llvm::StringRef> found;
    std::string name;
    for (; call_.match(code, &found); code = code.substr(found[0].end() - code.begin())) name = found[1];
    const auto step = llvm::find_if(
        steps_, [&](const auto& each) { return each.first == name || each.first.ends_with("::" + name); });
    return name.empty() || step == steps_.end() ? nullptr : step->second;
  }

  const AppLabels& labels_;
  Purposes purposes_;
  std::map<std::string, const plan::Step*> steps_;
  // uit::button(  and  tab().starting(
  llvm::Regex targetPart_{R"((uit::|[^[:alnum:]_.>:])([a-z]+)\((\)\.(named|starting|containing)\()?[[:space:]]*$)"};
  // row().where(  and  .id(
  llvm::Regex refinement_{R"((\))[[:space:]]*\.(where|id)\([[:space:]]*$)"};
  // .button =  and  .path = {"File",
  llvm::Regex argument_{R"(\.([[:alnum:]_]+) *=[[:space:]]*((uit::Path)?\{("[^"]*",[[:space:]]*)*)?$)"};
  // uit_ui::answer(ui, {
  llvm::Regex call_{R"(([[:alnum:]_:]+)\([[:space:]]*[[:alnum:]_]+,[[:space:]]*\{)"};
};

}  // namespace

std::vector<Diagnostic> lintCodeNames(const std::string& folder, std::span<const check::Checked> files,
                                      const AppLabels& labels) {
  std::optional<CodeNameLinter> linter;
  std::vector<Diagnostic> diagnostics;
  for (const std::string& path : findFiles(folder, true, isCppFile)) {
    SourcePtr file;
    try {
      file = readSource(displayPath(path));
    } catch (const Refusal&) {
      continue;  // Nobody named this file, and it is most likely no test.
    }
    if (!isTestCode(*file) || isGeneratedCode(*file)) continue;
    if (!linter) linter.emplace(files, labels);
    llvm::append_range(diagnostics, linter->lint(file));
  }
  return diagnostics;
}

}  // namespace uit::lint
