// Renames a name, an id or a vocabulary, or rewords a step. The edits are tried on a copy of the workspace first, and
// refused if they would break a line or change what one means.
#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/lsp/features.h"
#include "compiler/lsp/sentence_text.h"
#include "compiler/syntax/text.h"

namespace uit::lsp {
namespace {

using syntax::Atoms;
using syntax::Line;
using syntax::Node;

[[noreturn]] void refuseRename(const std::string& reason) { throw Error(Error::RequestFailed, reason); }

// Visits the {…} of a declared sentence.
void forEachPlace(Atoms atoms, llvm::function_ref<void(const Node&)> visit) {
  for (const Node& atom : atoms) {
    if (atom.kind == Node::Parameter || atom.kind == Node::Braces) visit(atom);
    if (atom.kind == Node::Brackets) forEachPlace(atom.children(), visit);
  }
}

// A step's new sentence, as the user typed it: each parameter is {NAME}, or {NAME: TYPE} to change its type.
class Rewording {
 public:
  Rewording(const DeclaredStep& step, const std::string& sentence) : step_(step) {
    Diagnostics diagnostics(std::make_shared<SourceFile>("", fmt::format("act step \"{}\"\nend\n", sentence)));
    tree_ = syntax::parse(diagnostics);
    if (diagnostics.errorCount() > 0) refuseRename("this is not a sentence: " + diagnostics.all()[0].message);
    if (tree_.lines.size() != 1 || tree_.lines[0].sentence.empty()) refuseRename("a sentence is one line of words");
    std::set<std::size_t> used;
    forEachPlace(atoms(), [&](const Node& place) { used.insert(parameterAt(place)); });
    for (std::size_t index = 0; index < step.parameters.size(); ++index) {
      if (!used.contains(index)) missing_.push_back(index);
    }
  }

  // The inside of the quotes, with the types and defaults that the old sentence gave.
  std::string declarationFor(const SourceFile& file, Atoms old) const {
    std::map<std::string_view, std::string_view> declared;
    forEachPlace(old,
                 [&](const Node& place) { declared[file.text(place.children()[0].range)] = file.text(place.range); });
    for (const std::size_t index : missing_) {
      const std::string& name = step_.parameters[index].name;
      if (declared.contains(name)) refuseRename(fmt::format("the new sentence leaves out {{{}}}", name));
    }
    const Range whole = syntax::rangeOf(atoms());
    std::string spelt;
    std::uint32_t copied = whole.begin;
    forEachPlace(atoms(), [&](const Node& place) {
      const auto kept = declared.find(text(place.children()[0].range));
      if (place.kind == Node::Parameter || kept == declared.end()) return;
      (spelt += text({copied, place.range.begin})) += kept->second;
      copied = place.range.end;
    });
    return spelt += text({copied, whole.end});
  }

  std::string wordsFor(const SourceFile& file, const check::Annotations::Call& call) const {
    std::string words;
    append(words, atoms(), file, call);
    words = llvm::StringRef(words).trim().str();
    const bool wasLowerCase = std::islower(static_cast<unsigned char>(file.text()[call.words.begin])) != 0;
    return step_.kind != plan::Step::Act && wasLowerCase ? uncapitalised(words) : words;
  }

 private:
  Atoms atoms() const { return tree_.lines[0].sentence; }
  std::string_view text(Range range) const { return tree_.file->text(range); }

  std::size_t parameterAt(const Node& place) const {
    const std::string_view name = text(place.children()[0].range);
    const auto found = std::ranges::find(step_.parameters, name, &plan::Parameter::name);
    if (found == step_.parameters.end()) refuseRename(fmt::format("{} has no parameter named {}", step_.id, name));
    return found - step_.parameters.begin();
  }

  void append(std::string& words, Atoms part, const SourceFile& file, const check::Annotations::Call& call) const {
    for (const Node& atom : part) {
      if (tree_.file->text()[atom.range.begin - 1] == ' ' && !words.ends_with(' ')) words += ' ';
      if (atom.kind == Node::Brackets) {
        bool needed = false;
        forEachPlace(atom.children(),
                     [&](const Node& place) { needed |= call.arguments[parameterAt(place)].range != Range(); });
        if (needed) append(words, atom.children(), file, call);
      } else if (atom.kind == Node::Parameter || atom.kind == Node::Braces) {
        const auto& [range, value] = call.arguments[parameterAt(atom)];
        if (range == Range() && !plan::isConstant(value))
          refuseRename("this default cannot be written out in each use");
        words += range == Range() ? plan::spell(*value, value->type) : std::string(file.text(range));
      } else {
        words += text(atom.range);
      }
    }
  }

  const DeclaredStep& step_;
  syntax::Tree tree_;
  std::vector<std::size_t> missing_;
};

Atoms sentenceAt(const check::Unit& unit, Range quoted) {
  Atoms sentence;
  forEachLine(unit.tree.lines, [&](const Line& line) {
    if (contains(line.range, quoted)) sentence = line.sentence;
  });
  return sentence;
}

// The lines that declare what the file refers to. A sound rename leaves them as they are.
std::multiset<std::pair<std::string, int>> meaningOf(const check::Unit& unit) {
  std::multiset<std::pair<std::string, int>> declarations;
  for (const Occurrence& each : occurrencesIn(unit))
    declarations.emplace(each.file->path(), each.file->lineOf(each.declaration.begin));
  return declarations;
}

void expectSameMeaning(Workspace& before, Workspace& after) {
  std::optional<std::string> changed;
  for (const std::string& path : before.allFiles()) {
    const check::Checked old = before.check(path);
    const check::Checked now = after.check(path);
    const std::string name = displayPath(path);
    for (const Diagnostic& error : now.diagnostics) {
      const int line = now.file->lineOf(error.range.begin);
      const auto isOnLine = [&](const Diagnostic& each) { return old.file->lineOf(each.range.begin) == line; };
      if (error.code != Code::BrokenStep && llvm::none_of(old.diagnostics, isOnLine))
        refuseRename(fmt::format("this would break {}:{}: {}", name, line, error.message));
    }
    if (old.unit && (!now.unit || meaningOf(*old.unit) != meaningOf(*now.unit))) changed = name;
  }
  if (changed) refuseRename(fmt::format("this would change what a line of {} refers to", *changed));
}

std::optional<Occurrence> renamableAt(const Request& request) {
  std::optional<Occurrence> found = occurrenceAt(request.unit, request.offset());
  if (found && isStandardFile(*found->file)) refuseRename("this belongs to the standard library");
  return found;
}

}  // namespace

Json prepareRename(const Request& request) {
  const std::optional<Occurrence> found = renamableAt(request);
  if (!found) return nullptr;
  const bool rewords = found->kind == Occurrence::Sentence;
  const std::string current = rewords ? outlineOf(*found->step, found->step->wordings[found->wording])
                                      : std::string(request.file.text(found->range));
  // Qt Creator 9 reads the key with a capital H, and cannot rename without it.
  return {{"range", request.toJson(found->call ? found->call->range : found->range)},
          {"placeholder", current},
          {"placeHolder", current}};
}

Json rename(const Request& request) {
  const std::optional<Occurrence> wanted = renamableAt(request);
  if (!wanted) refuseRename("there is no name, step or vocabulary here");
  llvm::StringRef typed = llvm::StringRef(request.params.at("newName").get_ref<const std::string&>()).trim();
  std::optional<Rewording> rewording;
  if (wanted->kind == Occurrence::Sentence) {
    if (typed.consume_front("\"")) typed.consume_back("\"");
    rewording.emplace(*wanted->step, typed.str());
  }
  Workspace& workspace = request.workspace;
  const std::unique_ptr<Workspace> trial = workspace.copy();
  Json changes = Json::object();
  workspace.forEachUnit([&](const check::Checked& checked) {
    const SourceFile& file = *checked.file;
    std::vector<Edit> edits;
    for (const Occurrence& each : occurrencesIn(*checked.unit)) {
      if (each.kind != wanted->kind || each.wording != wanted->wording || !each.standsForSameAs(*wanted)) continue;
      if (!rewording) {
        edits.push_back({each.range, typed.str()});
      } else if (each.call) {
        edits.push_back({each.range, rewording->wordsFor(file, *each.call)});
      } else {
        edits.push_back({syntax::insideQuotes(file, each.range),
                         rewording->declarationFor(file, sentenceAt(*checked.unit, each.range))});
      }
    }
    if (edits.empty()) return;
    const std::string uri = workspace.uriOf(file);
    changes[uri] = workspace.client.toJson(file, edits);
    trial->setText(uri, applyEdits(*checked.file, std::move(edits)));
  });
  expectSameMeaning(workspace, *trial);
  return {{"changes", changes}};
}

}  // namespace uit::lsp
