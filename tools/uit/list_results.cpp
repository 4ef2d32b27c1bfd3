#include "tools/uit/list_results.h"

#include "common/system/files.h"
#include "compiler/project/files.h"
#include "compiler/xvs/reader.h"

namespace uit::cli {

void ListResults::note(const plan::Script& script, const plan::Test& test, bool passed, bool repeats) {
  if (kindOfFile(script.file) != FileKind::ValidationList) return;
  const std::lock_guard lock(mutex_);
  bool& result = lists_[script.file].try_emplace(&test - script.tests.data(), true).first->second;
  result = passed && (result || !repeats);
}

void ListResults::write() const {
  for (const auto& [file, passed] : lists_) {
    const std::string path = std::filesystem::path(file).replace_extension().generic_string() + "-result.xml";
    replaceFile(path, xvs::withResults(readSource(file), passed));
  }
}

}  // namespace uit::cli
