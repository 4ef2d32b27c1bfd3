#include "compiler/fold/term.h"

namespace uit::fold {
namespace {

// Gives `to` the texts of `from`, converted. Each of the two is a TargetPart or a PartTerm.
template <class To, class From, class Convert>
To withTextsOf(To to, const From& from, const Convert& convert) {
  to.name = convert(from.name);
  for (const auto& item : from.path) to.path.push_back(convert(item));
  for (const auto& [column, text] : from.where) to.where.emplace_back(convert(column), convert(text));
  if (from.id) to.id = convert(*from.id);
  if (from.className) to.className = convert(*from.className);
  if (from.icon) to.icon = convert(*from.icon);
  return to;
}

TargetPart outlineOf(TargetPart part) {
  part.name.clear();
  part.path.clear();
  part.where.clear();
  part.id.reset();
  part.className.reset();
  part.icon.reset();
  return part;
}

std::optional<Value> valueOfTarget(const TargetTerm& term) {
  bool hasMark = false;
  const auto plainText = [&](const TextTerm& text) {
    const std::optional<Text> plain = text.plain();
    hasMark = hasMark || !plain;
    return plain.value_or("");
  };
  Target target;
  for (const PartTerm& part : term.parts) target.parts.push_back(withTextsOf(part.outline, part, plainText));
  return hasMark ? std::nullopt : std::optional<Value>(std::move(target));
}

std::optional<TextTerm> withHolesFilled(const TextTerm& text, const Terms& arguments) {
  TextTerm filled;
  for (const Piece& piece : text.pieces()) {
    const Hole* hole = std::get_if<Hole>(&piece);
    const std::optional<TextTerm> filling = hole ? arguments.at(hole->parameter).asText() : TextTerm(piece);
    if (!filling) return std::nullopt;
    filled.append(filling->pieces());
  }
  return filled;
}

std::optional<Term> withHolesFilled(const TargetTerm& target, const Terms& arguments) {
  bool fits = true;
  const auto fill = [&](const TextTerm& text) {
    const std::optional<TextTerm> filled = withHolesFilled(text, arguments);
    fits = fits && filled;
    return filled.value_or(TextTerm());
  };
  TargetTerm filled;
  for (const PartTerm& part : target.parts) filled.parts.push_back(withTextsOf(PartTerm{part.outline}, part, fill));
  return fits ? std::optional<Term>(std::move(filled)) : std::nullopt;
}

}  // namespace

void TextTerm::append(llvm::ArrayRef<Piece> pieces) {
  for (const Piece& piece : pieces) {
    const Text* text = std::get_if<Text>(&piece);
    Text* last = pieces_.empty() ? nullptr : std::get_if<Text>(&pieces_.back());
    if (text && last) {
      *last += *text;
    } else if (!text || !text->empty()) {
      pieces_.push_back(piece);
    }
  }
}

std::size_t TextTerm::weight() const {
  std::size_t weight = 0;
  for (const Piece& piece : pieces_) {
    const Text* text = std::get_if<Text>(&piece);
    weight += text ? text->size() : sizeof(Piece);
  }
  return weight;
}

std::optional<Text> TextTerm::plain() const {
  if (pieces_.empty()) return Text();
  const Text* text = std::get_if<Text>(&pieces_.front());
  return text && pieces_.size() == 1 ? std::optional(*text) : std::nullopt;
}

Term::Term(const Value& value) : Term(value, [](const Text& text) { return TextTerm(Piece(text)); }) {}

Term::Term(const Value& value, llvm::function_ref<TextTerm(const Text&)> readText) {
  if (value.is<Text>()) {
    data_ = readText(value.get<Text>());
  } else if (value.is<List>()) {
    Terms& list = data_.emplace<Terms>();
    for (const Value& element : value.get<List>()) list.emplace_back(element, readText);
  } else if (value.is<Target>()) {
    TargetTerm& target = data_.emplace<TargetTerm>();
    for (const TargetPart& part : value.get<Target>().parts)
      target.parts.push_back(withTextsOf(PartTerm{outlineOf(part)}, part, readText));
  } else {
    data_.emplace<Value>(value);
  }
}

bool Term::isNothing() const {
  const Value* value = std::get_if<Value>(&data_);
  return value && value->isNothing();
}

std::optional<std::size_t> Term::wholeHole() const {
  const Hole* hole = text() && text()->pieces().size() == 1 ? std::get_if<Hole>(&text()->pieces().front()) : nullptr;
  return hole ? std::optional(hole->parameter) : std::nullopt;
}

std::optional<Value> Term::value() const {
  if (text()) return text()->plain();
  if (target()) return valueOfTarget(*target());
  if (list()) return valuesOf(*list());
  return std::get<Value>(data_);
}

std::optional<TextTerm> Term::asText() const {
  if (text()) return *text();
  const std::optional<Value> known = value();
  return known ? std::optional(TextTerm(Piece(toText(*known)))) : std::nullopt;
}

std::optional<Term> Term::substituted(const Terms& arguments) const {
  if (const auto parameter = wholeHole()) return arguments.at(*parameter);
  if (text()) return withHolesFilled(*text(), arguments);
  if (target()) return withHolesFilled(*target(), arguments);
  if (!list()) return *this;
  Terms elements;
  for (const Term& element : *list()) {
    std::optional<Term> filled = element.substituted(arguments);
    if (!filled) return std::nullopt;
    elements.push_back(std::move(*filled));
  }
  return Term(std::move(elements));
}

bool Term::operator==(const Term& other) const { return data_ == other.data_; }

std::optional<List> valuesOf(const Terms& terms) {
  List values;
  for (const Term& term : terms) {
    std::optional<Value> value = term.value();
    if (!value) return std::nullopt;
    values.push_back(std::move(*value));
  }
  return values;
}

std::optional<PartTerm> itemPartOf(const Terms& path) {
  PartTerm item{{.role = Role::Item}};
  for (const Term& name : path) {
    if (!name.text()) return std::nullopt;
    item.path.push_back(*name.text());
  }
  return item;
}

Value withTexts(const Value& value, llvm::function_ref<Text(const Text&)> change) {
  return *Term(value, [&](const Text& text) { return TextTerm(Piece(change(text))); }).value();
}

}  // namespace uit::fold
