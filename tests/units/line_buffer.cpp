#include "common/system/line_buffer.h"

#include <vector>

#include "tests/units/catch.h"

namespace {

TEST_CASE("Lines are the same however the stream is cut", "[line_buffer]") {
  const std::string stream = "one\n\ntwo and three\nrest";
  for (std::size_t piece = 1; piece <= stream.size(); ++piece) {
    uit::LineBuffer buffer;
    std::vector<std::string> lines;
    for (std::size_t at = 0; at < stream.size(); at += piece) {
      buffer.append(stream.substr(at, piece));
      while (const auto line = buffer.takeLine()) lines.push_back(*line);
    }
    CHECK(lines == std::vector<std::string>{"one", "", "two and three"});
    CHECK(buffer.waiting() == "rest");
  }
}

TEST_CASE("A line over a limit is cut, and the next one is whole", "[line_buffer]") {
  uit::LineBuffer buffer;
  for (int piece = 0; piece < 3; ++piece) {
    buffer.append("abcdef");
    CHECK_FALSE(buffer.takeLine(4));
    CHECK(buffer.waiting() == "abcde");
  }
  buffer.append("\nnext\n");
  CHECK(buffer.takeLine(4) == "abcde");
  CHECK(buffer.takeLine(4) == "next");
}

TEST_CASE("A count of bytes is taken between lines", "[line_buffer]") {
  uit::LineBuffer buffer;
  buffer.append("body");
  CHECK_FALSE(buffer.takeLine());
  CHECK(buffer.take(3) == "bod");
  buffer.append("\nnext\n");
  CHECK(buffer.takeLine() == "y");
  CHECK(buffer.take(100) == "next\n");
  CHECK(buffer.waiting().empty());
}

}  // namespace
