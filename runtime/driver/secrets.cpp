#include "runtime/driver/secrets.h"

#include <uit/value.h>

#include <algorithm>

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

}  // namespace

void Secrets::add(const std::string& value) {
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
