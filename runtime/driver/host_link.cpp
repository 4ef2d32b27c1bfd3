#include "runtime/driver/host_link.h"

#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "common/model/excerpts.h"
#include "runtime/driver/host_messages.h"
#include "runtime/driver/installation.h"
#include "runtime/driver/waiting.h"

namespace uit {
namespace {

using namespace std::chrono_literals;

constexpr Duration patienceForGreeting = 1min;
constexpr Duration patienceForSignOfLife = 15s;
constexpr Duration patienceForEnd = 5s;

bool awaitEnd(ProcessTree& command, Duration patience) {
  const Deadline deadline = deadlineIn(patience);
  for (command.update(); !command.endingOf(command.first()); command.update()) {
    if (!awaitAny(std::array{command.news()}, deadline)) return false;
  }
  return true;
}

}  // namespace

HostLink::HostLink(const std::vector<std::string>& command) : name_(fmt::format("`{}`", fmt::join(command, " "))) {
  {
    Handle input;
    Handle output;
    channel_ = Channel::toProgram(input, output);
    Launch launch{.command = command,
                  .environment = ownEnvironment(),
                  .workingFolder = std::filesystem::current_path().generic_string(),
                  .supportFolder = supportFolder(),
                  .input = &input};
    launch.command.emplace_back("uit-host");
    try {
      command_.emplace(launch, output, errors_.writingEnd());
    } catch (Failure& failure) {
      failure.message = "cannot reach the host " + name_ + ": " + failure.message;
      throw;
    }
  }
  awaitGreeting();
  pulse_ = std::thread([this] {
    while (!awaitAny(std::array{closing_.waitable()}, deadlineIn(host::pauseBetweenSignsOfLife))) queue("\n");
  });
}

HostLink::~HostLink() {
  closing_.set();
  pulse_.join();
  channel_.finishSending();
  if (command_ && !isSilent_) awaitEnd(*command_, patienceForEnd);
}

// A login script may print lines of its own first.
void HostLink::awaitGreeting() {
  const Deadline deadline = deadlineIn(patienceForGreeting);
  for (std::optional<std::string> line; !hasPassed(deadline) && (line = awaitLine(patienceForGreeting));) {
    const std::size_t start = line->find(host::greetingStart);
    if (start == std::string::npos) continue;
    const std::string theirs = line->substr(start);
    if (theirs == host::hostGreeting()) return;
    if (theirs == host::hostGreeting() + "\r") {
      throw Failure(Reason::AppError, "the host " + name_ + " runs uit-host on a terminal, which changes its bytes",
                    {"leave -t out of the command"});
    }
    throw Failure(Reason::AppError, "the host " + name_ + " has another version of uit",
                  {"it has " + abridged(theirs, 80) + "; this uit needs " + host::hostGreeting()});
  }
  Failure failure = lossOfHost("cannot reach uit-host on the host " + name_, patienceForGreeting);
  failure.notes.emplace_back("the command must need no password, and uit-host must be on the host's PATH");
  throw Failure(std::move(failure));
}

void HostLink::queue(std::string_view bytes) {
  const std::lock_guard lock(sending_);
  if (sent_ == outgoing_.size()) outgoing_.erase(0, std::exchange(sent_, 0));
  outgoing_ += bytes;
  if (sent_ < outgoing_.size()) sent_ += channel_.sendWhatFits(std::string_view(outgoing_).substr(sent_));
}

std::optional<std::string> HostLink::awaitLine(Duration patience) {
  for (Deadline deadline = deadlineIn(patience); !hasEnded_;) {
    if (std::optional<std::string> line = incoming_.takeLine()) return line;
    if (incoming_.waiting().size() > host::messageLimit)
      throw Failure(Reason::AppError, "a message from the host " + name_ + " is over the limit of 128 MiB");
    std::unique_lock lock(sending_);
    const Waitable room = sent_ < outgoing_.size() ? channel_.writable() : Waitable();
    lock.unlock();
    isSilent_ = !awaitUnlessInterrupted({channel_.readable(), room}, deadline);
    if (isSilent_) break;
    queue({});
    hasEnded_ = channel_.receive(incoming_) == Received::End;
    deadline = deadlineIn(patience);
  }
  return std::nullopt;
}

Failure HostLink::lossOfHost(const std::string& message, Duration patience) {
  Failure failure(Reason::AppError, message);
  if (isSilent_) failure.notes.push_back("it has given no sign of life for " + spell(patience));
  if (command_ && !isSilent_ && awaitEnd(*command_, 1s))
    failure.notes.push_back("the command has " + command_->endingOf(command_->first()).value_or(Ending()).inWords());
  for (const std::string& line : lastLines(errors_.text())) failure.notes.push_back("it wrote: " + line);
  return failure;
}

wire::Reply HostLink::exchange(const wire::Request& request) {
  queue(wire::encode(request));
  while (const std::optional<std::string> line = awaitLine(patienceForSignOfLife)) {
    if (!line->empty()) return wire::decodeReply(*line);
  }
  // A reply that still came would be taken for that of the next request.
  hasEnded_ = true;
  throw lossOfHost("the connection to the host " + name_ + " is lost", patienceForSignOfLife);
}

}  // namespace uit
