#include "compiler/recording/reader.h"
#include "tests/properties/support.h"

namespace uit::properties {
namespace {

// Pieces of the language get further into the compiler than bytes at random do.
std::string soupOf(const std::vector<std::string>& pieces) {
  std::string text;
  for (int count = upTo(40); count > 0; --count) {
    text += upTo(200) == 0 ? *rc::gen::arbitrary<std::string>() : oneOf(pieces) + oneOf({"", " ", " "});
  }
  return text;
}

void expectSound(const std::vector<Diagnostic>& diagnostics, const SourceFile& file) {
  for (const Diagnostic& diagnostic : diagnostics) {
    RC_ASSERT(diagnostic.range.begin <= diagnostic.range.end);
    RC_ASSERT(diagnostic.range.end <= file.text().size());
    RC_ASSERT(!renderText(diagnostic).empty());
  }
  RC_ASSERT(!renderJson(diagnostics).empty());
  applyFixes(file, diagnostics);
}

const std::vector<std::string> scriptPieces{"\n",
                                            "\n",
                                            "\n",
                                            "\n",
                                            "\nend\n",
                                            "\ntest \"t\"\n",
                                            "\nact a \"",
                                            "\nread r \"R\" returns ",
                                            "\ncheck c \"C {x: ",
                                            "\"\n",
                                            "use v",
                                            "const",
                                            "let",
                                            "x",
                                            "=",
                                            "if",
                                            "else",
                                            "while",
                                            "repeat",
                                            "times",
                                            "for",
                                            "in",
                                            "group",
                                            "examples",
                                            "|",
                                            "return",
                                            "alias",
                                            "match",
                                            "choices",
                                            "provides",
                                            "login",
                                            "check",
                                            "not",
                                            "Click",
                                            "Type",
                                            "Go",
                                            "button",
                                            "row",
                                            "where",
                                            "is",
                                            "cell",
                                            "item",
                                            "point",
                                            "the",
                                            "number",
                                            "exists",
                                            "within",
                                            "directly",
                                            "\"",
                                            "\"a\"",
                                            "\"\"\"\n",
                                            "`",
                                            "“",
                                            "\\",
                                            "{",
                                            "}",
                                            "{x}",
                                            "{x: ",
                                            "int",
                                            "list of",
                                            "word of",
                                            "target(",
                                            ")",
                                            "(",
                                            "[",
                                            "]",
                                            ",",
                                            ">",
                                            ":",
                                            ".",
                                            "@",
                                            "#",
                                            "1",
                                            "-",
                                            "2.5",
                                            "s",
                                            "+",
                                            "/",
                                            "and",
                                            "secret(\"a\")",
                                            "uit-ui",
                                            "日",
                                            "😀",
                                            "\r",
                                            "app",
                                            "before each"};

}  // namespace

TEST_CASE("Any bytes as a script or a vocabulary give a plan or an error") {
  const check::LibraryPtr library = libraryOf("vocabulary v\nact go \"Go [{x: any = 1}]\"\nend\n");
  REQUIRE(rc::check([&] {
    for (const char* start : {"", "use v\ntest \"a\"\nlet x = 1\n", "act b \"B {x: text}\"\n"}) {
      const SourcePtr source = sourceOf("a.uit", start + soupOf(scriptPieces));
      const check::Checked checked = check::checkScript(source, library);
      RC_ASSERT(hasErrors(checked.diagnostics) == (checked.plan == nullptr));
      expectSound(checked.diagnostics, *source);
      const check::LibraryPtr other = libraryOf("vocabulary v\n" + std::string(source->text()));
      expectSound(other->units()[0].diagnostics.sorted(), other->units()[0].file());
    }
  }));
}

TEST_CASE("Any JSON as a recording gives a plan or an error") {
  const check::LibraryPtr library = libraryOf("vocabulary v\nact go \"Go {x: any}\"\nend\n");
  const std::function<std::string(int)> value = [&](int depth) -> std::string {
    const int kind = depth == 0 ? 0 : upTo(3);
    if (kind == 0)
      return oneOf({"1", "-1", "0.5", "true", "null", "\"\"", "\"do\"", "\"click\"", "\"v:go\"", "\"uit-ui:click\"",
                    "\"row\"", "\"{\"", "\"tab:\""});
    std::string members;
    for (int count = upTo(3); count > 0; --count) {
      const std::string key = oneOf({"action", "target", "steps", "checks", "say", "step", "params", "x", "role", "row",
                                     "scope", "cell", "rows", "nth", "point", "state", "selected"});
      members += (members.empty() ? "" : ",") + (kind == 1 ? "" : '"' + key + "\":") + value(depth - 1);
    }
    return kind == 1 ? "[" + members + "]" : "{" + members + "}";
  };
  REQUIRE(rc::check([&] {
    const std::string step = oneOf({R"({"action":"click","target":)", R"({"action":"do","step":"v:go","params":)",
                                    R"({"checks":)", R"({"steps":)"}) +
                             value(3) + "}";
    const std::string json = R"({"version":3,"requires":["v"],"steps":[)" + step + "," + value(3) + "]}";
    for (const std::string& text :
         {json, json.substr(0, upTo(static_cast<int>(json.size()))), *rc::gen::arbitrary<std::string>()}) {
      const SourcePtr source = sourceOf("a.json", text);
      const check::Checked checked = recording::read(source, library);
      RC_ASSERT(hasErrors(checked.diagnostics) == (checked.plan == nullptr));
      expectSound(checked.diagnostics, *source);
    }
  }));
}

}  // namespace uit::properties
