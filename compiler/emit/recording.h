// A plan as a JSON recording.
#pragma once

#include "compiler/emit/unroll.h"

namespace uit::emit {

// The title as a file name that is safe on every system. A title that is safe already stays as it is.
std::string recordingName(std::string_view title);
// The statement's own wording, or else its sentence: one line of at most 200 characters.
std::string sayOf(const plan::Statement& statement);
// What the statement's `say` is if it is kept raw.
std::string keptRawSayOf(plan::Statement statement);

// `folder` is where the file will be, as an absolute path. Nothing, if one of the remarks is an error.
std::optional<std::string> toRecording(const plan::Script& script, const plan::Test& test, const std::string& folder,
                                       std::vector<Remark>& remarks);

}  // namespace uit::emit
