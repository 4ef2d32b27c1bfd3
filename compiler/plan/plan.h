// A checked script, linked to every step it reaches. All back ends read this and nothing earlier.
#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "compiler/plan/expression.h"
#include "compiler/plan/trait.h"

namespace uit::plan {

struct Step;
struct Vocabulary;

struct Call {
  const Step* step = nullptr;
  // One for each of the step's parameters.
  std::vector<ExprPtr> arguments;
  bool directly = false;
  ExprPtr within;
  // How long a check must go on holding.
  ExprPtr throughout;
};

struct Statement {
  // An If holds its Branches in `body`. The Branch of an `else` has neither a call nor a value.
  enum Kind : std::uint8_t { Act, Check, Let, Assign, Return, If, Branch, While, Repeat, For, Group };

  Kind kind = Act;
  bool negated = false;
  int line = 0;
  // The variable that a Let, an Assign or a For sets.
  int slot = 0;
  // What reports show: the source, or its wording if that is constant.
  std::string text;
  // The line's own wording, or a group's title.
  ExprPtr wording;
  // The statement works on one of these two.
  Call call;
  ExprPtr value;
  std::vector<Statement> body;
};

struct Variable {
  std::string name;
  Type type;
};

struct Body {
  std::vector<Statement> statements;
  // By slot. A step's parameters come first.
  std::vector<Variable> variables;
  // Whether it is a test's own, and no hook's or step's.
  bool isTest = false;
};

struct Parameter {
  std::string name;
  Type type;
  ExprPtr fallback;
};

// A word of a sentence, or the place of a parameter.
struct Phrase {
  std::string word;
  int parameter = -1;
  // Counts the sentence's optional parts from 1; 0 outside them.
  int optionalPart = 0;
  bool spaceBefore = true;
};
using Wording = std::vector<Phrase>;

struct Step {
  enum Kind : std::uint8_t { Act, Check, Read };

  const Vocabulary* vocabulary = nullptr;
  Kind kind = Act;
  int line = 0;
  std::string id;
  std::string about;
  // The sentence, then its aliases.
  std::vector<Wording> wordings;
  std::vector<Parameter> parameters;
  Type result;
  // reset, login, navigate, close or inventory.
  std::string provides;
  // A step does one of three things: a standard verb, C++ code, or its body.
  std::string verb;
  bool isCode = false;
  Body body;
  std::vector<Trait> traits;

  std::string fullName() const;
  bool has(Trait trait) const;
};

struct Constant {
  std::string name;
  ExprPtr value;
};

// A script's own declarations are a vocabulary with no name.
struct Vocabulary {
  std::string name;
  std::string about;
  std::string file;
  bool standard = false;
  // Changes when its meaning, or that of a vocabulary it uses, may have changed.
  std::string hash;
  // Those without a mistake.
  std::vector<const Step*> steps;
  std::vector<const Vocabulary*> uses;
  std::vector<Constant> constants;

  // The name under which a plugin exports this vocabulary's `code` steps.
  std::string pluginSymbol() const;
};

struct Test {
  std::string title;
  std::string about;
  std::vector<std::string> tags;
  int line = 0;
  Body body;

  bool hasTag(std::string_view tag) const;
};

// `whenever CONDITION` and its block.
struct Whenever {
  // A Branch with no statements of its own.
  Statement condition;
  Body body;
};

struct Script {
  std::string file;
  // The command line of the `app` line. These need no running test to be worked out.
  std::vector<ExprPtr> app;
  int appLine = 0;
  Body beforeAll;
  int beforeAllLine = 0;
  std::vector<Whenever> whenevers;
  Body beforeEach;
  Body afterEach;
  int afterEachLine = 0;
  std::vector<Test> tests;
  const Vocabulary* own = nullptr;
  // The steps with a `provides` clause that apply to these tests.
  std::vector<const Step*> providers;
  // Keeps the steps and vocabularies alive.
  std::shared_ptr<const void> owner;
};

// The bodies that belong to no one test: `before all`, `before each`, `after each` and each `whenever`.
std::vector<const Body*> hooksOf(const Script& script);
// The steps that the bodies call, directly or through other steps, each once.
std::vector<const Step*> stepsReached(const std::vector<const Body*>& bodies,
                                      const std::vector<const Step*>& providers);
// Those of the tests and of the script's hooks.
std::vector<const Step*> stepsReached(const Script& script, std::span<const Test> tests);
std::vector<const Step*> stepsReached(const Script& script, const Test& test);
// The constant names in each `secret("NAME")` that the test can reach, sorted.
std::vector<std::string> secretsReached(const Script& script, const Test& test);
// The vocabulary, and those it uses directly or through others, each once.
std::vector<const Vocabulary*> vocabulariesReached(const Vocabulary& vocabulary);

}  // namespace uit::plan
