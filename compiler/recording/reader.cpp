#include "compiler/recording/reader.h"

#include <llvm/ADT/STLExtras.h>
#include <uit/failure.h>

#include <filesystem>

#include "compiler/check/phases.h"
#include "compiler/check/targets.h"
#include "compiler/diagnostics/nearest.h"
#include "compiler/diagnostics/readable.h"
#include "compiler/plan/recording_rules.h"
#include "compiler/plan/spelling.h"
#include "compiler/recording/actions.h"
#include "compiler/recording/parameters.h"
#include "compiler/source/unicode.h"

namespace uit::recording {
namespace {

using plan::Statement;
using plan::Type;

const std::vector<std::string> commonFields{"action", "say", "checks", "timeout", "via", "fragile"};

bool isRecordingName(std::string_view name) {
  if (name.empty() || countCodePoints(name) > plan::recordingNameLimit || plan::isDeviceName(name)) return false;
  const std::string_view punctuation = " ._-";
  if (punctuation.find(name.front()) != std::string_view::npos || name.back() == '.' || name.back() == ' ')
    return false;
  for (; !name.empty(); name.remove_prefix(decode(name).bytes)) {
    const CharacterClass kind = classOf(decode(name).value);
    if (!isAlphanumeric(kind) && kind != CharacterClass::Mark && punctuation.find(name[0]) == std::string_view::npos)
      return false;
  }
  return true;
}

class Reader {
 public:
  Reader(check::Unit& unit, plan::Script& script, bool numbersSteps)
      : unit_(unit), script_(script), context_(unit), diagnostics_(unit.diagnostics), numbersSteps_(numbersSteps) {}

  void read(const Json& root) {
    plan::Test& test = script_.tests.emplace_back(plan::Test{.line = lineOf(root)});
    const Fields file(root, "", diagnostics_);
    readVersion(file);
    guarded([&] { file.expectOnly({"version", "name", "description", "start", "requires", "steps", "$schema"}); });
    const bool sound = diagnostics_.errorCount() == 0;
    guarded([&] { readHeading(file, test); });
    guarded([&] { readRequires(file); });
    if (!sound && !file.has("steps")) return;
    const std::vector<Json>& steps = file.list("steps", Json::Object);
    std::size_t count = 0;
    for (const Json& step : steps) count += step.find("steps") ? step.find("steps")->children.size() : 1;
    if (count > plan::recordingStepLimit)
      file.refuse(file.required("steps").keyRange, "this recording is over the limit of 100,000 steps", Code::Limit);
    for (const Json& step : steps)
      guarded(
          [&] { step.find("steps") ? readGroup(step, test.body.statements) : readStep(step, test.body.statements); });
    findRecordingProviders();
    check::linkCalls(unit_, context_.calls);
    check::expectSoundProviders(script_, diagnostics_);
  }

 private:
  // Goes on after an error, so that the later steps are still checked.
  void guarded(llvm::function_ref<void()> part) {
    try {
      if (!diagnostics_.isFull()) part();
    } catch (const Refused&) {
      return;
    }
  }

  int lineOf(const Json& json) const { return unit_.file().lineOf(json.range.begin); }

  void readVersion(const Fields& file) {
    const Json& version = file.required("version", Json::Int);
    version_ = version.value.get<Int>();
    if (version_ == 2 || version_ == 3) return;
    file.refuse(version.range,
                fmt::format("version {} is {} than the versions that uit reads, 2 and 3", version_,
                            version_ < 2 ? "older" : "newer"),
                Code::UnsupportedVersion);
  }

  void readHeading(const Fields& file, plan::Test& test) {
    const Json* name = file.optional("name", Json::String);
    test.title = name ? name->text() : std::filesystem::path(script_.file).stem().generic_string();
    if (const Json* description = file.optional("description", Json::String)) test.about = description->text();
    file.optional("$schema", Json::String);
    if (file.has("start")) file.choose(file.required("start"), {"reset"});
    if (name && !isRecordingName(test.title)) {
      file.refuse(name->range,
                  "a name is 1 to 100 letters, digits, spaces, dots, _ and -, and is safe as a file name on Windows");
    }
  }

  void readRequires(const Fields& file) {
    const Json* names = file.optional("requires", Json::Array);
    if (!names) return;
    requiresIsBroken_ = true;
    if (version_ < 3) file.refuse(names->keyRange, "\"requires\" needs \"version\": 3");
    bool allFound = true;
    for (const Json& name : names->children) {
      const check::Unit* used =
          check::expectVocabulary(unit_.library, file.expect(name, Json::String).text(), name.range, diagnostics_);
      allFound = allFound && used;
      if (used) unit_.addUse(*used, name.range);
    }
    requiresIsBroken_ = !allFound;
  }

  // A version 2 recording can say `navigate` and cannot say `requires`, so the project's one provider stands in.
  void findRecordingProviders() {
    script_.providers = check::findProviders(unit_.uses, diagnostics_);
    std::map<std::string, std::vector<const plan::Step*>> others;
    for (const check::Unit& vocabulary : unit_.library.units()) {
      for (const plan::Step* step : vocabulary.vocabulary.steps) others[step->provides].push_back(step);
    }
    for (const plan::Step* provider : script_.providers) others.erase(provider->provides);
    for (const auto& [capability, steps] : others) {
      if (!capability.empty() && steps.size() == 1 && version_ == 2) script_.providers.push_back(steps[0]);
    }
  }

  static plan::ExprPtr readSay(const Fields& fields) {
    const Json* say = fields.optional("say", Json::String);
    if (!say) return nullptr;
    if (say->text().find_first_of("\r\n") != std::string::npos || countCodePoints(say->text()) > plan::sayLimit) {
      fields.refuse(say->range, "\"say\" is one line of at most 200 characters");
    }
    return plan::constant(say->value, {Type::Text});
  }

  void readGroup(const Json& json, std::vector<Statement>& statements) {
    const Fields fields(json, fmt::format("the group at step {}", number_ + 1), diagnostics_);
    Statement group{.kind = Statement::Group, .line = lineOf(json)};
    for (const Json& step : fields.list("steps", Json::Object)) {
      guarded([&] {
        if (step.find("steps")) fields.refuse(step.range, "groups do not nest");
        readStep(step, group.body);
      });
    }
    fields.expectOnly({"say", "steps"});
    group.text = fields.required("say", Json::String).text();
    group.wording = readSay(fields);
    if (fields.required("steps").children.size() < 2) fields.refuse(json.range, "a group has two or more steps");
    statements.push_back(std::move(group));
  }

  void readStep(const Json& json, std::vector<Statement>& statements) {
    const int number = ++number_;
    const Fields step(json, numbersSteps_ ? fmt::format("step {}", number) : "", diagnostics_);
    if (step.has("action") || !step.has("checks")) {
      guarded([&] { addStatements(step, plan::Step::Act, statements); });
    } else if (number > 1) {
      step.refuse(json.range, "only step 1 may consist of checks alone; put these under the step that they follow");
    } else {
      step.expectOnly({"checks", "say"});
    }
    if (!step.has("checks")) return;
    int index = 0;
    for (const Json& check : step.required("checks", Json::Array).children) {
      ++index;
      guarded([&] {
        addStatements({check, numbersSteps_ ? fmt::format("step {}.{}", number, index) : "", diagnostics_},
                      plan::Step::Check, statements);
      });
    }
    if (index == 0 && !step.has("action")) step.refuse(json.range, "this step has neither an action nor a check");
  }

  void addStatements(const Fields& fields, plan::Step::Kind kind, std::vector<Statement>& statements) {
    std::vector<plan::Call> calls;
    const Json* action = fields.optional("action", Json::String);
    if (action && (action->text() == "do" || kind == plan::Step::Check)) {
      calls.push_back(readDo(fields, kind));
    } else {
      for (const StandardCall& call : readStandard(fields, kind)) calls.push_back(checkStandard(call, fields));
    }
    const plan::ExprPtr say = readSay(fields);
    fields.flag("fragile", false);
    const Json* params = fields.json().find("params");
    const Json* negation = params ? params->find("not") : nullptr;
    const bool negated = negation && fields.choose(*negation, {"true", "false"}) == 0;
    for (plan::Call& call : calls) {
      if (llvm::any_of(call.arguments, check::isMistake)) throw Refused();
      readSuffixes(fields, call);
      warnOfOpeningClick(call, fields);
      const std::string text =
          fields.withSubject(say ? say->value.get<Text>() : (negated ? "not " : "") + plan::spellCall(call));
      statements.push_back({.kind = kind == plan::Step::Act ? Statement::Act : Statement::Check,
                            .negated = negated,
                            .line = lineOf(fields.json()),
                            .text = text,
                            .wording = say,
                            .call = std::move(call)});
    }
  }

  static std::vector<StandardCall> readStandard(const Fields& fields, plan::Step::Kind kind) {
    try {
      if (kind == plan::Step::Act && !fields.has("action")) fields.expectOnly(commonFields);
      return kind == plan::Step::Act ? readAction(fields, commonFields) : readCheck(fields);
    } catch (const Failure& failure) {
      fields.refuse(fields.json().range, failure.message, Code::Limit);
    }
  }

  static void readSuffixes(const Fields& fields, plan::Call& call) {
    if (const Json* timeout = fields.optional("timeout", Json::Number)) {
      const double milliseconds = timeout->value.as<double>();
      if (milliseconds < 0 || milliseconds > 1e15)
        fields.refuse(timeout->range, "\"timeout\" is a number of milliseconds");
      call.within = plan::constant(Duration(std::llround(milliseconds * 1000)), {Type::Duration});
    }
    if (fields.has("via") && fields.choose(fields.required("via"), {"api", "input"}) == 0) {
      call.directly = declared(*call.step).takesInput;
    }
  }

  void warnOfOpeningClick(const plan::Call& call, const Fields& fields) {
    if (opened_ || declared(*call.step).problem) return;
    const std::optional<bool> clicks = plan::opensWithClick(*call.step);
    opened_ = clicks.has_value() || diagnostics_.errorCount() > 0;
    if (!clicks.value_or(false) || diagnostics_.errorCount() > 0) return;
    diagnostics_.add(Code::StartingScreen, fields.json().range,
                     fields.withSubject("this recording opens with a click, so it depends on the starting screen"));
  }

  // Leads the messages of the type checker with the step's number.
  void numberErrorsSince(std::size_t first, const Fields& fields) {
    for (Diagnostic& error : diagnostics_.since(first)) {
      error.message = fields.withSubject(error.message);
      error.fix.reset();
    }
  }

  plan::Call checkStandard(const StandardCall& given, const Fields& fields) {
    const DeclaredStep& step = *unit_.library.findStep(given.step);
    const std::size_t before = diagnostics_.all().size();
    plan::Call call{.step = &step};
    for (const auto& [value, range] : given.arguments) {
      const check::Place place = check::Place::of(step, static_cast<int>(call.arguments.size()));
      Type type = place.type;
      if (value.is<Target>()) {
        const std::vector<TargetPart>& parts = value.get<Target>().parts;
        type.roles = check::rolesOf(parts[0].role);
        for (std::size_t outer = 1; outer < parts.size(); ++outer) {
          if (const auto fault = check::faultInContainment(parts[outer - 1].role, parts[outer].role))
            fields.refuse(range, *fault, Code::BadContainment);
        }
      }
      if (op::weightOf(value) > valueLimit) fields.refuse(range, pastValueLimit, Code::Limit);
      call.arguments.push_back(check::convert(context_, plan::constant(value, type), range, place));
    }
    numberErrorsSince(before, fields);
    return call;
  }

  const DeclaredStep& findStep(const Fields& fields) {
    const Json& name = fields.required("step", Json::String);
    const DeclaredStep* step = unit_.library.findStep(name.text());
    if (step && (step->vocabulary->standard || llvm::is_contained(unit_.vocabulary.uses, step->vocabulary)))
      return *step;
    if (requiresIsBroken_) throw Refused();
    if (step)
      fields.refuse(name.range, fmt::format("\"requires\" does not list the vocabulary {}", step->vocabulary->name),
                    Code::MissingUse);
    std::vector<std::string> names;
    for (const check::Library* library : {&unit_.library, &check::Library::standard()}) {
      for (const check::Unit& vocabulary : library->units()) {
        for (const DeclaredStep& each : vocabulary.steps) {
          if (each.id == name.text()) names.assign(1, each.fullName());
          if (diagnostics_.wantsSuggestions()) names.push_back(each.fullName());
        }
      }
    }
    const bool isShort = !names.empty() && names[0].ends_with(":" + name.text());
    const std::optional<std::string> meant = isShort ? names[0] : nearest(name.text(), names);
    fields.refuse(
        name.range,
        fmt::format("no step is named {}{}", excerpt(name.text()), meant ? "; did you mean " + *meant + "?" : ""),
        Code::UnknownStep);
  }

  plan::Call readDo(const Fields& fields, plan::Step::Kind kind) {
    fields.choose(fields.required("action"), {"do"});
    std::vector<std::string> known = commonFields;
    if (kind == plan::Step::Check) std::erase(known, "checks");
    known.insert(known.end(), {"step", "params"});
    fields.expectOnly(known);
    if (version_ < 3 && !std::exchange(requiresIsBroken_, true))
      fields.refuse(fields.required("action").range, "a `do` step needs \"version\": 3");
    const DeclaredStep& step = findStep(fields);
    context_.calls.push_back({&step, fields.required("step").range, 0});
    if (step.problem) throw Refused();
    if (step.kind != kind) {
      const char* advice = step.kind == plan::Step::Act     ? "an act, so it is a step of its own"
                           : step.kind == plan::Step::Check ? "a check, so it goes under \"checks\""
                                                            : "a read, which a recording cannot hold";
      fields.refuse(fields.required("step").range, fmt::format("{} is {}", step.fullName(), advice), Code::WrongKind);
    }
    const Json none{.kind = Json::Object, .range = fields.json().range};
    const Fields params = fields.inside(fields.has("params") ? fields.required("params") : none);
    std::vector<std::string> names;
    for (const plan::Parameter& parameter : step.parameters) names.push_back(parameter.name);
    if (kind == plan::Step::Check && params.has("not")) names.emplace_back("not");
    params.expectOnly(names);
    plan::Call call{.step = &step};
    for (const plan::Parameter& parameter : step.parameters) {
      if (parameter.fallback && !params.has(parameter.name)) {
        call.arguments.push_back(parameter.fallback);
        continue;
      }
      const Json& given = params.required(parameter.name, Json::String);
      const std::size_t before = diagnostics_.all().size();
      call.arguments.push_back(readParameter(context_, given.text(), given.range,
                                             check::Place::of(step, static_cast<int>(call.arguments.size()))));
      numberErrorsSince(before, fields);
    }
    return call;
  }

  check::Unit& unit_;
  plan::Script& script_;
  check::Context context_;
  Diagnostics& diagnostics_;
  bool numbersSteps_;
  Int version_ = 0;
  int number_ = 0;
  // "requires" or the version has an error. Unknown steps are then that one mistake.
  bool requiresIsBroken_ = false;
  // An act on the screen or an error has come, so no later click is the opening one.
  bool opened_ = false;
};

check::Checked readRecording(const SourcePtr& source, const check::LibraryPtr& library, bool numbersSteps) {
  const std::shared_ptr<check::Unit> unit = check::makeUnit(source, library);
  auto script =
      std::make_shared<plan::Script>(plan::Script{.file = source->path(), .own = &unit->vocabulary, .owner = unit});
  try {
    const std::optional<Json> root = expectReadable(unit->diagnostics) ? parseJson(unit->diagnostics) : std::nullopt;
    if (root) Reader(*unit, *script, numbersSteps).read(*root);
  } catch (const Refused&) {
    script.reset();
  }
  return {.file = source,
          .diagnostics = unit->diagnostics.sorted(),
          .plan = unit->diagnostics.errorCount() == 0 ? script : nullptr};
}

}  // namespace

check::Checked read(const SourcePtr& source, const check::LibraryPtr& library) {
  return readRecording(source, library, true);
}

check::Checked readUnnumbered(const SourcePtr& source, const check::LibraryPtr& library) {
  return readRecording(source, library, false);
}

}  // namespace uit::recording
