#include "workbench/traces.h"

#include <llvm/ADT/STLExtras.h>

#include <array>
#include <filesystem>
#include <fstream>

#include "common/system/files.h"
#include "common/system/pipe.h"
#include "common/system/process.h"
#include "runtime/driver/driver.h"
#include "runtime/driver/installation.h"
#include "runtime/player/player.h"
#include "workbench/folders.h"

namespace uit::workbench {
namespace {

// In a .patterns file, a hole is its parameter's index between these two.
constexpr char holeStart = '\x01';
constexpr char holeEnd = '\x02';

constexpr const char* resultFile = "/.uit-trace";

const DeclaredStep* stepOfVerb(const std::string& verb) {
  for (const check::Unit& unit : check::Library::standard().units()) {
    for (const DeclaredStep& step : unit.steps) {
      if (step.verb == verb) return &step;
    }
  }
  throw Failure(Reason::BadInput, "its body calls the unknown verb " + verb);
}

class TracingDriver : public Driver {
 public:
  explicit TracingDriver(std::string folder) : folder_(std::move(folder)) {}

  Value call(const wire::Request& request) override {
    const DeclaredStep& step = *stepOfVerb(request.verb);
    if (step.kind == plan::Step::Read) throw Failure(Reason::BadInput, "its body reads from the app");
    if (step.kind == plan::Step::Check) return {};
    if (calls.size() == DeclaredStep::Pattern::lineLimit)
      throw Failure(Reason::BadInput, fmt::format("its body is over the limit of {} steps", calls.size()));
    List call{step.fullName()};
    for (const plan::Parameter& parameter : step.parameters) call.push_back(request.arguments.at(parameter.name));
    calls.emplace_back(call);
    return {};
  }
  void settle(Duration /*timeout*/) override {
    throw Failure(Reason::BadInput, "its body branches on what the app shows");
  }
  void awaitChange(Duration timeout) override { settle(timeout); }
  Duration timeSpentStarting() const override { return {}; }
  void expectNoCrash() override {}
  Evidence collectEvidence() override { return {}; }
  std::string scratchFolder() override { return folder_; }
  std::string homeFolder() override { return folder_; }

  List calls;

 private:
  std::string folder_;
};

// A stand-in value is unlike anything that a body would type by itself, and small enough for a loop over it to end.
Value standIn(const plan::Parameter& parameter, std::size_t index, int round) {
  const Int number = 7919 + 1009 * round + 37 * static_cast<Int>(index);
  const plan::Type& type = parameter.type;
  if (type.is(plan::Type::Int)) return number;
  if (type.is(plan::Type::Number)) return static_cast<double>(number) + 0.5;
  if (type.choices && type.isText()) return type.choices->at(round % type.choices->size());
  if (type.isText()) return fmt::format("Zq{}xv", number);
  throw Failure(Reason::BadInput, fmt::format("its parameter {} is {}", parameter.name, plan::describe(type)));
}

// Puts each parameter's hole, as a text that can be stored, where its stand-in shows.
Value withHoles(const Value& value, const List& standIns) {
  const auto holeText = [](std::size_t index) { return fmt::format("{}{}{}", holeStart, index, holeEnd); };
  const auto whole = llvm::find(standIns, value);
  if (whole != standIns.end()) return holeText(whole - standIns.begin());
  if (value.is<List>()) {
    List list = value.get<List>();
    for (Value& element : list) element = withHoles(element, standIns);
    return list;
  }
  return fold::withTexts(value, [&](Text text) {
    for (std::size_t index = 0; index < standIns.size(); ++index) {
      const Text shown = toText(standIns[index]);
      for (std::size_t at = 0; !shown.empty() && (at = text.find(shown, at)) != Text::npos;
           at += holeText(index).size())
        text.replace(at, shown.size(), holeText(index));
    }
    return text;
  });
}

Value traceOnce(const plan::Step& step, const std::string& plugin, int round, const std::string& folder) {
  List standIns;
  for (const plan::Parameter& parameter : step.parameters)
    standIns.push_back(standIn(parameter, standIns.size(), round));
  Plugins plugins;
  plugins.load({&step}, {plugin});
  TracingDriver driver(folder);
  Client ui(driver, {});
  const plan::Script script;
  Player(ui, script, plugins).invoke(step, standIns);
  Value calls = withHoles(driver.calls, standIns);
  if (driver.secrets().hide(spell(calls)) != spell(calls))
    throw Failure(Reason::BadInput, "its body types a secret of its own");
  return calls;
}

// In a process of its own, as the body may crash or hang on values that mean nothing.
wire::Reply traceApart(const plan::Step& step, int round, std::vector<std::string> command) {
  const OwnFolder folder;
  command.insert(command.end(), {step.fullName(), std::to_string(round), folder.path()});
  {
    const Pipe printed;
    ProcessTree tracer(
        {command, ownEnvironment(), std::filesystem::current_path().generic_string(), folder.path(), supportFolder()},
        printed.writingEnd(), printed.writingEnd());
    const Deadline deadline = deadlineIn(std::chrono::seconds(5));
    while (!tracer.endingOf(tracer.first()) && !hasPassed(deadline)) {
      awaitAny(std::array{tracer.news(), printed.readable()}, deadline);
      fmt::print("{}", printed.takeWaiting());
      tracer.update();
    }
  }
  const std::string result = folder.path() + resultFile;
  if (std::filesystem::exists(result)) return wire::decodeReply(contentsOfFile(result));
  return {.failure = Failure(Reason::BadInput, "its body crashed, or ran past the limit of 5 s")};
}

fold::TextTerm readHoles(const Text& stored) {
  fold::TextTerm text;
  for (llvm::StringRef rest = stored; !rest.empty();) {
    const auto [plain, afterStart] = rest.split(holeStart);
    const auto [parameter, afterEnd] = afterStart.split(holeEnd);
    text.append(fold::Piece(plain.str()));
    if (!parameter.empty()) text.append(fold::Piece(fold::Hole{std::stoul(parameter.str())}));
    rest = afterEnd;
  }
  return text;
}

}  // namespace

void traceHere(const std::vector<const plan::Vocabulary*>& vocabularies, const std::string& plugin,
               const TraceOrder& order) {
  const auto& [name, round, folder] = order;
  wire::Reply reply;
  try {
    for (const plan::Vocabulary* vocabulary : vocabularies) {
      for (const plan::Step* step : vocabulary->steps) {
        if (step->fullName() == name) reply.value = traceOnce(*step, plugin, round, folder);
      }
    }
  } catch (const std::exception& error) {
    reply.failure.emplace(Reason::BadInput, error.what());
  }
  replaceFile(folder + resultFile, wire::encode(reply));
}

std::vector<std::string> writeTraces(const std::vector<const plan::Vocabulary*>& vocabularies,
                                     const std::string& plugin, const std::vector<std::string>& tracer) {
  std::vector<std::string> reasons;
  std::string lines;
  for (const plan::Vocabulary* vocabulary : vocabularies) {
    for (const plan::Step* step : vocabulary->steps) {
      const auto replacesBody = [](const DeclaredStep::Pattern& written) { return !written.also; };
      if (!step->isCode || step->kind != plan::Step::Act || llvm::any_of(declared(*step).patterns, replacesBody))
        continue;
      const wire::Reply first = traceApart(*step, 0, tracer);
      const wire::Reply second = first.failure ? first : traceApart(*step, 1, tracer);
      if (second.failure || first.value != second.value) {
        reasons.push_back(step->fullName() + " has no pattern: " +
                          (second.failure ? second.failure->message : "its steps depend on its values"));
      } else {
        lines += wire::encode(wire::Reply{List{step->fullName(), vocabulary->hash, first.value}});
      }
    }
  }
  replaceFile(plugin + ".patterns", lines);
  return reasons;
}

fold::Traces readTraces(const check::Library& library, const std::vector<std::string>& plugins) {
  fold::Traces traces;
  for (const std::string& plugin : plugins) {
    std::ifstream file(plugin + ".patterns");
    for (std::string line; std::getline(file, line);) {
      const List fields = wire::decodeReply(line).value.get<List>();
      const DeclaredStep* step = library.findStep(fields.at(0).get<Text>());
      if (!step || Value(step->vocabulary->hash) != fields.at(1)) continue;
      for (const Value& call : fields.at(2).get<List>()) {
        const List& words = call.get<List>();
        fold::Action action{library.findStep(words.at(0).get<Text>())};
        for (const Value& argument : llvm::drop_begin(words)) action.arguments.emplace_back(argument, readHoles);
        traces[step].push_back(std::move(action));
      }
    }
  }
  return traces;
}

}  // namespace uit::workbench
