// Searching and quoting what files and programs hold.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace uit {

// A line break in `part` also matches a CRLF in `text`.
bool containsText(std::string text, std::string_view part);

// The last few lines of a text, each cut to a length that suits a message.
std::vector<std::string> lastLines(std::string_view text);

// The start of a text, cut between two characters, and "…" if there was more.
std::string abridged(std::string_view text, std::size_t size);

}  // namespace uit
