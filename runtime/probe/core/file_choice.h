// What a file dialog will take, in any toolkit.
#pragma once

#include <QString>

namespace uit::probe {

enum class FileChoice { ExistingFile, AnyFile, Folder };

// Throws NOT_FOUND or BAD_INPUT where the dialog would stay open or complain.
void vetFileChoice(const QString& path, FileChoice choice);

}  // namespace uit::probe
