#include "compiler/emit/cpp_steps.h"

#include <fmt/format.h>

#include <filesystem>

#include "compiler/emit/cpp.h"
#include "compiler/plan/digest.h"
#include "compiler/plan/spelling.h"

namespace uit::emit {
namespace {

using plan::Step;
using plan::Vocabulary;

// An inline namespace, so that a vocabulary may share its name with a function of the C library, such as `index`.
std::string opening(const Vocabulary& vocabulary) {
  return fmt::format("\ninline namespace uit_vocabularies {{\nnamespace {} {{\n", cppNamespace(vocabulary));
}
std::string closing(const Vocabulary& vocabulary) {
  return fmt::format("\n}}  // namespace {}\n}}  // namespace uit_vocabularies\n", cppNamespace(vocabulary));
}

std::string_view clientTypeOf(const Step& step) { return step.kind == Step::Act ? "Client" : "Observer"; }

Cpp signatureOf(const Step& step, const std::string& ui, bool namesArguments) {
  const std::string result = step.kind == Step::Act     ? "void"
                             : step.kind == Step::Check ? "uit::Verdict"
                                                        : cppType(step.result);
  std::vector<Cpp> parameters{ui};
  if (!step.parameters.empty())
    parameters.emplace_back(fmt::format("const {}&{}", cppArgumentsType(step), namesArguments ? " args" : ""));
  return Cpp::call(result + " " + cppName(step.id), std::move(parameters));
}

Cpp signatureOf(const Step& step) { return signatureOf(step, fmt::format("uit::{}& ui", clientTypeOf(step)), true); }

void writeArgumentsType(CppWriter& out, const Step& step) {
  out.writeText(fmt::format("struct {} {{\n", cppArgumentsType(step)));
  for (const plan::Parameter& parameter : step.parameters) {
    const bool hasDefault = parameter.fallback && plan::isConstant(parameter.fallback);
    if (parameter.fallback && !hasDefault) out.writeText("  // Give it: its default is not a constant.\n");
    out.write(1, Cpp::spaced(fmt::format("{} {} =", cppType(parameter.type), cppName(parameter.name)),
                             (hasDefault ? cppExpression(*parameter.fallback) : "{}") + ";"));
  }
  out.writeText("};\n");
}

// The body that a user defines asks once. A test has a Client, so its calls reach this overload.
void writeWaitingCheck(CppWriter& out, const Step& step) {
  std::vector<Cpp> arguments{"static_cast<uit::Observer&>(ui)"};
  if (!step.parameters.empty()) arguments.emplace_back("args");
  const Cpp ask = Cpp::chain(Cpp::call(cppName(step.id), std::move(arguments)), ".orThrow()");
  out.writeText("// Asks that body until it holds.\n");
  out.write(0, "inline " + signatureOf(step, "uit::Client& ui", true) + " {");
  out.write(1, "return " + Cpp::call("ui.verdictOf", {Cpp::lambda("[&]", {ask})}) + ";");
  out.writeText("}\n");
}

void writeVerb(CppWriter& out, const Step& step) {
  std::vector<Cpp> arguments;
  arguments.reserve(step.parameters.size());
  for (const plan::Parameter& parameter : step.parameters)
    arguments.push_back(
        Cpp::list("uit::Argument{", {Cpp::string(parameter.name), "args." + cppName(parameter.name)}, "}"));
  const std::vector<Cpp> given{Cpp::string(step.verb), arguments.empty() ? "{}" : Cpp::list("{{", arguments, "}}")};
  const Cpp statement = step.kind == Step::Act ? Cpp::call("ui.call", given)
                        : step.kind == Step::Check
                            ? Cpp::call("return ui.ask", given)
                            : Cpp::chain(Cpp::call("return ui.read", given), ".as<" + cppType(step.result) + ">()");
  out.writeText("\n");
  out.write(0, signatureOf(step) + " {");
  out.write(1, statement + ";");
  out.writeText("}\n");
}

bool needsTest(const plan::Constant& constant) {
  return constant.value->kind != plan::Expr::Constant && constant.value->kind != plan::Expr::Here;
}

// A constant that only a running test can work out is a function.
void writeConstantFunction(CppWriter& out, const plan::Constant& constant, bool isDefinition) {
  NamedConstants none;
  ExpressionWriter code(none);
  const Cpp value = code(*constant.value);
  const Cpp signature = Cpp::call(cppType(constant.value->type) + " " + constant.name,
                                  {isDefinition && !code.usesUi() ? "uit::Observer&" : "uit::Observer& ui"});
  if (!isDefinition) return out.write(0, signature + ";");
  out.writeText("\n");
  out.write(0, signature + " {");
  out.write(1, "return " + value + ";");
  out.writeText("}\n");
}

Cpp pluginEntryOf(const Step& step) {
  const Cpp call = cppCallWithGiven(step, step.parameters.size());
  std::vector<Cpp> statements{step.kind == Step::Read    ? "return " + call
                              : step.kind == Step::Check ? Cpp::chain(call, ".orThrow()")
                                                         : call};
  if (step.kind != Step::Read) statements.emplace_back("return {}");
  const std::string head = fmt::format("[](uit::Client& ui, const uit::Arguments&{}) -> uit::Value",
                                       step.parameters.empty() ? "" : " given");
  return Cpp::list("{", {Cpp::string(step.id), Cpp::lambda(head, statements), Cpp::string(plan::digestOf(step))}, "}");
}

// Only a plugin has this table, so a program that calls no `code` step links without their bodies.
void writePluginTable(CppWriter& out, const Vocabulary& vocabulary) {
  if (std::ranges::none_of(vocabulary.steps, &Step::isCode)) return;
  const std::string steps = "steps_of_" + vocabulary.pluginSymbol();
  out.writeText(fmt::format("\n#ifdef UIT_PLUGIN\nstatic const uit::CodeStep {}[] = {{\n", steps));
  for (const Step* step : vocabulary.steps) {
    if (step->isCode) out.write(2, pluginEntryOf(*step) + ",");
  }
  out.writeText("    {}};\n");
  out.write(0, Cpp::spaced(R"(extern "C" [[gnu::visibility("default")]] const uit::PluginVocabulary)",
                           Cpp::list(vocabulary.pluginSymbol() + "{",
                                     {"uit::pluginVersion", Cpp::string(vocabulary.hash), steps,
                                      Cpp::string(plan::digestsOfConstants(vocabulary))},
                                     "};")));
  out.writeText("#endif\n");
}

}  // namespace

std::string cppNotice(const std::string& file) {
  return cppComment(fmt::format("Generated by uit from {}. Edit that, not this.",
                                std::filesystem::path(file).filename().generic_string()));
}

std::string cppIncludes(const std::vector<const Vocabulary*>& vocabularies) {
  std::string code;
  for (const Vocabulary* used : vocabularies) code += fmt::format("#include \"{}.h\"\n", vocabularyFileStem(*used));
  return code.empty() ? "" : "\n" + code;
}

void writeConstant(CppWriter& out, const plan::Constant& constant, std::string_view specifier) {
  const plan::Type& type = constant.value->type;
  out.write(0, Cpp::spaced(fmt::format("{}{} {} {} =", specifier, isScalar(type) ? "constexpr" : "const",
                                       type.isList() ? "auto" : cppType(type), constant.name),
                           cppExpression(*constant.value) + ";"));
}

void writeDeclaration(CppWriter& out, const Step& step) {
  out.writeText("\n" + cppComment(plan::spellSentence(step)) + cppComment(step.about));
  if (step.isCode) out.writeText("// Its body is yours to define.\n");
  if (!step.parameters.empty()) writeArgumentsType(out, step);
  out.write(0, signatureOf(step) + ";");
  if (step.isCode && step.kind == Step::Check) writeWaitingCheck(out, step);
}

void writeDefinition(CppWriter& out, const Step& step, const CppBody& body) {
  if (step.isCode) return;
  if (!step.verb.empty()) return writeVerb(out, step);
  const bool isCheck = step.kind == Step::Check;
  const std::string ui = isCheck ? "uit::Observer& ui" : body.uiParameter(clientTypeOf(step));
  out.writeText("\n");
  out.write(0, signatureOf(step, ui, body.usesArguments) + " {");
  // Only a vocabulary's steps are compiled into plugins.
  if (!step.vocabulary->name.empty())
    out.write(1,
              Cpp::call("uit::expectCurrent", {Cpp::string(step.fullName()), Cpp::string(plan::digestOf(step))}) + ";");
  if (isCheck) out.writeText("  return ui.verdictOf([&] {\n");
  body.writeTo(out, isCheck ? 2 : 1);
  out.writeText(isCheck ? "  });\n}\n" : "}\n");
}

Cpp cppCallWithGiven(const Step& step, std::size_t count) {
  std::vector<std::optional<Cpp>> arguments;
  arguments.reserve(step.parameters.size());
  for (const plan::Parameter& parameter : step.parameters) {
    arguments.push_back(arguments.size() < count
                            ? fmt::format("given.all.at({}).value.as<{}>()", arguments.size(), cppType(parameter.type))
                            : cppExpression(*parameter.fallback));
  }
  return cppCall(step, "ui", arguments);
}

std::string vocabularyFileStem(const Vocabulary& vocabulary) { return vocabulary.name + ".steps"; }

std::string vocabularyHeader(const std::vector<const Vocabulary*>& vocabularies) {
  const bool standard = vocabularies[0]->standard;
  CppWriter out(vocabularies[0]->file);
  out.writeText(cppNotice(standard ? "stdlib" : vocabularies[0]->file) +
                fmt::format("#pragma once\n\n#include <uit/{}.h>\n", standard ? "client" : "steps"));
  for (const Vocabulary* vocabulary : vocabularies) {
    out.writeText(opening(*vocabulary) + (vocabulary->constants.empty() ? "" : "\n"));
    for (const plan::Constant& constant : cppConstants(*vocabulary))
      needsTest(constant) ? writeConstantFunction(out, constant, false) : writeConstant(out, constant, "inline ");
    for (const Step* step : vocabulary->steps) writeDeclaration(out, *step);
    out.writeText(closing(*vocabulary));
  }
  return out.code();
}

std::string vocabularySource(const std::vector<const Vocabulary*>& vocabularies) {
  const Vocabulary& first = *vocabularies[0];
  std::vector<const Vocabulary*> included = first.uses;
  if (!first.standard) included.insert(included.begin(), &first);
  CppWriter out(first.file);
  out.writeText(cppNotice(first.standard ? "stdlib" : first.file) +
                "#include <uit/expressions.h>\n#include <uit/plugin.h>\n#include <uit/steps.h>\n" +
                cppIncludes(included));
  for (const Vocabulary* vocabulary : vocabularies) {
    NamedConstants constants(*vocabulary);
    writePluginTable(out, *vocabulary);
    out.writeText(opening(*vocabulary));
    for (const plan::Constant& constant : cppConstants(*vocabulary)) {
      if (needsTest(constant)) writeConstantFunction(out, constant, true);
    }
    for (const Step* step : vocabulary->steps) writeDefinition(out, *step, cppBody(step->body, step, constants));
    out.writeText(closing(*vocabulary));
  }
  return out.code();
}

}  // namespace uit::emit
