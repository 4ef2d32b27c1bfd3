#include "compiler/check/script.h"

#include <llvm/ADT/STLExtras.h>

#include "compiler/check/examples.h"
#include "compiler/check/expressions.h"
#include "compiler/check/phases.h"
#include "compiler/check/statements.h"
#include "compiler/source/unicode.h"

namespace uit::check {
namespace {

using syntax::Line;

// A script's unit refers to its library, so one owner keeps both.
struct ScriptUnit {
  LibraryPtr library;
  Unit unit;

  ScriptUnit(const SourcePtr& source, LibraryPtr seen) : library(std::move(seen)), unit(source, *library) {}
};

bool hasProblem(const plan::Step* step) { return declared(*step).problem != nullptr; }

class ScriptChecker {
 public:
  ScriptChecker(Unit& unit, plan::Script& script, Keep keep) : unit_(unit), script_(script), keep_(keep) {}

  void check() {
    findScriptProviders();
    for (const Line& line : unit_.tree.lines) {
      switch (line.kind) {
        case Line::App: checkApp(line); break;
        case Line::BeforeAll:
          script_.beforeAllLine = line.number;
          checkHook(line, script_.beforeAll);
          break;
        case Line::Whenever: checkWhenever(line); break;
        case Line::BeforeEach: checkHook(line, script_.beforeEach); break;
        case Line::AfterEach:
          script_.afterEachLine = line.number;
          checkHook(line, script_.afterEach);
          break;
        case Line::Test: checkTest(line); break;
        case Line::Vocabulary:
          unit_.diagnostics.report(Code::Misplaced, line.range,
                                   "a vocabulary is a file of its own, whose name ends in .uitv");
          break;
        default: break;
      }
    }
    expectSoundProviders(script_, unit_.diagnostics);
  }

 private:
  // The script's own steps come first, then the vocabularies it uses, then those that they use.
  void findScriptProviders() {
    std::vector<Unit::Use> sources{{&unit_, {}}};
    sources.insert(sources.end(), unit_.uses.begin(), unit_.uses.end());
    script_.providers = findProviders(sources, unit_.diagnostics);
    const std::vector<const plan::Vocabulary*> reached = plan::vocabulariesReached(unit_.vocabulary);
    for (const plan::Vocabulary* vocabulary : llvm::drop_begin(reached, sources.size())) {
      for (const plan::Step* step : vocabulary->steps) {
        const auto same = [&](const plan::Step* other) { return other->provides == step->provides; };
        if (!step->provides.empty() && llvm::none_of(script_.providers, same)) script_.providers.push_back(step);
      }
    }
  }

  bool expectFirst(const Line& line) {
    const auto [first, isNew] = firsts_.emplace(line.kind, line.range);
    if (isNew) return true;
    unit_.diagnostics.report(Code::Misplaced, line.range, "a script has only one of these")
        .note("the first is here", unit_.diagnostics.file(), first->second);
    return false;
  }

  void checkApp(const Line& line) {
    if (!expectFirst(line) || line.broken) return;
    Context context(unit_);
    const Pieces words(context, line.rest);
    script_.appLine = line.number;
    for (const Piece& word : words.pieces) {
      if (!word.value) {
        context.diagnostics.report(Code::UnquotedValue, word.range,
                                   R"(each word of the command is in quotes: app "/usr/bin/editor" "--new")");
        return;
      }
      const ExprPtr text = convertToShownText(context, word.value, word.range, "a word of the app's command");
      if (plan::mentions(*text, Expr::Scratch) || plan::mentions(*text, Expr::Home)) {
        context.diagnostics
            .report(Code::NotConstant, word.range, "the `app` line is read before a test has its folders")
            .note("the app starts in {scratch}, so a relative path is enough; or use `Start the app with […]`");
      }
      script_.app.push_back(text);
    }
  }

  void checkBody(Context& context, llvm::ArrayRef<Line> lines, plan::Body& body) {
    BodyChecker(context, body, nullptr).check(lines);
    linkCalls(unit_, context.calls);
  }

  void checkHook(const Line& line, plan::Body& body) {
    Context context(unit_);
    plan::Body second;
    checkBody(context, line.body, expectFirst(line) ? body : second);
  }

  void checkWhenever(const Line& line) {
    Context context(unit_);
    plan::Whenever& whenever = script_.whenevers.emplace_back();
    whenever.condition = BodyChecker(context, whenever.body, nullptr).checkHead(line);
    checkBody(context, line.body, whenever.body);
  }

  std::vector<std::string> checkTags(Atoms atoms) {
    std::vector<std::string> tags;
    while (!atoms.empty()) {
      if (atoms.size() < 2 || !syntax::spells(unit_.file(), atoms[0], "@") ||
          atoms[1].range.begin != atoms[0].range.end ||
          (atoms[1].kind != Node::Word && atoms[1].kind != Node::Number)) {
        unit_.diagnostics.report(Code::Syntax, syntax::rangeOf(atoms),
                                 "only tags follow a title, each one word after an @");
        break;
      }
      atoms = atoms.drop_front();
      const std::string tag = normaliseName(unit_.file().text(syntax::takeName(atoms)));
      const std::string normalised = normaliseWord(tag);
      tags.push_back(normalised == "skip" || normalised == "fails" ? normalised : tag);
    }
    return tags;
  }

  void checkTitle(Context& context, const Line& line, Range row, plan::Test& test) {
    if (line.rest.empty()) return;
    const std::optional<std::string> title = checkConstantText(context, line.rest[0], "a title");
    if (!title) return;
    test.title = *title;
    const Range range = line.rest[0].range;
    const auto [first, isNew] = titles_.try_emplace(normaliseName(*title), range);
    if (title->empty() || title->find_first_of("\r\n") != std::string::npos) {
      unit_.diagnostics.report(Code::BadValue, range, "a title is one line, and not empty");
    } else if (!isNew && first->second != range) {
      unit_.diagnostics.report(Code::DuplicateTitle, range, "another test has this title")
          .note("it is here", unit_.diagnostics.file(), first->second);
    } else if (!isNew && line.rest[0].children().size() > 1) {
      unit_.diagnostics.report(Code::DuplicateTitle, row, "an earlier row gives the same title: {}", excerpt(*title));
    } else if (!isNew) {
      unit_.diagnostics.report(Code::DuplicateTitle, range,
                               "rows of the examples share this title: insert a column that tells them apart");
    }
  }

  // Each row is compiled as a test of its own, so a small file could ask for any amount of memory.
  bool expectRoomFor(const Examples& examples, const Line& test, const Line& table) {
    constexpr std::size_t repeatedLineLimit = 2'000'000;
    const std::size_t lines = examples.rows.size() * static_cast<std::size_t>(table.number - test.number - 1);
    if (repeatedLines_ + lines > repeatedLineLimit) {
      unit_.diagnostics.report(Code::Limit, unit_.file().lineRange(table.number),
                               "with these rows the file's examples repeat more lines than the limit of 2,000,000");
      return false;
    }
    repeatedLines_ += lines;
    return true;
  }

  void checkTest(const Line& line) {
    llvm::ArrayRef<Line> lines = line.body;
    const llvm::ArrayRef<Line> abouts = lines.take_while([](const Line& each) { return each.kind == Line::About; });
    lines = lines.drop_front(abouts.size());
    Examples examples{.rows = {{}}};
    if (!lines.empty() && lines.back().kind == Line::Examples) {
      Context context(unit_);
      examples = checkExamples(context, lines.back());
      if (!expectRoomFor(examples, line, lines.back())) return;
      lines = lines.drop_back();
    }
    const std::vector<std::string> tags =
        checkTags(line.rest.empty() || line.broken ? Atoms() : line.rest.drop_front());
    for (const Examples::Row& row : examples.rows) {
      Context context(unit_);
      context.enterBlock();
      for (std::size_t column = 0; column < row.values.size(); ++column)
        context.declare(examples.columns[column], Binding::Column, row.values[column]);
      plan::Test test{.tags = tags, .line = line.number, .body = {.isTest = true}};
      checkTitle(context, line, row.range, test);
      for (const Line& about : abouts) {
        if (!about.broken)
          test.about +=
              (test.about.empty() ? "" : "\n") + checkConstantText(context, about.rest[0], "an `about`").value_or("");
      }
      checkBody(context, lines, test.body);
      if (keep_ == Keep::Plan || llvm::any_of(script_.providers, hasProblem)) {
        script_.tests.push_back(std::move(test));
      }
      if (unit_.diagnostics.isFull()) return;
    }
  }

  Unit& unit_;
  plan::Script& script_;
  Keep keep_;
  std::map<Line::Kind, Range> firsts_;
  llvm::StringMap<Range> titles_;
  std::size_t repeatedLines_ = 0;
};

}  // namespace

std::shared_ptr<Unit> makeUnit(const SourcePtr& source, const LibraryPtr& library) {
  const auto owner = std::make_shared<ScriptUnit>(source, library);
  owner->unit.vocabulary.file = source->path();
  return {owner, &owner->unit};
}

bool isSentenceOf(const std::vector<const plan::Vocabulary*>& vocabularies, const LibraryPtr& library,
                  const std::string& line) {
  if (vocabularies.empty()) return false;
  Unit unit(std::make_shared<SourceFile>("line.uit", line), *library);
  unit.tree = syntax::parseFragment(unit.diagnostics);
  if (unit.tree.lines.empty()) return false;
  Context context(unit);
  const Pieces pieces(context, unit.tree.lines[0].atoms);
  return llvm::any_of(vocabularies, [&](const plan::Vocabulary* vocabulary) {
    return !findMatchesIn(library->find(vocabulary->name)->sentencesAlone(), {pieces.all(), Position::Statement})
                .empty();
  });
}

void expectSoundProviders(plan::Script& script, Diagnostics& diagnostics) {
  if (llvm::none_of(script.providers, hasProblem)) return;
  for (const plan::Test& test : script.tests) {
    for (const plan::Step* step : plan::stepsReached(script, test)) {
      if (!hasProblem(step) || step->provides.empty() || declared(*step).file == diagnostics.file() ||
          diagnostics.errorCount() > 0)
        continue;
      reportBrokenStep(diagnostics, diagnostics.file()->lineRange(test.line), declared(*step));
    }
  }
  llvm::erase_if(script.providers, hasProblem);
}

Checked checkScript(const SourcePtr& source, const LibraryPtr& library, Keep keep) {
  const std::shared_ptr<Unit> owner = makeUnit(source, library);
  Unit& unit = *owner;
  unit.annotates = keep != Keep::DiagnosticsOnly;
  unit.tree = syntax::parse(unit.diagnostics);
  resolveUses(unit);
  defineConstants(unit);
  declareSteps(unit);
  gatherSentences(unit);
  checkStepBodies(unit);
  linkSteps({&unit});
  auto script =
      std::make_shared<plan::Script>(plan::Script{.file = source->path(), .own = &unit.vocabulary, .owner = owner});
  ScriptChecker(unit, *script, keep).check();
  Checked checked{.file = source, .diagnostics = unit.diagnostics.sorted()};
  if (keep == Keep::DiagnosticsOnly) return checked;
  checked.unit = owner;
  (unit.diagnostics.errorCount() == 0 ? checked.plan : checked.flawedPlan) = std::move(script);
  return checked;
}

}  // namespace uit::check
