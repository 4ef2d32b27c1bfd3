// A term is a value that may not be wholly known. Its texts may hold marks: a parameter's hole, a wildcard, or
// something that only a running test knows.
#pragma once

#include <llvm/ADT/ArrayRef.h>
#include <llvm/ADT/STLFunctionalExtras.h>

#include <optional>
#include <variant>

#include "compiler/plan/expression.h"

namespace uit::fold {

// The place of a parameter's value in a pattern.
struct Hole {
  std::size_t parameter;

  bool operator==(const Hole&) const = default;
};

// The `*` of a pattern, which matches any text.
struct Wildcard {
  bool operator==(const Wildcard&) const = default;
};

// Text that only a running test knows: {here}, {scratch}, {home}, env() or secret().
struct Deferred {
  plan::Expr::Kind kind;
  // The variable's name, or the folder that {here} stands for.
  Text name;

  bool operator==(const Deferred&) const = default;
};

using Piece = std::variant<Text, Hole, Wildcard, Deferred>;

// Text with marks. No piece of plain text is empty or next to another, so equal texts have equal pieces.
class TextTerm {
 public:
  TextTerm() = default;
  explicit TextTerm(llvm::ArrayRef<Piece> pieces) { append(pieces); }
  explicit TextTerm(const Piece& piece) { append(piece); }

  const std::vector<Piece>& pieces() const { return pieces_; }
  void append(llvm::ArrayRef<Piece> pieces);
  // What the text counts for against the limit of a value.
  std::size_t weight() const;
  // Nothing if the text has a mark.
  std::optional<Text> plain() const;

  bool operator==(const TextTerm&) const = default;

 private:
  std::vector<Piece> pieces_;
};

struct PartTerm {
  // The part without its texts, which are in the other fields.
  TargetPart outline;
  TextTerm name;
  std::vector<TextTerm> path;
  std::vector<std::pair<TextTerm, TextTerm>> where;
  std::optional<TextTerm> id;
  std::optional<TextTerm> className;
  std::optional<TextTerm> icon;

  bool operator==(const PartTerm&) const = default;
};

struct TargetTerm {
  std::vector<PartTerm> parts;

  bool operator==(const TargetTerm&) const = default;
};

class Term;
using Terms = std::vector<Term>;

// A text, a target or a list of terms, or else a Value that is none of those and so cannot have a mark.
class Term {
 public:
  Term() = default;
  explicit Term(const Value& value);
  // `readText` finds the marks in each text of the value.
  Term(const Value& value, llvm::function_ref<TextTerm(const Text&)> readText);
  Term(TextTerm text) : data_(std::move(text)) {}
  Term(TargetTerm target) : data_(std::move(target)) {}
  Term(Terms list) : data_(std::move(list)) {}

  // Null if the term is of another kind.
  const TextTerm* text() const { return std::get_if<TextTerm>(&data_); }
  const TargetTerm* target() const { return std::get_if<TargetTerm>(&data_); }
  const Terms* list() const { return std::get_if<Terms>(&data_); }

  bool isNothing() const;
  // The parameter, if the term is its hole and no more. Such a hole takes a value of any type.
  std::optional<std::size_t> wholeHole() const;
  // Nothing if the term has a mark.
  std::optional<Value> value() const;
  // The term as it reads when inserted into text. Nothing for a list or a target that has a mark.
  std::optional<TextTerm> asText() const;
  // Fills each hole with its parameter's term. Nothing if a hole inside text gets a term that does not read as text.
  std::optional<Term> substituted(const Terms& arguments) const;

  bool operator==(const Term& other) const;

 private:
  std::variant<Value, TextTerm, TargetTerm, Terms> data_;
};

// The values of all the terms. Nothing if one has a mark.
std::optional<List> valuesOf(const Terms& terms);
// The item with this path, as a part of a target. Nothing if one of the names is no text.
std::optional<PartTerm> itemPartOf(const Terms& path);
// The value with each of its texts changed, also those inside lists and targets.
Value withTexts(const Value& value, llvm::function_ref<Text(const Text&)> change);

}  // namespace uit::fold
