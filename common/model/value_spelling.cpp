// Values as scripts write them. What this spells, the compiler reads back as the same value.
#include <uit/value.h>

#include <array>
#include <charconv>

namespace uit {
namespace {

std::string spellNumber(double number) {
  std::array<char, 400> digits{};  // The largest double has 309 digits, and scripts have no exponents.
  return {digits.data(), std::to_chars(digits.begin(), digits.end(), number, std::chars_format::fixed).ptr};
}

std::string spellDuration(Duration duration) {
  const Int microseconds = duration.count();
  if (microseconds != 0 && microseconds % 60'000'000 == 0) return std::to_string(microseconds / 60'000'000) + " min";
  if (microseconds != 0 && microseconds % 1'000'000 == 0) return std::to_string(microseconds / 1'000'000) + " s";
  return spellNumber(static_cast<double>(microseconds) / 1000) + " ms";
}

// A part that nothing narrows down is "the" one.
std::string spellPart(const TargetPart& part, bool isHolder) {
  if (part.role == Role::Point) return "point " + std::to_string(part.x) + ", " + std::to_string(part.y);
  std::string details;
  if (part.match == NameMatch::Starting) details += " starting";
  if (part.match == NameMatch::Containing) details += " containing";
  if (part.match != NameMatch::Unnamed) details += " " + spellText(part.name);
  for (const Text& step : part.path) details += (&step == part.path.data() ? " " : " > ") + spellText(step);
  for (const auto& cell : part.where) {
    details += (&cell == part.where.data() ? " where " : " and ") + spellText(cell.first);
    details += " is " + spellText(cell.second);
  }
  if (part.className) details += " of class " + spellText(*part.className);
  if (part.icon) details += " icon " + spellText(*part.icon);
  if (part.id) details += " id " + spellText(*part.id);
  if (part.number != 0) details += " number " + std::to_string(part.number);
  const std::string role = (part.focused ? "focused " : "") + std::string(roleWord(part.role));
  return details.empty() && !isHolder ? "the " + role : role + details;
}

}  // namespace

std::string spellText(std::string_view text) {
  std::string spelt = "\"";
  for (const char c : text) {
    switch (c) {
      case '\n': spelt += "\\n"; break;
      case '\r': spelt += "\\r"; break;
      case '\t': spelt += "\\t"; break;
      case '"':
      case '\\':
      case '{': spelt += '\\'; [[fallthrough]];
      default: spelt += c;
    }
  }
  return spelt + '"';
}

std::string spell(const Value& value) {
  if (value.is<Text>()) return spellText(value.get<Text>());
  if (value.is<bool>()) return value.get<bool>() ? "{true}" : "{false}";
  if (value.is<Int>()) return std::to_string(value.get<Int>());
  if (value.is<double>()) return spellNumber(value.get<double>());
  if (value.is<Duration>()) return spellDuration(value.get<Duration>());
  std::string spelt;
  if (value.is<Target>()) {
    const std::vector<TargetPart>& parts = value.get<Target>().parts;
    for (const TargetPart& part : parts) {
      if (!spelt.empty()) spelt += part.beside ? " beside " : part.having ? " having " : " in ";
      spelt += spellPart(part, !part.having && &part != &parts.back() && (&part + 1)->having);
    }
    return spelt;
  }
  if (value.isNothing()) return "nothing";
  for (const Value& element : value.get<List>()) spelt += (spelt.empty() ? "" : ", ") + spell(element);
  return "[" + spelt + "]";
}

Text toText(const Value& value) {
  if (value.is<Text>()) return value.get<Text>();
  if (value.is<bool>()) return value.get<bool>() ? "true" : "false";
  return spell(value);
}

}  // namespace uit
