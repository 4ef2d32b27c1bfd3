// Gives each file of a folder in inputs/ to the target of that name.
#include <filesystem>

#include "compiler/project/files.h"
#include "tests/fuzz/targets.h"

int main(int count, char** arguments) {
  uit::fuzz::expect(count == 2, "the one argument is a folder");
  const std::filesystem::path folder = arguments[1];
  for (const auto& file : std::filesystem::directory_iterator(folder)) {
    std::cerr << file.path() << '\n';
    uit::fuzz::targets.at(folder.filename().native())(uit::readSource(file.path())->text());
  }
}
