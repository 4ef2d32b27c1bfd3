#include "runtime/driver/private_display.h"

#include <uit/failure.h>

#include <filesystem>
#include <mutex>
#include <random>

#include "common/model/excerpts.h"
#include "common/system/files.h"
#include "common/system/folders.h"
#include "common/system/removal.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/waiting.h"

namespace uit {
namespace {

constexpr Duration longestServerStart = std::chrono::minutes(1);

struct IdleDisplays {
  std::mutex mutex;
  std::vector<std::unique_ptr<PrivateDisplay>> all;
};

IdleDisplays& idleDisplays() {
  static IdleDisplays idle;
  return idle;
}

std::unique_ptr<PrivateDisplay> takeIdleDisplay() {
  const std::lock_guard lock(idleDisplays().mutex);
  auto& all = idleDisplays().all;
  if (all.empty()) return nullptr;
  std::unique_ptr<PrivateDisplay> display = std::move(all.back());
  all.pop_back();
  return display;
}

// One entry of an Xauthority file, for any host and display. It keeps the machine's other users off the server.
std::string newAuthority() {
  using namespace std::string_literals;
  std::string entry = "\xFF\xFF\0\0\0\0\0\x12MIT-MAGIC-COOKIE-1\0\x10"s;
  std::random_device random;
  for (int i = 0; i < 16; ++i) entry += static_cast<char>(random());
  return entry;
}

}  // namespace

std::shared_ptr<PrivateDisplay> PrivateDisplay::borrow() {
  std::unique_ptr<PrivateDisplay> display = takeIdleDisplay();
  if (!display || !display->isRunning()) {
    display = std::unique_ptr<PrivateDisplay>(new PrivateDisplay);
    display->start();
  }
  return {display.release(), [](PrivateDisplay* returned) {
            const std::lock_guard lock(idleDisplays().mutex);
            idleDisplays().all.emplace_back(returned);
          }};
}

PrivateDisplay::PrivateDisplay() : folder_(makePrivateFolder("uit-display")) {}

PrivateDisplay::~PrivateDisplay() {
  // A killed server leaves its socket behind. While it runs, no other can have that number.
  if (std::error_code none; !number_.empty() && isRunning())
    std::filesystem::remove("/tmp/.X11-unix/X" + number_, none);
  server_.reset();
  removeFolder(folder_);
}

void PrivateDisplay::start() {
  if (!isExecutable(pathOfProgram("Xvfb"))) {
    throw Failure(Reason::AppError, "the display \"x11\" needs Xvfb, which is not on the PATH",
                  {"on Debian, install xvfb and libgl1-mesa-dri"});
  }
  replaceFile(authorityFile(), newAuthority());
  // Without -noreset the server refuses the next app while it starts over after the last one.
  const std::vector<std::string> command{"Xvfb", "-displayfd", "1",   "-screen",  "0",     "1920x1080x24", "-dpi",
                                         "96",   "-nolisten",  "tcp", "-noreset", "-auth", authorityFile()};
  ProcessTree& server = server_.emplace(Launch{command, ownEnvironment(), folder_, folder_, supportFolder()},
                                        output_.writingEnd(), errors_.writingEnd());
  const Deadline deadline = deadlineIn(longestServerStart);
  std::string printed;
  while (!printed.ends_with('\n')) {
    const bool hasNews = awaitUnlessInterrupted({output_.readable(), server.news()}, deadline);
    printed += output_.takeWaiting();
    server.update();
    if (hasNews && !server.allEnded()) continue;
    throw Failure(Reason::AppError, "Xvfb has not started", lastLines(errors_.takeWaiting()));
  }
  number_ = printed.substr(0, printed.size() - 1);
}

bool PrivateDisplay::isRunning() {
  if (!server_) return false;
  // A full pipe would stop the server.
  errors_.takeWaiting();
  server_->update();
  return !server_->allEnded();
}

void PrivateDisplay::applyTo(Environment& environment) const {
  environment["DISPLAY"] = ":" + number_;
  environment["XAUTHORITY"] = authorityFile();
  environment["QT_QPA_PLATFORM"] = "xcb";
  environment["LIBGL_ALWAYS_SOFTWARE"] = "1";
  environment.erase("QT_QUICK_BACKEND");
  environment.erase("WAYLAND_DISPLAY");
}

}  // namespace uit
