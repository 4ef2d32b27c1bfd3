#include "compiler/emit/cpp_text.h"

#include <fmt/format.h>
#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringExtras.h>
#include <llvm/ADT/StringSet.h>

#include "compiler/source/affixes.h"
#include "compiler/source/unicode.h"

namespace uit::emit {
namespace {

using plan::Type;

// Keywords, lower-case macros of the C library, GCC and Qt, and the names that generated code has for itself.
bool isTaken(llvm::StringRef name) {
  static const llvm::StringSet<> taken = [] {
    llvm::SmallVector<llvm::StringRef> words;
    llvm::SplitString(
        "alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class "
        "co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue decltype "
        "default delete do double dynamic_cast else enum explicit export extern false float for friend goto if inline "
        "int long mutable namespace new noexcept not not_eq nullptr operator or or_eq private protected public "
        "register "
        "reinterpret_cast requires return short signed sizeof static static_assert static_cast struct switch template "
        "this thread_local throw true try typedef typeid typename typeof union unsigned using virtual void volatile "
        "wchar_t while xor xor_eq import module assert errno stdin stdout stderr offsetof setjmp alloca va_arg va_copy "
        "va_end va_start linux unix i386 major minor sched_priority st_atime st_ctime st_mtime math_errhandling "
        "signals slots emit foreach forever ui args",
        words);
    llvm::StringSet<> set;
    set.insert(words.begin(), words.end());
    return set;
  }();
  const bool couldBeMacro = name.size() > 1 && llvm::isAlpha(name[0]) &&
                            name.take_front(2).upper() == name.take_front(2) && !llvm::isDigit(name[1]);
  return taken.contains(name) || couldBeMacro || endsWith(name, "_") || endsWith(name, "Arguments");
}

Cpp cppPart(const TargetPart& part) {
  if (part.role == Role::Point)
    return Cpp::call("uit::point", {cppLiteral(part.x, {Type::Int}), cppLiteral(part.y, {Type::Int})});
  std::vector<Cpp> name;
  if (part.match == NameMatch::Whole) name.push_back(Cpp::string(part.name));
  if (!part.path.empty()) name.push_back(cppLiteral(part.path, {Type::Path}));
  Cpp code = Cpp::call(cppFunctionOf(part.role), std::move(name));
  const auto refine = [&](const std::string& method, std::vector<Cpp> arguments) {
    code = Cpp::chain(code, Cpp::call("." + method, std::move(arguments)));
  };
  if (part.match == NameMatch::Starting) refine("starting", {Cpp::string(part.name)});
  if (part.match == NameMatch::Containing) refine("containing", {Cpp::string(part.name)});
  for (const auto& [column, text] : part.where) refine("where", {Cpp::string(column), Cpp::string(text)});
  if (part.focused) refine("focused", {});
  if (part.className) refine("ofClass", {Cpp::string(*part.className)});
  if (part.icon) refine("icon", {Cpp::string(*part.icon)});
  if (part.id) refine("id", {Cpp::string(*part.id)});
  if (part.number != 0) refine("number", {std::to_string(part.number)});
  return code;
}

Cpp cppTarget(const Target& target) {
  Cpp code = cppPart(target.parts.at(0));
  for (const TargetPart& part : llvm::drop_begin(target.parts)) {
    const char* joint = part.beside ? ".beside" : part.having ? ".having" : ".in";
    code = Cpp::chain(code, Cpp::call(joint, {cppPart(part)}));
  }
  return code;
}

Cpp cppList(const List& elements, const Type& type) {
  const Type element = type.isList() ? type.element() : Type{type.is(Type::Path) ? Type::Text : Type::Any};
  std::vector<Cpp> codes;
  codes.reserve(elements.size());
  for (const Value& value : elements) codes.push_back(cppLiteral(value, element));
  return Cpp::list((type.is(Type::Any) ? "uit::List" : cppType(type)) + "{", std::move(codes), "}");
}

std::string cppInt(Int value) {
  return value == std::numeric_limits<Int>::min() ? "(-9223372036854775807 - 1)" : std::to_string(value);
}

std::string cppDuration(Duration duration) {
  const Int count = duration.count();
  if (count % 1'000'000 == 0) return fmt::format("std::chrono::seconds({})", count / 1'000'000);
  if (count % 1000 == 0) return fmt::format("std::chrono::milliseconds({})", count / 1000);
  return fmt::format("uit::Duration({})", cppInt(count));
}

Cpp cppScalar(const Value& value) {
  if (value.is<Text>()) return Cpp::string(value.get<Text>());
  if (value.is<Target>()) return cppTarget(value.get<Target>());
  if (value.is<bool>()) return toText(value);
  if (value.is<Duration>()) return cppDuration(value.get<Duration>());
  if (value.is<Int>()) return cppInt(value.get<Int>());
  const std::string number = fmt::format("{}", value.get<double>());
  return number.find_first_of(".e") == std::string::npos ? number + ".0" : number;
}

}  // namespace

std::string cppName(std::string_view name) {
  std::string code = name.starts_with('_') ? "u" : "";
  for (std::string_view rest = name; !rest.empty(); rest.remove_prefix(decode(rest).bytes)) {
    const char32_t next = decode(rest).value;
    const bool plain = next < 0x80 && (llvm::isAlnum(rest[0]) || next == '_');
    code += plain ? std::string(1, rest[0]) : next == '-' ? "_" : fmt::format("u{:04x}", static_cast<unsigned>(next));
  }
  return isTaken(code) ? code + "_" : code;
}

std::string cppType(const Type& type) {
  if (type.isList()) return "std::vector<" + cppType(type.element()) + ">";
  switch (type.kind) {
    case Type::Int: return "uit::Int";
    case Type::Number: return "double";
    case Type::Bool: return "bool";
    case Type::Duration: return "uit::Duration";
    case Type::Path: return "uit::Path";
    case Type::Target: return "uit::Target";
    default: return type.holdsText() ? "uit::Text" : "uit::Value";
  }
}

bool isScalar(const Type& type) { return type.isNumeric() || type.is(Type::Bool) || type.is(Type::Duration); }

Cpp cppLiteral(const Value& value, const Type& type) {
  const Cpp code = value.is<List>() ? cppList(value.get<List>(), type) : cppScalar(value);
  return type.is(Type::Any) ? Cpp::call("uit::Value", {code}) : code;
}

std::string cppFunctionOf(Role role) {
  return fmt::format("uit::{}", role == Role::MainWindow ? "mainWindow" : roleWord(role));
}

std::string cppNamespace(const plan::Vocabulary& vocabulary) {
  if (vocabulary.name.empty()) return "script";
  const std::string name = cppName(vocabulary.name);
  // Generated namespaces do not meet the C library's functions, but they do meet its types and other namespaces.
  static constexpr std::array otherScopes{"script",   "std",   "uit",  "Catch", "tm",    "stat",
                                          "timezone", "timex", "uint", "ulong", "ushort"};
  return llvm::is_contained(otherScopes, name) || name.ends_with("_t") ? name + "_" : name;
}

std::string cppArgumentsType(const plan::Step& step) { return cppName(step.id) + "Arguments"; }

std::vector<plan::Constant> cppConstants(const plan::Vocabulary& vocabulary) {
  if (vocabulary.constants.empty()) return {};
  llvm::StringSet<> taken;
  for (const plan::Step* step : vocabulary.steps) taken.insert(cppName(step->id));
  std::vector<plan::Constant> constants = vocabulary.constants;
  for (plan::Constant& constant : constants) {
    constant.name = cppName(constant.name);
    while (!taken.insert(constant.name).second) constant.name += "Constant";
  }
  return constants;
}

}  // namespace uit::emit
