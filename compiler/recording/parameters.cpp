#include "compiler/recording/parameters.h"

#include <llvm/ADT/StringRef.h>

#include "compiler/check/values.h"
#include "compiler/plan/plain_text.h"
#include "compiler/plan/spelling.h"

namespace uit::recording {
namespace {

using plan::ExprPtr;

std::string plainTextAsScript(std::string_view text) {
  std::string script = "\"";
  std::size_t copied = 0;
  for (std::size_t at = text.find('{'); at != std::string_view::npos; at = text.find('{', at + 1)) {
    const std::size_t length = plan::insertionLength(text.substr(at));
    if (length == 0) continue;
    const llvm::StringRef before = text.substr(copied, at - copied);
    const std::size_t backslashes = before.size() - before.rtrim('\\').size();
    script += plan::spellInsideQuotes(before.drop_back(backslashes - backslashes / 2));
    script +=
        backslashes % 2 == 0 ? std::string(text.substr(at, length)) : plan::spellInsideQuotes(text.substr(at, length));
    copied = at + length;
  }
  return script + plan::spellInsideQuotes(text.substr(copied)) + '"';
}

// A standard step's text is in quotes. Without them it can only mean itself, as a domain step's does.
bool isPlainText(const std::string& text, const check::Place& place) {
  if (slotOf(place.type) != Slot::Text) return false;
  if (!place.step->vocabulary->standard && !place.type.is(plan::Type::Path)) return true;
  return text.empty() || std::string_view("\"`{").find(text[0]) == std::string_view::npos ||
         text.starts_with("{scratch}/") || text.starts_with("{home}/") || text.starts_with("{here}/");
}

}  // namespace

ExprPtr readParameter(check::Context& context, const std::string& text, Range range, const check::Place& place) {
  const std::string script = isPlainText(text, place) ? plainTextAsScript(text) : text;
  check::Unit fragment(std::make_shared<SourceFile>(context.file.path(), script), context.unit.library);
  fragment.tree = syntax::parseFragment(fragment.diagnostics);
  check::Context inside(fragment);
  ExprPtr value = check::mistake();
  if (fragment.tree.lines.size() != 1 || !fragment.tree.comments.empty()) {
    fragment.diagnostics.report(Code::BadValue, {}, "this is not {}", describe(place.type));
  } else if (!fragment.tree.lines[0].broken) {
    const check::Pieces pieces(inside, fragment.tree.lines[0].atoms);
    const bool isWord = pieces.pieces.size() == 1 && !pieces.pieces[0].value && !pieces.symbols[0].is("true") &&
                        !pieces.symbols[0].is("false");
    if (isWord && slotOf(place.type) != Slot::Word && slotOf(place.type) != Slot::Target) {
      value = check::convert(inside, plan::constant(text, {plan::Type::Text}), pieces.pieces[0].range, place);
    } else {
      value = check::expectValueFor(inside, pieces.all(), place);
    }
  }
  if (fragment.diagnostics.errorCount() == 0) return value;
  const Diagnostic& error = fragment.diagnostics.all()[0];
  context.diagnostics.add(error.code, range, error.message).notes = error.notes;
  return check::mistake();
}

}  // namespace uit::recording
