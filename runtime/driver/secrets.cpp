#include "runtime/driver/secrets.h"

#include <uit/value.h>

#include <algorithm>
#include <sstream>

namespace uit {
namespace {

constexpr std::string_view mask = "•••••";
constexpr std::size_t shortestStart = 4;

// The probe cuts long texts short, perhaps in the middle of a secret.
void hideStartsOf(std::string_view secret, std::string& text) {
  for (std::size_t cut = text.find("…"); cut != std::string::npos; cut = text.find("…", cut + 1)) {
    std::size_t size = std::min(secret.size(), cut);
    while (size >= shortestStart && !std::string_view(text).substr(0, cut).ends_with(secret.substr(0, size))) --size;
    if (size < shortestStart) continue;
    text.replace(cut - size, size, mask);
    cut += mask.size() - size;
  }
}

std::string withoutOuterSpace(std::string text) {
  constexpr const char* space = " \t\r\n";
  text.erase(text.find_last_not_of(space) + 1);
  return text.erase(0, text.find_first_not_of(space));
}

}  // namespace

// A secret that was read from a file often ends in a line break, which the app drops. A log shows a key line by line.
void Secrets::add(const std::string& value) {
  if (std::ranges::find(values_, value) != values_.end()) return;
  values_.push_back(value);
  addForms(value);
  addForms(withoutOuterSpace(value));
  std::istringstream lines(value);
  for (std::string line; std::getline(lines, line);) {
    if (line = withoutOuterSpace(line); line.size() >= shortestStart) addForms(line);
  }
}

void Secrets::addForms(const std::string& value) {
  if (value.empty()) return;
  const std::string spelt = spellText(value);
  for (const std::string& form : {value, spelt.substr(1, spelt.size() - 2)}) {
    if (std::find(forms_.begin(), forms_.end(), form) == forms_.end()) forms_.push_back(form);
  }
  std::stable_sort(forms_.begin(), forms_.end(), [](const auto& a, const auto& b) { return a.size() > b.size(); });
}

std::string Secrets::hide(std::string text) const {
  for (const std::string& form : forms_) {
    std::string hidden;
    std::size_t from = 0;
    for (std::size_t at = text.find(form); at != std::string::npos; at = text.find(form, from)) {
      hidden.append(text, from, at - from).append(mask);
      from = at + form.size();
    }
    if (from != 0) text = hidden.append(text, from);
  }
  for (const std::string& form : forms_) hideStartsOf(form, text);
  return text;
}

}  // namespace uit
