#include "runtime/player/player.h"

#include <filesystem>

#include "compiler/plan/spelling.h"

namespace uit {
namespace {

// For those who watch a demo, and do not know the script's names.
std::string sentenceWithValues(const plan::Statement& statement, const std::vector<Value>& values) {
  plan::Call call = statement.call;
  for (std::size_t index = 0; index < values.size(); ++index) {
    const plan::Type type = call.arguments[index]->type;
    call.arguments[index] = type.kind == plan::Type::Secret ? plan::constant("•••", {plan::Type::Text})
                                                            : plan::constant(values[index], type);
  }
  std::string sentence = plan::spellCall(call);
  if (call.step->kind != plan::Step::Check) return sentence;
  if (sentence.starts_with("The ")) sentence[0] = 't';
  return (statement.negated ? "check not " : "check ") + sentence;
}

}  // namespace

using plan::Expr;
using plan::Statement;

// One run of one body.
class Player::Frame : public plan::Surroundings {
 public:
  Frame(Player& player, const plan::Body& body, const std::string& file, std::vector<Value> arguments,
        const plan::Step* step = nullptr)
      : player_(player), ui_(player.ui_), activation_{body, file, step, std::move(arguments), player.innermost_} {
    slots_.resize(body.variables.size());
    player.innermost_ = &activation_;
  }
  Frame(const Frame&) = delete;
  ~Frame() override { player_.innermost_ = activation_.caller; }

  Value run(std::optional<int> lastLine = {}) {
    lastLine_ = lastLine;
    try {
      runBlock(body_.statements);
    } catch (const Failure& failure) {
      if (player_.watcher_) player_.watcher_->left(activation_, &failure);
      throw;
    }
    if (player_.watcher_) player_.watcher_->left(activation_, nullptr);
    return result_.value_or(Value());
  }

  std::vector<Value> takeSlots() { return std::move(slots_); }

  // The condition of a `whenever`, inside the step that the client has opened for it.
  Verdict ask(const Statement& condition) {
    if (condition.value) return valueOf(condition.value).get<bool>();
    return condition.negated ? holds(condition) : verdictOf(condition);
  }

  Value lookUp(const Expr& expr, const Value& name) override {
    switch (expr.kind) {
      case Expr::Scratch: return ui_.scratch();
      case Expr::Home: return ui_.home();
      case Expr::Env: return ui_.env(name.get<Text>());
      case Expr::Secret: return ui_.secret(name.get<Text>());
      default: return slots_[expr.slot];
    }
  }

 private:
  Value valueOf(const plan::ExprPtr& expr) { return plan::evaluate(*expr, *this); }
  Line lineOf(const Statement& statement) const { return {statement.text.c_str(), file_.c_str(), statement.line}; }

  void runBlock(const std::vector<Statement>& statements) {
    for (const Statement& statement : statements) {
      if (result_ || (lastLine_ && statement.line > *lastLine_)) return;
      // A read whose result is converted is two statements. A condition is announced each time that it is asked.
      const bool startsLine = &statement == statements.data() || (&statement - 1)->line != statement.line;
      if (startsLine && statement.kind != Statement::If && statement.kind != Statement::While) reach(statement);
      runStatement(statement);
    }
  }

  void reach(const Statement& statement) {
    activation_.statement = &statement;
    if (player_.watcher_) player_.watcher_->reached(activation_);
  }

  // Works out the statement's call or value. To be called inside its step.
  Value perform(const Statement& statement) {
    if (statement.wording && !plan::isConstant(statement.wording)) ui_.say(valueOf(statement.wording).get<Text>());
    const plan::Call& call = statement.call;
    if (!call.step) return statement.value ? valueOf(statement.value) : Value();
    if (call.within) ui_.within(valueOf(call.within).get<Duration>());
    if (call.throughout) ui_.throughout(valueOf(call.throughout).get<Duration>());
    if (call.directly) ui_.directly();
    std::vector<Value> arguments;
    arguments.reserve(call.arguments.size());
    for (const plan::ExprPtr& argument : call.arguments) arguments.push_back(valueOf(argument));
    if (ui_.isDemo() && !statement.wording && statement.text.find('{') != std::string::npos)
      ui_.say(sentenceWithValues(statement, arguments));
    return player_.invoke(*call.step, std::move(arguments));
  }

  Value performAsStep(const Statement& statement) {
    Value value;
    ui_.step(lineOf(statement), [&] { value = perform(statement); });
    return value;
  }

  // The count of a `repeat`, or the list of a `for`.
  Value roundsOf(const Statement& loop) {
    Value rounds;
    ui_.step(lineOf(loop), [&] {
      rounds = perform(loop);
      if (body_.isTest) ui_.rounds(rounds.is<Int>() ? rounds.get<Int>() : std::ssize(rounds.get<List>()));
    });
    return rounds;
  }

  Verdict verdictOf(const Statement& statement) {
    perform(statement);
    return true;
  }

  bool holds(const Statement& condition) {
    reach(condition);
    if (condition.value) return performAsStep(condition).get<bool>();
    return !condition.call.step ||
           ui_.holds(lineOf(condition), [&] { return verdictOf(condition); }) != condition.negated;
  }

  void runCheck(const Statement& check) {
    const auto condition = [&] { return verdictOf(check); };
    if (check.value) {
      ui_.step(lineOf(check), [&] {
        Arguments shown;
        for (const int slot : plan::variablesIn(*check.value)) {
          shown.all.push_back({body_.variables[slot].name, slots_[slot]});
        }
        ui_.require(perform(check).get<bool>(), shown);
      });
    } else if (check.negated) {
      ui_.checkNot(lineOf(check), condition);
    } else {
      ui_.check(lineOf(check), condition);
    }
  }

  // False when a `return` has ended the loop.
  bool runRound(const Statement& loop) {
    ui_.keepTime();
    runBlock(loop.body);
    return !result_;
  }

  void runLoop(const Statement& loop) {
    if (loop.kind == Statement::While) {
      while (holds(loop) && runRound(loop)) {
      }
    } else if (loop.kind == Statement::Repeat) {
      for (Int left = roundsOf(loop).get<Int>(); left > 0 && runRound(loop);) --left;
    } else {
      const Value elements = roundsOf(loop);
      for (const Value& element : elements.get<List>()) {
        slots_[loop.slot] = element;
        if (!runRound(loop)) break;
      }
    }
  }

  void runStatement(const Statement& statement) {
    switch (statement.kind) {
      case Statement::Act: performAsStep(statement); break;
      case Statement::Check: runCheck(statement); break;
      case Statement::Let:
      case Statement::Assign: slots_[statement.slot] = performAsStep(statement); break;
      case Statement::Return: result_ = performAsStep(statement); break;
      case Statement::If:
        for (const Statement& branch : statement.body) {
          if (holds(branch)) return runBlock(branch.body);
        }
        break;
      case Statement::Group:
        ui_.step(lineOf(statement), [&] {
          perform(statement);
          runBlock(statement.body);
        });
        break;
      default: runLoop(statement);
    }
  }

  Player& player_;
  Client& ui_;
  Activation activation_;
  const plan::Body& body_ = activation_.body;
  const std::string& file_ = activation_.file;
  std::vector<Value>& slots_ = activation_.slots;
  std::optional<int> lastLine_;
  std::optional<Value> result_;
};

class Player::Handler : public Whenever {
 public:
  Handler(Player& player, const plan::Whenever& whenever) : player_(player), whenever_(whenever) {}

  Verdict ask(Observer& /*ui*/) override {
    // The condition is asked at every turn, so a debugger that steps would hardly get out of it.
    Watcher* const watcher = std::exchange(player_.watcher_, nullptr);
    const std::shared_ptr<void> restore(nullptr, [&](void*) { player_.watcher_ = watcher; });
    return Frame(player_, whenever_.body, player_.script_.file, {}).ask(whenever_.condition);
  }
  void run(Client& /*ui*/) override { player_.run(whenever_.body); }

 private:
  Player& player_;
  const plan::Whenever& whenever_;
};

Player::Player(Client& ui, const plan::Script& script, const Plugins& plugins, Watcher* watcher)
    : ui_(ui), script_(script), plugins_(plugins), watcher_(watcher) {
  const auto runProvider = [](Client&, const Arguments& arguments, const void* context) {
    const auto& [player, step] = *static_cast<const Provided*>(context);
    std::vector<Value> values;
    for (const Argument& argument : arguments.all) values.push_back(argument.value);
    const plan::Body none;
    while (values.size() < step->parameters.size()) {
      Frame defaults(*player, none, player->script_.file, {});
      values.push_back(plan::evaluate(*step->parameters[values.size()].fallback, defaults));
    }
    player->invoke(*step, std::move(values));
  };
  for (const plan::Step* step : script.providers) {
    ui.provide({step->provides, runProvider, &provided_.emplace_back(Provided{this, step})});
  }
  for (const plan::Whenever& whenever : script.whenevers) {
    ui.whenever({whenever.condition.text.c_str(), script.file.c_str(), whenever.condition.line},
                *handlers_.emplace_back(std::make_unique<Handler>(*this, whenever)));
  }
}

void Player::startAfterBeforeAll(Preparation* shared) {
  if (script_.beforeAll.statements.empty()) return;
  const auto run = [](Client& own, const void* context) {
    const Player& player = *static_cast<const Player*>(context);
    if (player.watcher_) player.watcher_->playsOn(own);
    Player(own, player.script_, player.plugins_, player.watcher_).run(player.script_.beforeAll);
  };
  ui_.startAfter({run, this, shared});
}

Value Player::invoke(const plan::Step& step, std::vector<Value> arguments) {
  if (!step.isCode && step.verb.empty())
    return Frame(*this, step.body, step.vocabulary->file, std::move(arguments), &step).run();
  Arguments named;
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    named.all.push_back({step.parameters[index].name, std::move(arguments[index])});
  }
  if (step.isCode) return plugins_.run(step, ui_, named);
  if (step.kind == plan::Step::Read) return ui_.read(step.verb, named);
  if (step.kind == plan::Step::Act) {
    ui_.call(step.verb, std::move(named));
  } else {
    ui_.ask(step.verb, named).orThrow();
  }
  return {};
}

void Player::run(const plan::Body& body, std::optional<int> lastLine) {
  Frame(*this, body, script_.file, {}).run(lastLine);
}

std::vector<Value> Player::runWith(const plan::Body& body, std::vector<Value> values) {
  Frame frame(*this, body, script_.file, std::move(values));
  frame.run();
  return frame.takeSlots();
}

Outcome Player::play(const plan::Test& test, const PlayOptions& options) {
  if (test.hasTag("skip")) return {.status = Outcome::Status::Skipped};
  startAfterBeforeAll(options.preparation);
  if (watcher_) watcher_->playsOn(ui_);
  const auto setUp = [&] {
    if (options.resetFirst) ui_.takeOverApp({"Reset the app", script_.file.c_str(), test.line});
    run(script_.beforeEach);
  };
  const auto body = [&] { run(test.body); };
  const auto cleanUp = [&] { run(script_.afterEach); };
  const auto keepsApp = [&] { return options.keepsApp && options.keepsApp(); };
  return placedAt(test, ui_.run({setUp, body, cleanUp, test.hasTag("fails"), keepsApp}));
}

Outcome Player::playPart(const plan::Test& test, std::optional<int> lastLine) {
  startAfterBeforeAll(nullptr);
  const auto part = [&] {
    run(script_.beforeEach);
    run(test.body, lastLine);
  };
  return placedAt(test, ui_.runPart(part));
}

// What belongs to no step is shown at the test's own line.
Outcome Player::placedAt(const plan::Test& test, Outcome outcome) const {
  for (TestFailure& failure : outcome.failures) {
    if (failure.trace.empty()) failure.trace = {{"test " + spellText(test.title), script_.file, test.line}};
  }
  for (Incident& incident : outcome.incidents) {
    if (incident.line == 0) std::tie(incident.file, incident.line) = std::tie(script_.file, test.line);
  }
  return outcome;
}

std::vector<std::string> appCommand(const plan::Script& script) {
  struct : plan::Surroundings {
    Value lookUp(const Expr& /*expr*/, const Value& name) override { return environmentVariable(name.get<Text>()); }
  } environment;
  std::vector<std::string> command;
  for (const plan::ExprPtr& word : script.app) command.push_back(plan::evaluate(*word, environment).get<Text>());
  return appCommand(std::filesystem::absolute(script.file).parent_path().generic_string(), std::move(command));
}

}  // namespace uit
