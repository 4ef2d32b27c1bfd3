#include "runtime/driver/backtrace.h"

#include <algorithm>
#include <array>
#include <filesystem>
#include <map>
#include <sstream>

#include "common/model/excerpts.h"
#include "common/system/conventions.h"
#include "common/system/symbols.h"
#include "runtime/driver/programs.h"

namespace uit {
namespace {

constexpr std::size_t mostCallsShown = 24;
constexpr Duration namingTimeout = std::chrono::seconds(20);

struct CrashedCall {
  std::string address;
  std::string function;
  std::string binary;
  std::string source;
};

std::string spellFunction(const std::string& symbol) { return symbol.starts_with("_Z") ? demangled(symbol) : symbol; }

std::string fileNameOf(const std::string& path) { return std::filesystem::path(path).filename().generic_string(); }

// Below the probe's call there is only the event loop.
std::vector<CrashedCall> callsDownToProbe(const std::string& text) {
  std::vector<CrashedCall> calls;
  std::istringstream lines(text);
  for (CrashedCall call; calls.size() < mostCallsShown && std::getline(lines, call.address, ' ') &&
                         std::getline(lines, call.function, ' ') && std::getline(lines, call.binary);) {
    calls.push_back(call);
    if (fileNameOf(call.binary).starts_with("libuit_probe")) break;
  }
  return calls;
}

bool isOfSystem(const std::string& path) {
  return std::ranges::any_of(std::array{"/usr/lib", "/usr/bin", "/usr/include", "/lib"},
                             [&](const char* folder) { return path.starts_with(folder); });
}

// A program exports few of its names. addr2line finds the rest, and the lines if it was built with them. After each
// address it prints a function and a place, and another pair for each function that this was inlined into.
void nameFromBinary(const std::string& binary, const std::vector<CrashedCall*>& calls, Workspace& workspace) {
  std::vector<std::string> command{"addr2line", "--addresses", "--functions", "--inlines", "--exe", binary};
  for (const CrashedCall* call : calls) command.push_back(call->address);
  try {
    std::istringstream lines(Programs(workspace).outputOf(command, namingTimeout));
    std::size_t addresses = 0;
    for (std::string function, source; std::getline(lines, function);) {
      addresses += function.starts_with("0x") ? 1 : 0;
      if (function.starts_with("0x") || addresses == 0 || addresses > calls.size() || !std::getline(lines, source))
        continue;
      CrashedCall& call = *calls[addresses - 1];
      if (!call.source.empty() && !isOfSystem(call.source)) continue;
      source =
          std::filesystem::path(source.substr(0, source.find(" (discriminator"))).lexically_normal().generic_string();
      if (function != "??") call.function = function;
      if (!source.ends_with('?') && !source.ends_with(":0")) call.source = source;
    }
  } catch (const Failure&) {
    // The addresses are still of use.
  }
}

}  // namespace

std::vector<std::string> backtraceNotes(const wire::CrashNotice& crash, Workspace& workspace) {
  std::vector<CrashedCall> calls = callsDownToProbe(crash.calls.content);
  std::map<std::string, std::vector<CrashedCall*>> byBinary;
  for (CrashedCall& call : calls) {
    // The system's own are stripped, and addr2line would give them the name of a neighbour. On Windows the probe
    // has named all that it can.
    if (!onWindows && !isOfSystem(call.binary)) byBinary[call.binary].push_back(&call);
  }
  for (const auto& [binary, own] : byBinary) nameFromBinary(binary, own, workspace);
  std::vector<std::string> notes;
  for (const CrashedCall& call : calls) {
    // The templates between a signal and its slot would bury the app's own calls.
    if (&call != calls.data() && isOfSystem(call.source)) continue;
    const std::string function = call.function.empty() ? call.address : abridged(spellFunction(call.function), 200);
    notes.push_back("  #" + std::to_string(notes.size()) + " " + function +
                    (call.source.empty() ? " in " + fileNameOf(call.binary) : " at " + call.source));
  }
  if (!notes.empty()) notes.insert(notes.begin(), "backtrace:");
  return notes;
}

}  // namespace uit
