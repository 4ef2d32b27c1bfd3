// The compiler's rim: which files there are, and their bytes.
#pragma once

#include <filesystem>
#include <stdexcept>
#include <vector>

#include "compiler/source/source_file.h"

namespace uit {

// The job cannot be done at all: bad usage, a bad uit.toml, a file that cannot be read. The exit status is 2.
struct Refusal : std::runtime_error {
  using runtime_error::runtime_error;
};

enum class FileKind { Script, Vocabulary, Recording, ValidationScript, ValidationList, Other };
FileKind kindOfFile(const std::string& path);

// Reads at most one byte more than the limit of a file. Throws Refusal.
SourcePtr readSource(const std::string& path);
// From the working folder if it is inside that, else absolute.
std::string displayPath(const std::filesystem::path& path);

// Sorted. It passes over what is hidden, build folders, node_modules and links to folders.
std::vector<std::string> findFiles(const std::filesystem::path& folder, bool alsoBelow,
                                   bool (*wanted)(const std::string&));
// The scripts, vocabularies and recordings in a folder and below it. It leaves out JSON files that are something else,
// and validation scripts that a list there names.
std::vector<std::string> findSources(const std::filesystem::path& folder);
std::vector<std::string> findVocabularies(const std::filesystem::path& folder, bool alsoBelow);

}  // namespace uit
