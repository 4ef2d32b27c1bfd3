#pragma once

#include <string>
#include <vector>

namespace uit {

// The values of the secrets that a test has read, so that they can be kept out of all that it prints and stores.
class Secrets {
 public:
  void add(const std::string& value);
  // Puts a mask in place of each secret, whether it stands plain or spelt with a script's escapes.
  std::string hide(std::string text) const;
  const std::vector<std::string>& values() const { return values_; }

 private:
  void addForms(const std::string& value);

  std::vector<std::string> values_;
  std::vector<std::string> forms_;  // Longest first, as one secret may hold another.
};

}  // namespace uit
