#include "runtime/driver/launches.h"

#include <algorithm>
#include <filesystem>

#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "runtime/driver/environment.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/waiting.h"
#include "runtime/wire/wire.h"

namespace uit {
namespace {

constexpr Duration pauseBetweenConnects = std::chrono::milliseconds(20);

// A folder that is named after the id of the launched process.
struct LaunchRecord {
  std::string socket() const { return folder + "/socket"; }
  std::string originFile() const { return folder + "/origin"; }

  std::string folder;
  // The working folder of `uit launch`.
  std::string origin;
};

std::string folderOfLaunches() { return userFolder("uit-launch", Lifetime::UntilRestart); }

// Removes the records of apps that have ended. A launcher may have ended and left its app running.
std::vector<LaunchRecord> liveLaunches() {
  const std::string folder = folderOfLaunches();
  const FolderLock lock(folder);
  std::vector<LaunchRecord> live;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    LaunchRecord record{.folder = entry.path().generic_string()};
    const std::optional<ProcessState> launcher = stateOf(std::atoi(entry.path().filename().generic_string().c_str()));
    const bool isLive = (launcher && !launcher->hasEnded) || Channel::tryConnect(record.socket());
    if (isLive && std::filesystem::exists(record.originFile())) {
      record.origin = contentsOfFile(record.originFile());
      live.push_back(std::move(record));
    } else {
      removeFolder(record.folder);
    }
  }
  return live;
}

std::optional<LaunchRecord> chosenLaunch() {
  std::vector<LaunchRecord> launches = liveLaunches();
  const auto isFromElsewhere = [](const LaunchRecord& launch) {
    return launch.origin != std::filesystem::current_path();
  };
  if (!std::ranges::all_of(launches, isFromElsewhere)) std::erase_if(launches, isFromElsewhere);
  if (launches.empty()) return std::nullopt;
  if (launches.size() == 1) return launches.front();
  Failure failure(Reason::AppError,
                  std::to_string(launches.size()) + " launched apps are running, so uit cannot choose");
  for (const LaunchRecord& launch : launches) {
    failure.notes.push_back("process " + std::filesystem::path(launch.folder).filename().generic_string() +
                            " was launched in " + launch.origin);
  }
  failure.notes.emplace_back("attach from the folder in which just one was launched, or end the others");
  throw Failure(std::move(failure));
}

}  // namespace

void launchWithProbe(std::vector<std::string> command) {
  command.front() = pathOfProgram(command.front());
  liveLaunches();
  const LaunchRecord record{.folder = folderOfLaunches() + "/" + std::to_string(ownProcess())};
  Environment environment = ownEnvironment();
  {
    const FolderLock lock(folderOfLaunches());
    removeFolder(record.folder);
    makeFolder(record.folder);
    addProbe(environment, listablePathTo(probeFolder(), record.folder + "/probe"));
    replaceFile(record.originFile(), std::filesystem::current_path().generic_string());
  }
  environment[wire::listeningVariable] = record.socket();
  environment[wire::socketVariable] = "";
  for (const auto& [name, value] : environment) setOwnVariable(name, value);
  continueAs(std::move(command));
}

Channel connectToLaunchedApp(Duration timeout) {
  for (const Deadline deadline = deadlineIn(timeout);;) {
    const std::optional<LaunchRecord> launch = chosenLaunch();
    if (Channel channel = launch ? Channel::tryConnect(launch->socket()) : Channel()) return channel;
    if (hasPassed(deadline) && launch) {
      throw Failure(Reason::AppError, "the launched app has not loaded the probe after " + spellRoughly(timeout),
                    {"a debugger must `run` it first; `uit doctor` says more about an app that cannot be driven"});
    }
    if (hasPassed(deadline))
      throw Failure(Reason::AppError, "no launched app is running", {"start one with `uit launch -- COMMAND`"});
    awaitUnlessInterrupted({}, deadlineIn(pauseBetweenConnects));
  }
}

}  // namespace uit
