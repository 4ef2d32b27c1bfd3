// A plan as a JSON recording, and a recording's plan as a script.
#pragma once

#include <functional>

#include "compiler/emit/unroll.h"

namespace uit::emit {

// Safe as a file name everywhere. A title that already is stays as it is.
std::string recordingName(std::string_view title);
// The statement's own wording, or else its sentence: one line of at most 200 characters.
std::string sayOf(const plan::Statement& statement);

// `folder` is where the file will be, as an absolute path. Nothing, if one of the remarks is an error.
std::optional<std::string> toRecording(const plan::Script& script, const plan::Test& test, const std::string& folder,
                                       std::vector<Remark>& remarks);

// For a plan whose tests are Acts, Checks and Groups with no variables, as a recording's is. `isHidden` says whether a
// standard sentence would reach a step of the project, and so needs its vocabulary's name before it.
std::string toScript(const plan::Script& script, const std::string& folder,
                     const std::function<bool(const std::string& line)>& isHidden);

}  // namespace uit::emit
