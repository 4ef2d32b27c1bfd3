// uit-host runs one test's driver for a runner on another machine. runtime/driver/host_messages.h has the protocol.
#include <array>
#include <atomic>
#include <condition_variable>
#include <cstdio>
#include <deque>
#include <mutex>
#include <thread>

#include "common/system/channel.h"
#include "common/system/end_requests.h"
#include "common/system/this_process.h"
#include "runtime/driver/waiting.h"
#include "runtime/host/served_driver.h"

namespace uit::host {
namespace {

// A runner that is silent for this long is beyond a broken network.
constexpr Duration patienceWithRunner = std::chrono::minutes(1);

// Listens on a thread of its own, so that the runner's leaving also ends a step that is still waiting.
class Streams {
 public:
  Streams() : listener_([this] { listen(); }) {}

  ~Streams() {
    closing_.set();
    listener_.join();
  }

  // Nothing once the runner has gone.
  std::optional<std::string> awaitRequest() {
    std::unique_lock lock(mutex_);
    isWorking_ = false;
    arrived_.wait(lock, [&] { return hasEnded_ || !requests_.empty(); });
    if (hasEnded_) return std::nullopt;
    isWorking_ = true;
    std::string request = std::move(requests_.front());
    requests_.pop_front();
    return request;
  }

  void write(std::string_view line) {
    const std::lock_guard lock(writing_);
    print(line);
  }

 private:
  static void print(std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fflush(stdout);
  }

  void listen() {
    LineBuffer input;
    Deadline nextSign = deadlineIn(pauseBetweenSignsOfLife);
    for (Deadline patience = deadlineIn(patienceWithRunner); !hasPassed(patience) && !driversAreInterrupted();) {
      if (awaitAny(std::array{standardInput(), closing_.waitable()}, nextSign)) {
        if (awaitAny(std::array{closing_.waitable()}, {}) || readStandardInput(input) == Received::End) break;
        patience = deadlineIn(patienceWithRunner);
        takeLines(input);
      }
      if (!hasPassed(nextSign)) continue;
      nextSign = deadlineIn(pauseBetweenSignsOfLife);
      const bool isAwaited = isWorking_ || !input.waiting().empty();
      if (const std::unique_lock lock(writing_, std::try_to_lock); lock && isAwaited) print("\n");
    }
    interruptDrivers();
    const std::lock_guard lock(mutex_);
    hasEnded_ = true;
    arrived_.notify_one();
  }

  void takeLines(LineBuffer& input) {
    const std::lock_guard lock(mutex_);
    while (std::optional<std::string> line = input.takeLine(messageLimit)) {
      if (!line->empty()) requests_.push_back(std::move(*line));
    }
    arrived_.notify_one();
  }

  std::mutex mutex_;
  std::mutex writing_;
  std::condition_variable arrived_;
  std::deque<std::string> requests_;
  std::atomic<bool> isWorking_ = false;
  bool hasEnded_ = false;
  Latch closing_;
  std::thread listener_;
};

int serve() {
  finishOnEndRequest(interruptDrivers);
  Streams streams;
  ServedDriver driver;
  streams.write(hostGreeting() + "\n");
  while (const std::optional<std::string> request = streams.awaitRequest()) {
    if (request->size() > messageLimit) throw Failure(Reason::BadInput, "a message is over the limit of 128 MiB");
    const wire::Reply reply = driver.answer(wire::decodeRequest(*request));
    // The runner is to report a lost connection, and not that its own run was interrupted.
    if (driversAreInterrupted()) break;
    streams.write(wire::encode(reply));
  }
  return 0;
}

}  // namespace
}  // namespace uit::host

int main(int count, char** /*arguments*/) {
  uit::prepareStandardStreams();
  if (count > 1) {
    std::printf("%s\n`uit run --host` starts this program, on the machine that the app is on.\n",
                uit::host::hostGreeting().c_str());
    return 0;
  }
  try {
    return uit::host::serve();
  } catch (const std::exception& error) {
    std::fprintf(stderr, "uit-host: error: %s\n", error.what());
    return 2;
  }
}
