#include <llvm/ADT/StringExtras.h>

#include <map>
#include <set>

#include "tests/properties/support.h"
#include "tests/units/catch.h"

namespace uit::properties {
namespace {

using Words = std::vector<std::string>;

// Every way to write a value of each slot, with the few words and values that these sentences can tell apart.
const std::map<std::string, Words>& phrasings() {
  static const std::map<std::string, Words> all{
      {"int", {"2", "7"}},
      {"text", {"\"a\""}},
      {"any", {"2", "7", "\"a\""}},
      {"duration", {"2 s", "7 s"}},
      {"word of go, up", {"go", "up"}},
      {"target(button)", {"button", "the button", "button \"a\"", "the button \"a\""}}};
  return all;
}

// Brute force: a sentence as the list of all its lines, with one entry for each way to read it.
struct Sentence {
  std::string declaration;
  Words lines{""};

  void append(const Words& endings) {
    Words longer;
    for (const std::string& line : lines) {
      for (const std::string& ending : endings)
        longer.push_back(fmt::format("{}{}{}", line, line.empty() || ending.empty() ? "" : " ", ending));
    }
    lines = longer;
  }
};

Sentence anySentence(int index) {
  const bool isCheck = upTo(2) == 0;
  Sentence sentence;
  if (isCheck) sentence.append({"check", "check not"});
  std::string text = oneOf({"go", "go", "check", "not"});
  sentence.append({text});
  for (int position = upTo(3); position > 0; --position) {
    const std::string word = oneOf({"go", "up", "not", "2", "s", "within", "the", "button"});
    const auto slot = std::next(phrasings().begin(), upTo(5));
    const int kind = upTo(3);
    text += kind == 0 ? fmt::format(" {{p{}: {}}}", position, slot->first) : kind == 1 ? " [" + word + "]" : " " + word;
    sentence.append(kind == 0 ? slot->second : kind == 1 ? Words{"", word} : Words{word});
  }
  sentence.append({"", "within 2 s", "within 7 s"});
  sentence.declaration = fmt::format("{} s{} \"{}\"\nend\n", isCheck ? "check" : "act", index, text);
  return sentence;
}

}  // namespace

TEST_CASE("The overlap proof agrees with brute force") {
  int overlapping = 0;
  int clean = 0;
  REQUIRE(rc::check([&] {
    std::string vocabulary = "vocabulary v\n";
    std::multiset<std::string> lines;
    for (int index = 0; index < 3; ++index) {
      const Sentence sentence = anySentence(index);
      vocabulary += sentence.declaration;
      lines.insert(sentence.lines.begin(), sentence.lines.end());
    }
    RC_LOG() << vocabulary;
    const check::LibraryPtr library = libraryOf(vocabulary);
    const std::vector<Diagnostic>& errors = library->units()[0].diagnostics.all();
    RC_PRE(std::ranges::none_of(errors, [](const Diagnostic& error) { return error.code == Code::ReservedSentence; }));
    const bool overlaps = std::ranges::adjacent_find(lines) != lines.end();
    ++(overlaps ? overlapping : clean);
    RC_ASSERT(overlaps == !errors.empty());
    for (const Diagnostic& error : errors) {
      std::string witness = llvm::StringRef(error.message).split(": ").second.lower();
      std::ranges::replace(witness, '1', '7');
      if (witness.find("element") == std::string::npos && witness.find_first_of("[{") == std::string::npos)
        RC_ASSERT(lines.count(witness) > 1U);
    }
  }));
  CHECK(overlapping > 20);
  CHECK(clean > 20);
}

TEST_CASE("A new step gets only the lines that have no older reading") {
  const auto stepOf = [](const check::LibraryPtr& library) { return library->units()[0].steps[0]; };
  const check::LibraryPtr older = libraryOf("vocabulary v\nact older \"Go up\"\nend\n");
  const check::LibraryPtr newer = libraryOf("vocabulary v\nact newer \"Go {way: word of up, down}\"\nend\n");
  const DeclaredStep released = stepOf(older);
  DeclaredStep added = stepOf(newer);
  added.traits.push_back(plan::Trait::Since02);
  SentenceTrie trie;
  trie.add(added);
  trie.add(released);
  const auto readingsOf = [&](std::string_view way) {
    llvm::SmallVector<Match> matches;
    trie.match(SentenceTrie::Statements, {Symbol::ofWord("go"), Symbol::ofWord(way)}, matches);
    Words ids;
    for (const Match& match : matches) ids.push_back(match.step->id);
    return ids;
  };
  CHECK(readingsOf("up") == Words{"older"});
  CHECK(readingsOf("down") == Words{"newer"});
  CHECK(findOverlaps(trie, trie).empty());

  const DeclaredStep twin = GENERATE(true, false) ? added : released;
  trie.add(twin);
  CHECK(findOverlaps(trie, trie).size() == 1);
}

}  // namespace uit::properties
