#include "tools/uit/list_results.h"

#include <algorithm>

#include "common/system/files.h"
#include "compiler/project/files.h"
#include "compiler/xvs/reader.h"

namespace uit::cli {

void ListResults::note(const plan::Script& script, const plan::Test& test, std::size_t variant, bool passed,
                       bool repeats) {
  if (kindOfFile(script.file) != FileKind::ValidationList) return;
  const std::lock_guard lock(mutex_);
  bool& result = lists_[script.file][&test - script.tests.data()].try_emplace(variant, true).first->second;
  result = passed && (result || !repeats);
}

void ListResults::write() const {
  for (const auto& [file, tests] : lists_) {
    std::map<std::size_t, bool> passed;
    for (const auto& [place, results] : tests)
      passed[place] = std::ranges::all_of(results, &ByVariant::value_type::second);
    const std::string path = std::filesystem::path(file).replace_extension().generic_string() + "-result.xml";
    replaceFile(path, xvs::withResults(readSource(file), passed));
  }
}

}  // namespace uit::cli
