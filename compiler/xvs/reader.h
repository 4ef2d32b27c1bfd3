// GPAC's timed validation scripts (.xvs) and lists of them (.xvl), as a source language.
#pragma once

#include <functional>
#include <map>

#include "compiler/check/script.h"

namespace uit::xvs {

// How the reader gets at the files that a script or a list names.
struct Files {
  std::function<bool(const std::string& path)> exists;
  std::function<SourcePtr(const std::string& path)> read;
};

// Gives a script with one test, or with one for each entry of a list.
check::Checked readScript(const SourcePtr& source, const check::LibraryPtr& library, const Files& files);
check::Checked readList(const SourcePtr& source, const check::LibraryPtr& library, const Files& files);

// The paths of the scripts that a list names.
std::vector<std::string> scenariosOf(const SourcePtr& list);
// The same list with result="pass" or "fail" on the entries that have run, which count from 0.
std::string withResults(const SourcePtr& list, const std::map<std::size_t, bool>& passed);

}  // namespace uit::xvs
