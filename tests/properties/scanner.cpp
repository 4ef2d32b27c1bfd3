#include "compiler/syntax/scanner.h"

#include <UitLexer.h>

#include "tests/properties/support.h"

namespace uit::properties {
namespace {

const std::vector<std::string> lexerPieces{
    "\n", "\r", " ",   " ",  "\"", "\"\"\"", "“",  "”", "“““", "\\", "`", "{", "}", "{n:", "[",  "]", "(", ")",
    ",",  "#",  "and", "OR", "no", "t",      "a'", "_", "12",  ".",  "-", "<", "=", "!=",  "日", "é", "×", "\u0301"};

TEST_CASE("The table gives the tokens that ANTLR's own lexer gives") {
  REQUIRE(rc::check([] {
    std::string text;
    for (int count = upTo(30); count > 0; --count) text += oneOf(lexerPieces);
    const SourceFile file("a.uit", text);
    const Range whole{0, static_cast<std::uint32_t>(text.size())};
    const syntax::Characters characters(file, whole);
    std::string standIns;
    std::vector<std::uint32_t> offsets{0};
    while (offsets.back() < whole.end) {
      const auto [standIn, bytes] = characters.at(offsets.back());
      standIns += static_cast<char>(standIn);
      offsets.push_back(offsets.back() + bytes);
    }
    antlr4::ANTLRInputStream input(standIns);
    syntax::UitLexer lexer(&input);
    syntax::Scanner scanner(file, whole);
    for (const auto& expected : lexer.getAllTokens()) {
      const syntax::Lexeme seen = scanner.next();
      RC_ASSERT(seen.type == expected->getType());
      RC_ASSERT(seen.range.begin == offsets[expected->getStartIndex()]);
      RC_ASSERT(seen.range.end == offsets[expected->getStopIndex() + 1]);
    }
    RC_ASSERT(scanner.next().range.begin == whole.end);
  }));
}

}  // namespace
}  // namespace uit::properties
