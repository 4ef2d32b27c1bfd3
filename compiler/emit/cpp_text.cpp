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

std::string cppPart(const TargetPart& part) {
  if (part.role == Role::Point)
    return fmt::format("uit::point({}, {})", cppLiteral(part.x, {Type::Int}), cppLiteral(part.y, {Type::Int}));
  const std::string name = part.match == NameMatch::Whole ? cppString(part.name)
                           : part.path.empty()            ? ""
                                                          : cppLiteral(part.path, {Type::Path});
  std::string code =
      fmt::format("uit::{}({})", part.role == Role::MainWindow ? "mainWindow" : roleWord(part.role), name);
  if (part.match == NameMatch::Starting) code += fmt::format(".starting({})", cppString(part.name));
  if (part.match == NameMatch::Containing) code += fmt::format(".containing({})", cppString(part.name));
  for (const auto& [column, text] : part.where)
    code += fmt::format(".where({}, {})", cppString(column), cppString(text));
  if (part.focused) code += ".focused()";
  if (part.className) code += fmt::format(".ofClass({})", cppString(*part.className));
  if (part.icon) code += fmt::format(".icon({})", cppString(*part.icon));
  if (part.id) code += fmt::format(".id({})", cppString(*part.id));
  if (part.number != 0) code += fmt::format(".number({})", part.number);
  return code;
}

std::string cppTarget(const Target& target) {
  std::string code;
  for (const TargetPart& part : target.parts) {
    const char* joint = part.beside ? "beside" : part.having ? "having" : "in";
    code += code.empty() ? cppPart(part) : fmt::format(".{}({})", joint, cppPart(part));
  }
  return code;
}

std::string cppList(const List& elements, const Type& type) {
  const Type element = type.isList() ? type.element() : Type{type.is(Type::Path) ? Type::Text : Type::Any};
  std::vector<std::string> codes;
  codes.reserve(elements.size());
  for (const Value& value : elements) codes.push_back(cppLiteral(value, element));
  return fmt::format("{}{{{}}}", type.is(Type::Any) ? "uit::List" : cppType(type), fmt::join(codes, ", "));
}

std::string cppScalar(const Value& value) {
  if (value.is<Text>()) return cppString(value.get<Text>());
  if (value.is<Target>()) return cppTarget(value.get<Target>());
  if (value.is<bool>()) return toText(value);
  if (value.is<Duration>()) return fmt::format("uit::Duration({})", cppScalar(Int{value.get<Duration>().count()}));
  if (value.is<Int>()) {
    return value.get<Int>() == std::numeric_limits<Int>::min() ? "(-9223372036854775807 - 1)"
                                                               : std::to_string(value.get<Int>());
  }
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

std::string cppString(std::string_view text) {
  std::string code = "\"";
  while (!text.empty()) {
    const auto [value, bytes] = decode(text);
    // Invisible characters are escaped too: a compiler warns of direction marks, and a reader cannot see them.
    const bool hidden =
        value < ' ' || value == 0x7F || value == 0xFFFD || (value > 0x7F && classOf(value) == CharacterClass::Space);
    if (value == '\n') {
      code += "\\n";
    } else if (hidden) {
      for (const unsigned char byte : text.substr(0, bytes)) code += fmt::format("\\{:03o}", byte);
    } else {
      if (value == '"' || value == '\\' || (value == '?' && code.back() == '?')) code += '\\';
      code += text.substr(0, bytes);
    }
    text.remove_prefix(bytes);
  }
  return code + '"';
}

std::string cppComment(std::string_view text) {
  std::string line;
  for (; !text.empty(); text.remove_prefix(decode(text).bytes)) {
    const auto [value, bytes] = decode(text);
    line += value < ' ' || classOf(value) == CharacterClass::Space ? " " : text.substr(0, bytes);
  }
  line = llvm::StringRef(line).rtrim(' ');
  // A closing backslash, or its trigraph, would take the next line into the comment.
  if (line.ends_with('\\') || line.ends_with('/')) line += " .";
  return line.empty() ? "" : "// " + line + "\n";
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

std::string cppLiteral(const Value& value, const Type& type) {
  const std::string code = value.is<List>() ? cppList(value.get<List>(), type) : cppScalar(value);
  return type.is(Type::Any) ? "uit::Value(" + code + ")" : code;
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

}  // namespace uit::emit
