// C++ that knows where it may be broken, and its layout within 120 columns.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace uit::emit {

inline constexpr std::size_t cppColumns = 120;

// One statement or a part of one. It is cheap to copy.
class Cpp {
 public:
  // Whole tokens, which stay on one line.
  Cpp(std::string tokens = "");
  Cpp(const char* tokens) : Cpp(std::string(tokens)) {}

  // A string literal, or several adjacent ones if it is long.
  static Cpp string(std::string text);
  // The argument that makes a uit::Line, which takes its number from the line that it stands on.
  static Cpp place(std::string text);
  // Items with commas between them, as in `f(a, b)` or `{a, b}`.
  static Cpp list(std::string opening, std::vector<Cpp> items, std::string closing);
  static Cpp call(const std::string& function, std::vector<Cpp> arguments);
  // `object.member`. The member starts with its dot.
  static Cpp chain(Cpp object, Cpp member);
  // Two parts with a space or a line break between them.
  static Cpp spaced(Cpp left, Cpp right);
  // The statements come without their semicolons.
  static Cpp lambda(std::string head, const std::vector<Cpp>& statements);
  friend Cpp operator+(Cpp left, Cpp right);

  struct Lines {
    std::vector<std::string> all;
    // The index of the line that holds the place, if there is one.
    std::optional<std::size_t> place;
  };
  Lines layOut(std::size_t indent) const;

 private:
  struct Node;
  class Printer;
  explicit Cpp(Node node);

  std::shared_ptr<const Node> node_;
};

// Generated source, in which a line can be said to come from a line of a script.
class CppWriter {
 public:
  // `file` is the script or vocabulary.
  explicit CppWriter(const std::string& file);

  // Whole lines, as they are.
  void writeText(std::string_view lines);
  void write(int depth, const Cpp& code);
  // The C++ compiler takes the code's place, or else its first line, for this line of the script.
  void writeAt(int line, int depth, const Cpp& code);
  const std::string& code() const { return code_; }

 private:
  void moveTo(int line);

  std::string file_;
  std::string code_;
  // The line that the C++ compiler takes the next one for. 0 before the first #line.
  int nextLine_ = 0;
};

// A string literal on one line. Whatever the text holds, it stays text.
std::string cppString(std::string_view text);
// A comment, on as many lines as it needs, with its last line break. Empty for empty text.
std::string cppComment(std::string_view text);

}  // namespace uit::emit
