#include <CLI/CLI.hpp>

#include "common/model/paths.h"
#include "common/system/files.h"
#include "compiler/emit/cpp.h"
#include "compiler/emit/recording.h"
#include "compiler/emit/script.h"
#include "compiler/source/unicode.h"
#include "tools/uit/findings.h"
#include "tools/uit/own_output.h"

namespace uit::cli {
namespace {

struct CompileOptions {
  std::vector<std::string> paths;
  std::string to;
  std::string folder;
  std::string depfile;
  std::string depfileTarget;
  std::string base;
  Format format = Format::Text;
  bool force = false;
};

std::string escapedForMake(const std::string& path) {
  std::string escaped;
  for (const char c : absolutePath(path)) {
    if (c == ' ' || c == '#') escaped += '\\';
    escaped += c == '$' ? "$$" : std::string(1, c);
  }
  return escaped;
}

std::string contentsIfAny(const std::string& path) {
  std::error_code missing;
  return std::filesystem::is_regular_file(path, missing) ? contentsOfFile(path) : "";
}

void writeIfChanged(const std::string& path, const std::string& content) {
  if (content.empty() || contentsIfAny(path) != content) replaceFile(path, content);
}

// Nothing is written until every input has compiled.
class Compilation {
 public:
  Compilation(const CompileOptions& options, const Invocation& invocation)
      : options_(options), project_(invocation.configFile) {}

  int run() {
    std::vector<Input> inputs = project_.expand(options_.paths);
    std::erase_if(inputs, [&](const Input& input) { return !isWanted(input); });
    if (inputs.empty()) throw Refusal("there is nothing to compile to " + options_.to);
    results_ = project_.checkFiles(inputs);
    for (std::size_t index = 0; index < inputs.size(); ++index) compile(inputs[index], results_[index]);
    if (options_.to == "cpp") addVocabularies();
    if (options_.to == "cpp" && !options_.depfileTarget.empty()) addDigestsOfIncludes();
    printDiagnostics(diagnostics_, options_.format);
    if (hasErrors(diagnostics_)) return Findings;
    write();
    return Clean;
  }

 private:
  struct Output {
    std::string path;
    std::string content;
    Note origin;
  };

  void write() {
    OwnOutput own(project_.workingConfig().folder);
    if (!options_.force) expectOnlyOwnOutput(own);
    for (const auto& [key, output] : outputs_) writeIfChanged(output.path, output.content);
    if (!options_.depfile.empty()) writeIfChanged(options_.depfile, dependencyRule());
    if (options_.to != "uit") return;
    for (const auto& [key, output] : outputs_) own.noteScript(output.path, output.content);
    own.save();
  }

  void expectOnlyOwnOutput(const OwnOutput& own) const {
    std::vector<std::string> foreign;
    for (const auto& [key, output] : outputs_) {
      const std::string old = contentsIfAny(output.path);
      if (!old.empty() && old != output.content && !own.has(output.path, old, output.content))
        foreign.push_back(output.path);
    }
    if (const std::string old = contentsIfAny(options_.depfile); !old.empty() && !isDependencyRule(old))
      foreign.push_back(options_.depfile);
    if (foreign.empty()) return;
    throw Refusal(fmt::format("nothing was written, as {} may be a person's work; write elsewhere, or give --force",
                              listOf(foreign, "and")));
  }

  bool isWanted(const Input& input) const {
    const FileKind kind = input.kind();
    const bool suits =
        options_.to == "cpp" || (kind != FileKind::Vocabulary && (kind != FileKind::Script || options_.to == "json"));
    if (!suits && input.named) throw Refusal(fmt::format("{} cannot be compiled to {}", input.path, options_.to));
    return suits && (input.named || options_.to != "json" || kind == FileKind::Script);
  }

  std::filesystem::path relativePathOf(const Input& input) const {
    const std::filesystem::path fromBase = options_.base.empty()
                                               ? ""
                                               : std::filesystem::absolute(input.path)
                                                     .lexically_normal()
                                                     .lexically_relative(std::filesystem::absolute(options_.base));
    return fromBase.empty() || *fromBase.begin() == ".." ? std::filesystem::path(input.relativePath) : fromBase;
  }

  std::string outputFolderOf(const std::filesystem::path& relative) const {
    return folderOf((options_.folder / relative).generic_string());
  }

  // Names that differ only in letter case are one file on Windows and macOS.
  void add(const std::filesystem::path& relative, std::string content, const Note& origin,
           Diagnostics* diagnostics = nullptr) {
    const std::string path = (options_.folder / relative).generic_string();
    const auto [entry, isNew] = outputs_.try_emplace(normaliseWord(path), Output{path, std::move(content), origin});
    const Note& first = entry->second.origin;
    if (isNew) return;
    if (!diagnostics)
      throw Refusal(
          fmt::format("{} and {} would both be written to {}", first.file->path(), origin.file->path(), path));
    diagnostics
        ->report(Code::DuplicateTitle, origin.range, "{} and {} would both be saved as {}", first.message,
                 origin.message, relative.generic_string())
        .note("the other test is here", first.file, first.range);
  }

  void compile(const Input& input, const check::Checked& checked) {
    dependencies_.insert({input.path, project_.configOf(input.path).file});
    for (const check::Unit& unit : project_.libraryOf(input.path)->units()) dependencies_.insert(unit.file().path());
    // Found in a folder, a vocabulary is compiled with the steps that are sound.
    if (input.kind() != FileKind::Vocabulary || input.named)
      diagnostics_.insert(diagnostics_.end(), checked.diagnostics.begin(), checked.diagnostics.end());
    if (input.kind() == FileKind::Vocabulary && !checked.unit->vocabulary.name.empty())
      need(checked.unit->vocabulary, checked.file);
    if (!checked.plan) return;
    std::filesystem::path relative = relativePathOf(input);
    if (options_.to == "json") return compileToJson(relative, checked);
    if (options_.to == "uit") {
      const check::LibraryPtr library = project_.libraryOf(input.path);
      const auto isHidden = [&](const std::string& line) {
        return check::isSentenceOf(checked.plan->own->uses, library, line);
      };
      return add(relative.replace_extension("uit"), emit::toScript(*checked.plan, outputFolderOf(relative), isHidden),
                 {"", checked.file, {}});
    }
    if (input.kind() == FileKind::Script) relative.replace_extension();
    const Config& config = project_.configOf(input.path);
    emit::CppDefaults defaults{config.command,     config.environment, config.stepTimeout,
                               config.testTimeout, config.incidents,   config.killsApp};
    defaults.onX11 = config.onX11;
    defaults.font = config.font;
    defaults.skipsAnimations = config.skipsAnimations;
    defaults.lists = {{"adapters", config.adapters},
                      {"languages", config.languages},
                      {"screens", config.screens},
                      {"sources", config.sources}};
    add(relative.generic_string() + ".cpp", emit::testSource(*checked.plan, relative.generic_string(), defaults),
        {"", checked.file, {}});
    for (const plan::Vocabulary* used : checked.plan->own->uses) need(*used, checked.file);
    for (const plan::Step* provider : checked.plan->providers) need(*provider->vocabulary, checked.file);
  }

  void compileToJson(const std::filesystem::path& relative, const check::Checked& checked) {
    Diagnostics diagnostics(checked.file);
    const auto rangeOf = [&](int line) {
      Range range = checked.file->lineRange(line);
      range.begin += std::min<std::size_t>(checked.file->text(range).find_first_not_of(" \t"), range.end - range.begin);
      return range;
    };
    for (const plan::Test& test : checked.plan->tests) {
      std::vector<emit::Remark> remarks;
      std::optional<std::string> json = emit::toRecording(*checked.plan, test, outputFolderOf(relative), remarks);
      for (emit::Remark& remark : remarks) {
        const bool reportedByReader = remark.code == Code::StartingScreen && !checked.unit;
        if (!reportedByReader) diagnostics.add(remark.code, rangeOf(remark.line), std::move(remark.message));
      }
      const Note origin{spellText(test.title), checked.file, rangeOf(test.line)};
      if (json)
        add(relative.parent_path() / (emit::recordingName(test.title) + ".json"), std::move(*json), origin,
            &diagnostics);
    }
    std::ranges::copy(diagnostics.sorted(), std::back_inserter(diagnostics_));
  }

  void need(const plan::Vocabulary& vocabulary, const SourcePtr& user) {
    for (const plan::Vocabulary* reached : plan::vocabulariesReached(vocabulary)) {
      if (reached->name.empty()) continue;
      const plan::Vocabulary* first = vocabularies_.try_emplace(reached->name, reached, user).first->second.first;
      if (first != reached && !std::filesystem::equivalent(first->file, reached->file)) {
        throw Refusal(fmt::format("{} and {} are both named {}, so they cannot be compiled together", first->file,
                                  reached->file, reached->name));
      }
    }
  }

  // A build system cannot know beforehand which vocabularies are used, so it compiles the one file that includes them.
  void addVocabularies() {
    std::string includes = "// Generated by uit: the source of every vocabulary in this folder.\n";
    for (const auto& [name, entry] : vocabularies_) {
      const auto& [vocabulary, user] = entry;
      const std::string stem = emit::vocabularyFileStem(*vocabulary);
      add(stem + ".h", emit::vocabularyHeader({vocabulary}), {"", user, {}});
      add(stem + ".cpp", emit::vocabularySource({vocabulary}), {"", user, {}});
      includes += fmt::format("#include \"{}.cpp\"\n", stem);
    }
    add("vocabularies.inc", includes, {"", results_[0].file, {}});
  }

  std::size_t digestOfIncludes(const std::string& content) const {
    std::size_t digest = 0;
    for (const auto& [name, entry] : vocabularies_) {
      for (const char* extension : {".h", ".cpp"}) {
        const std::string file = emit::vocabularyFileStem(*entry.first) + extension;
        if (content.find("#include \"" + file + "\"") == std::string::npos) continue;
        const std::string& included =
            outputs_.at(normaliseWord((std::filesystem::path(options_.folder) / file).generic_string())).content;
        digest = digest * 31 + std::hash<std::string>()(included) + digestOfIncludes(included);
      }
    }
    return digest;
  }

  // Ninja looks at a file that no rule declares before the build only, and would miss a vocabulary's change until the
  // next build. So the files that are declared change with what they include.
  void addDigestsOfIncludes() {
    std::vector<std::pair<Output*, std::size_t>> digests;
    for (auto& [key, output] : outputs_) digests.emplace_back(&output, digestOfIncludes(output.content));
    for (const auto& [output, digest] : digests) {
      if (digest != 0) output->content += fmt::format("// What this includes has the digest {:x}.\n", digest);
    }
  }

  std::string dependencyRule() const {
    std::string rule = options_.depfileTarget.empty() ? "" : escapedForMake(options_.depfileTarget);
    for (const auto& [key, output] : outputs_) {
      if (options_.depfileTarget.empty()) rule += (rule.empty() ? "" : " ") + escapedForMake(output.path);
    }
    rule += ":";
    for (const std::string& path : dependencies_) {
      if (!path.empty()) rule += " \\\n  " + escapedForMake(path);
    }
    return rule + "\n";
  }

  const CompileOptions& options_;
  Project project_;
  std::vector<check::Checked> results_;
  std::vector<Diagnostic> diagnostics_;
  std::map<std::string, Output> outputs_;
  // Each with a file that needs it.
  std::map<std::string, std::pair<const plan::Vocabulary*, SourcePtr>> vocabularies_;
  std::set<std::string> dependencies_;
};

}  // namespace

void addCompile(CLI::App& program, Invocation& invocation) {
  const auto options = std::make_shared<CompileOptions>();
  CLI::App& command =
      *program.add_subcommand("compile", "Turn scripts into C++ or JSON recordings, or recordings into scripts");
  command.add_option("paths", options->paths, "Files or folders; with none, the project's tests")->type_name("PATH");
  command.add_option("--to", options->to, "What to write")->required()->check(CLI::IsMember({"cpp", "json", "uit"}));
  command.add_option("-o,--output", options->folder, "The folder to write to")->required()->type_name("DIR");
  command.add_option("--base", options->base, "Keep each file's path from this folder in the output")->type_name("DIR");
  command.add_option("--depfile", options->depfile, "Write the files that the output depends on, as a Make rule")
      ->type_name("FILE");
  command.add_option("--depfile-target", options->depfileTarget, "That rule's target, in place of the output files")
      ->type_name("FILE");
  command.add_flag("--force", options->force, "Also replace files that this command did not write");
  addFormatOption(command, options->format);
  command.callback([options, &invocation] { invocation.status = Compilation(*options, invocation).run(); });
}

}  // namespace uit::cli
