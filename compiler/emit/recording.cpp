#include "compiler/emit/recording.h"

#include <llvm/ADT/STLExtras.h>

#include <nlohmann/json.hpp>

#include "compiler/emit/json_calls.h"
#include "compiler/plan/kept_raw.h"
#include "compiler/plan/recording_rules.h"
#include "compiler/plan/spelling.h"
#include "compiler/source/unicode.h"

namespace uit::emit {
namespace {

using plan::Statement;

class StepsWriter {
 public:
  StepsWriter(std::string folder, std::vector<Remark>& remarks) : folder_(std::move(folder)), remarks_(remarks) {}

  void add(const Statement& statement) {
    if (statement.kind != Statement::Group) return addCall(statement, steps);
    // Checks at a group's start belong to the step before it.
    const auto firstAct =
        llvm::find_if(statement.body, [](const Statement& each) { return each.kind == Statement::Act; });
    for (const Statement& check : llvm::make_range(statement.body.begin(), firstAct)) addCall(check, steps);
    nlohmann::ordered_json group{{"say", sayOf(statement)}, {"steps", nlohmann::ordered_json::array()}};
    for (const Statement& each : llvm::make_range(firstAct, statement.body.end())) addCall(each, group["steps"]);
    steps.push_back(std::move(group));
  }

  void require(const plan::Vocabulary& vocabulary) {
    if (!vocabulary.name.empty() && !llvm::is_contained(required, vocabulary.name)) required.push_back(vocabulary.name);
  }

  nlohmann::ordered_json steps = nlohmann::ordered_json::array();
  std::vector<std::string> required;

 private:
  void addCall(const Statement& statement, nlohmann::ordered_json& list) {
    nlohmann::ordered_json json = callAsJson(statement, folder_);
    if (json.contains("step")) require(*statement.call.step->vocabulary);
    for (const plan::ExprPtr& argument : statement.call.arguments)
      weight_ += argument->value.is<Text>() ? argument->weight : argument->weight / 16;
    if (weight_ > fileLimit)
      throw Remark{Code::Limit, statement.line, "with this line the recording is over the limit of 32 MiB"};
    if (statement.kind == Statement::Act) {
      warnOfOpeningClick(statement);
      list.push_back(std::move(json));
      return;
    }
    if (list.empty()) list.push_back(nlohmann::ordered_json::object());
    (list.back().contains("steps") ? list.back()["steps"].back() : list.back())["checks"].push_back(std::move(json));
  }

  void warnOfOpeningClick(const Statement& act) {
    const std::optional<bool> clicks = opened_ ? false : plan::opensWithClick(*act.call.step);
    opened_ = clicks.has_value();
    if (clicks.value_or(false))
      remarks_.push_back({Code::StartingScreen, act.line,
                          "the recording opens with this click, so it depends on the starting screen"});
  }

  std::string folder_;
  std::vector<Remark>& remarks_;
  std::size_t weight_ = 0;
  bool opened_ = false;
};

std::string recordingOf(const plan::Script& script, const plan::Test& test, const std::string& folder,
                        std::vector<Remark>& remarks) {
  StepsWriter writer(folder, remarks);
  const plan::Body unrolled{unroll(script, test, remarks), {}};
  for (const Statement& statement : unrolled.statements) writer.add(statement);
  for (const plan::Step* step : plan::stepsReached({&unrolled}, script.providers)) {
    if (!llvm::is_contained(script.providers, step)) continue;
    if (step->vocabulary->name.empty()) {
      throw Remark{Code::NotRecordable, step->line,
                   "a recording cannot reach a provider in a script: move this step to a vocabulary"};
    }
    writer.require(*step->vocabulary);
  }
  const std::string name = recordingName(test.title);
  nlohmann::ordered_json json{{"version", writer.required.empty() ? 2 : 3}, {"name", name}};
  if (!test.about.empty() || name != test.title) json["description"] = test.about.empty() ? test.title : test.about;
  json["start"] = "reset";
  if (!writer.required.empty()) json["requires"] = writer.required;
  json["steps"] = std::move(writer.steps);
  std::string text = json.dump(2, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
  if (text.size() > fileLimit)
    text = json.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace) + "\n";
  if (text.size() > fileLimit)
    throw Remark{Code::Limit, test.line, "this test's recording is over the limit of 32 MiB"};
  return text;
}

}  // namespace

std::string recordingName(std::string_view title) {
  std::string name;
  bool gap = false;
  for (; !title.empty(); title.remove_prefix(decode(title).bytes)) {
    const auto [value, bytes] = decode(title);
    const CharacterClass kind = classOf(value);
    const bool accentsKeptLetter = kind == CharacterClass::Mark && !gap;
    const bool isSafePunctuation = value < 0x80 && std::strchr(" ._-", title[0]) != nullptr;
    const bool kept = isAlphanumeric(kind) || (!name.empty() && (accentsKeptLetter || isSafePunctuation));
    if (kept && gap && value != ' ' && !name.empty() && name.back() != ' ') name += ' ';
    if (kept && !(gap && value == ' ' && name.back() == ' ')) name += title.substr(0, bytes);
    gap = !kept;
  }
  name = llvm::StringRef(firstCodePoints(name, plan::recordingNameLimit)).rtrim(" .");
  if (name.empty()) return "test";
  return plan::isDeviceName(name) ? recordingName("test " + name) : name;
}

std::string keptRawSayOf(Statement statement) {
  statement.wording = nullptr;
  return std::string(firstCodePoints(sayOf(statement), plan::sayLimit - 20)).append(plan::keptRawMark);
}

std::string sayOf(const Statement& statement) {
  if (plan::hasKeptRawMark(statement)) return keptRawSayOf(statement);
  std::string say;
  if (statement.wording) {
    say = plan::spell(*statement.wording, {plan::Type::Text}, {.plain = true});
  } else {
    say = (statement.negated ? "not " : "") +
          plan::spellCall(statement.call, {.plain = !statement.call.step->vocabulary->standard});
  }
  std::ranges::replace_if(
      say, [](char c) { return c == '\n' || c == '\r'; }, ' ');
  return countCodePoints(say) <= plan::sayLimit ? say : std::string(firstCodePoints(say, plan::sayLimit - 1)) + "…";
}

std::optional<std::string> toRecording(const plan::Script& script, const plan::Test& test, const std::string& folder,
                                       std::vector<Remark>& remarks) {
  std::vector<Remark> warnings;
  try {
    std::string text = recordingOf(script, test, folder, warnings);
    llvm::append_range(remarks, warnings);
    return text;
  } catch (const Remark& refusal) {
    remarks.push_back(refusal);
    return std::nullopt;
  }
}

}  // namespace uit::emit
