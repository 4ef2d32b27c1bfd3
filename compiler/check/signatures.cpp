#include "compiler/check/signatures.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/values.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

constexpr std::size_t sentenceWordLimit = 64;
constexpr int optionalPartLimit = 8;

class WordingReader {
 public:
  WordingReader(Context& context, const syntax::Line& line, DeclaredStep& step)
      : context_(context), step_(step), range_(line.rest[0].range), isAlias_(line.kind == syntax::Line::Alias) {}

  void read(Atoms atoms) {
    wording_.reserve(atoms.size());
    readAtoms(syntax::withoutFullStop(context_.file, atoms), 0);
    if (wording_.size() > sentenceWordLimit) refuse(Code::Limit, range_, "this sentence is over the limit of 64 words");
    if (!sound_) return;
    const auto isFixedWord = [](const plan::Phrase& phrase) {
      return phrase.parameter < 0 && phrase.optionalPart == 0;
    };
    if (llvm::none_of(wording_, isFixedWord))
      return refuse(Code::BadDeclaration, range_, "a sentence needs a word that is always there");
    expectAllParameters();
    for (const plan::Wording& variant : variantsOf(wording_)) {
      if (sound_) expectCallable(variant);
    }
    step_.wordings.push_back(std::move(wording_));
    step_.wordingRanges.push_back(range_);
  }

 private:
  void refuse(Code code, Range range, std::string message) {
    if (std::exchange(sound_, false)) context_.diagnostics.add(code, range, std::move(message));
  }

  void readAtoms(Atoms atoms, int part) {
    for (const Node& atom : atoms) {
      if (atom.kind == Node::Brackets) {
        readOptionalPart(atom, part);
      } else if (atom.isText()) {
        refuse(Code::BadDeclaration, atom.range,
               "a sentence holds no quoted text: make it a parameter, or drop the quotes");
      } else if (atom.kind == Node::Parameter || atom.kind == Node::Braces) {
        add({.parameter = isAlias_ ? findParameter(atom) : declareParameter(atom), .optionalPart = part}, atom);
      } else {
        add({.word = context_.nameAt(atom.range), .optionalPart = part}, atom);
      }
    }
  }

  void add(plan::Phrase phrase, const Node& atom) {
    const std::string_view between = wording_.empty() ? "" : context_.text({lastEnd_, atom.range.begin});
    phrase.spaceBefore = between.find_first_not_of("[]") != std::string_view::npos;
    lastEnd_ = atom.range.end;
    wording_.push_back(std::move(phrase));
    atoms_.push_back(atom);
  }

  void readOptionalPart(const Node& brackets, int outerPart) {
    if (outerPart != 0 || brackets.children().empty()) {
      refuse(Code::BadDeclaration, brackets.range, "an optional part has words in it, and no other optional part");
    } else if (++parts_ > optionalPartLimit) {
      refuse(Code::Limit, brackets.range, "this sentence is over the limit of 8 optional parts");
    }
    readAtoms(brackets.children(), parts_);
  }

  int indexOf(const std::string& name) const {
    const auto found = llvm::find_if(step_.parameters, [&](const plan::Parameter& each) { return each.name == name; });
    return found == step_.parameters.end() ? -1 : static_cast<int>(found - step_.parameters.begin());
  }

  ExprPtr checkFallback(const plan::Parameter& parameter, Run run) {
    if (parameter.type.isError()) return mistake();
    // In a standard step, "" stands for a word that is left out.
    const bool isNoWord =
        context_.unit.vocabulary.standard && parameter.type.is(Type::WordOf) && context_.text(run.range()) == R"("")";
    return isNoWord ? plan::constant("", parameter.type)
                    : expectValueFor(context_, run, {parameter.name, parameter.type});
  }

  int declareParameter(const Node& atom) {
    const Range name = atom.children()[0].range;
    plan::Parameter parameter{context_.nameAt(name), {}, nullptr};
    if (atom.children()[0].kind != Node::Word) {
      refuse(Code::BadDeclaration, atom.range, "a parameter is written {NAME: TYPE}");
      return -1;
    }
    if (indexOf(parameter.name) >= 0) {
      refuse(Code::DuplicateName, name, fmt::format("this sentence already has a parameter named {}", parameter.name));
      return -1;
    }
    const Atoms rest = atom.children().drop_front();
    const Atoms type = rest.take_until([&](const Node& each) { return syntax::spells(context_.file, each, "="); });
    if (type.empty() || type.size() + 1 == rest.size()) {
      context_.diagnostics.report(Code::BadDeclaration, atom.range,
                                  "a parameter is written {{{0}: TYPE}}, or {{{0}: TYPE = DEFAULT}}",
                                  excerpt(parameter.name));
    } else {
      parameter.type = checkType(context_, type);
    }
    if (type.size() + 1 < rest.size()) {
      const Pieces fallback(context_, rest.drop_front(type.size() + 1));
      parameter.fallback = checkFallback(parameter, fallback.all());
    }
    step_.parameters.push_back(std::move(parameter));
    step_.parameterRanges.push_back(name);
    return static_cast<int>(step_.parameters.size()) - 1;
  }

  int findParameter(const Node& atom) {
    const Range name = atom.children()[0].range;
    const int index = indexOf(context_.nameAt(name));
    const Atoms type = atom.children().drop_front().take_until(
        [&](const Node& each) { return syntax::spells(context_.file, each, "="); });
    if (index < 0) {
      refuse(Code::UnknownName, name, fmt::format("{} has no parameter named {}", step_.id, context_.quote(name)));
    } else if (llvm::any_of(wording_, [&](const plan::Phrase& phrase) { return phrase.parameter == index; })) {
      refuse(Code::DuplicateName, name, fmt::format("this alias already has {}", context_.quote(name)));
    } else if (!type.empty()) {
      const Type repeated = checkType(context_, type);
      const Type& original = step_.parameters[index].type;
      if (!repeated.isError() && !original.isError() && plan::spell(repeated) != plan::spell(original)) {
        refuse(Code::BadDeclaration, atom.range,
               fmt::format("{} is {}; an alias needs no types", context_.quote(name), describe(original)));
      }
    }
    if (index >= 0) context_.annotate(name, {.file = step_.file, .range = step_.parameterRanges[index]});
    return index;
  }

  void expectAllParameters() {
    for (int index = 0; index < std::ssize(step_.parameters); ++index) {
      const plan::Parameter& parameter = step_.parameters[index];
      const auto phrase = llvm::find_if(wording_, [&](const plan::Phrase& each) { return each.parameter == index; });
      if (parameter.fallback || parameter.type.isError()) continue;
      if (phrase == wording_.end()) {
        refuse(Code::BadDeclaration, range_,
               fmt::format("this alias leaves out {}, which has no default", parameter.name));
      } else if (phrase->optionalPart != 0) {
        refuse(Code::BadDeclaration, atoms_[phrase - wording_.begin()].range,
               fmt::format("{0} is in an optional part, so it needs a default: {{{0}: {1} = …}}", parameter.name,
                           plan::spell(parameter.type)));
      }
    }
  }

  Slot slotAt(const plan::Phrase& phrase) const {
    return phrase.parameter < 0 ? Slot::None : slotOf(step_.parameters[phrase.parameter].type);
  }

  // The atoms of a line that calls the variant, as far as the shapes of statements can tell.
  llvm::SmallVector<Node, 16> sampleOf(const plan::Wording& variant) const {
    llvm::SmallVector<Node, 16> sample;
    for (const plan::Phrase& phrase : variant) {
      const auto same = [&](const plan::Phrase& each) {
        return each.parameter == phrase.parameter && each.word == phrase.word;
      };
      Node atom = atoms_[llvm::find_if(wording_, same) - wording_.begin()];
      if (phrase.parameter >= 0)
        atom.kind = slotAt(phrase) == Slot::Text || slotAt(phrase) == Slot::Any ? Node::Text : Node::Braces;
      sample.push_back(atom);
    }
    return sample;
  }

  void expectCallable(const plan::Wording& variant) {
    for (std::size_t index = 1; index + 1 < variant.size(); ++index) {
      if (variant[index].word == ">" && slotAt(variant[index - 1]) == Slot::Text &&
          slotAt(variant[index + 1]) == Slot::Text) {
        return refuse(Code::ReservedSentence, range_,
                      "two texts with > between them are one path: use one parameter of type path");
      }
    }
    const std::string first = normaliseWord(variant[0].word);
    const bool negates = variant.size() > 1 && normaliseWord(variant[variant.size() - 2].word) == "not";
    const bool endsInBool = slotAt(variant.back()) == Slot::Bool || slotAt(variant.back()) == Slot::Any;
    const std::size_t conditionSize = (negates ? 2 : 1) + (step_.kind == plan::Step::Act ? 1 : 0);
    const bool isCondition = endsInBool && variant.size() == conditionSize &&
                             (step_.kind == plan::Step::Act ? first == "check" : step_.kind == plan::Step::Check);
    const bool isStatement = step_.kind == plan::Step::Act &&
                             (first == "if" || first == "while" ||
                              syntax::kindInBody(context_.file, sampleOf(variant)) != syntax::Line::Sentence);
    if (isCondition || isStatement) {
      refuse(Code::ReservedSentence, range_,
             "a line with this sentence would be read as a statement of the language: reword it");
    }
  }

  Context& context_;
  DeclaredStep& step_;
  Range range_;
  bool isAlias_;
  bool sound_ = true;
  int parts_ = 0;
  std::uint32_t lastEnd_ = 0;
  plan::Wording wording_;
  // The atom of each phrase.
  llvm::SmallVector<Node, 16> atoms_;
};

}  // namespace

void addWording(Context& context, const syntax::Line& line, DeclaredStep& step) {
  if (!line.broken) WordingReader(context, line, step).read(line.sentence);
}

}  // namespace uit::check
