// Where the runtime's other parts are. They are found from this library's own path, so the tree may be moved.
#pragma once

#include <string>

namespace uit {

// lib/uit, which holds uit-keeper, plugins/ and preload/.
const std::string& supportFolder();

// The palette is among the programs on Windows, beside the libraries that it needs, and else in the support folder.
std::string paletteProgram();
// Where Windows has the library of the standard steps.
std::string stepsLibraryOnWindows();

// The folder with plugins/ and preload/ for the app's Qt: the one UIT_PROBE_DIR names, else the support folder.
std::string probeFolder();

}  // namespace uit
