#include "runtime/driver/secrets.h"

#include <uit/value.h>

#include <algorithm>

namespace uit {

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
      hidden.append(text, from, at - from).append("•••••");
      from = at + form.size();
    }
    if (from != 0) text = hidden.append(text, from);
  }
  return text;
}

}  // namespace uit
