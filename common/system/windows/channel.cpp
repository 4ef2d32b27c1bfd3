// A channel is a named pipe. Anyone could take or open a pipe's name, so that is random, and the address is a file that
// holds it.
#include "common/system/channel.h"

#include <algorithm>
#include <list>
#include <optional>

#include "common/system/files.h"
#include "common/system/windows/pipe_ends.h"

namespace uit {
namespace {

// So many may connect before the listener has accepted the first.
constexpr std::size_t backlog = 8;
constexpr DWORD millisecondsForFullBacklog = 5000;

struct Stream : SystemObject {
  explicit Stream(Handle incoming, Handle outgoing = Handle())
      : SystemObject(nullptr), pipe(std::move(incoming)), separateOutgoing(std::move(outgoing)) {
    writer.emplace(handleOf(separateOutgoing ? separateOutgoing : pipe));
  }
  HANDLE signal(bool forWriting) const override { return forWriting && writer ? writer->signal() : reader.signal(); }
  bool await(bool forWriting) const { return ::WaitForSingleObject(signal(forWriting), patience) == WAIT_OBJECT_0; }

  Handle pipe;
  // A program's reads and writes of one handle would wait for each other.
  Handle separateOutgoing;
  PipeReader reader{handleOf(pipe)};
  std::optional<PipeWriter> writer;
  DWORD patience = INFINITE;
};

Stream& streamOf(const Handle& handle) { return objectAt<Stream>(handle.native()); }

class WaitingPipes : public SystemObject {
 public:
  explicit WaitingPipes(std::wstring name)
      : SystemObject(::CreateEventW(nullptr, TRUE, FALSE, nullptr)), name_(std::move(name)) {
    while (pipes_.size() < backlog && addPipe()) continue;
  }

  ~WaitingPipes() override {
    for (Waiting& each : pipes_) {
      if (!each.isTaken()) ::CancelIoEx(handleOf(each.pipe), &each.connecting);
      while (!each.isTaken()) ::SwitchToThread();
    }
  }

  bool isEmpty() const { return pipes_.empty(); }

  Handle accept() {
    if (!isSignalled(handle())) return Handle();
    ::ResetEvent(handle());
    const auto found = std::ranges::find_if(pipes_, &Waiting::isTaken);
    if (found == pipes_.end()) return Handle();
    Handle pipe = std::move(found->pipe);
    pipes_.erase(found);
    addPipe();
    return pipe;
  }

 private:
  struct Waiting {
    bool isTaken() const { return wasTakenAtOnce || HasOverlappedIoCompleted(&connecting); }

    Handle pipe;
    OVERLAPPED connecting{};
    bool wasTakenAtOnce = false;
  };

  bool addPipe() {
    Handle pipe = makePipe(name_, PIPE_ACCESS_DUPLEX);
    const bool isMade = static_cast<bool>(pipe);
    if (isMade) {
      Waiting& next = pipes_.emplace_back(Waiting{std::move(pipe)});
      next.connecting.hEvent = handle();
      next.wasTakenAtOnce =
          ::ConnectNamedPipe(handleOf(next.pipe), &next.connecting) || ::GetLastError() != ERROR_IO_PENDING;
    }
    // All share the event, which each new wait resets.
    if (std::ranges::any_of(pipes_, &Waiting::isTaken)) ::SetEvent(handle());
    return isMade;
  }

  std::wstring name_;
  std::list<Waiting> pipes_;
};

Handle openPipeAt(const std::string& address) {
  std::wstring name;
  try {
    name = wide(contentsOfFile(address));
  } catch (const Failure&) {
    ::SetLastError(ERROR_FILE_NOT_FOUND);
    return Handle();
  }
  while (true) {
    Handle pipe = own(::CreateFileW(name.c_str(), GENERIC_READ | GENERIC_WRITE, 0, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_OVERLAPPED, nullptr));
    if (pipe || ::GetLastError() != ERROR_PIPE_BUSY || !::WaitNamedPipeW(name.c_str(), millisecondsForFullBacklog))
      return pipe;
  }
}

Handle streamOver(Handle pipe) { return pipe ? own(std::make_unique<Stream>(std::move(pipe))) : Handle(); }

}  // namespace

Channel Channel::tryConnect(const std::string& address) { return Channel(streamOver(openPipeAt(address))); }

Channel Channel::toProgram(Handle& input, Handle& output) {
  return Channel(own(std::make_unique<Stream>(makePipeToProgram(PIPE_ACCESS_INBOUND, output),
                                              makePipeToProgram(PIPE_ACCESS_OUTBOUND, input))));
}

ProcessId Channel::peerProcess() const {
  HANDLE pipe = handleOf(streamOf(handle_).pipe);
  DWORD flags = 0;
  ULONG process = 0;
  ::GetNamedPipeInfo(pipe, &flags, nullptr, nullptr, nullptr);
  (flags & PIPE_SERVER_END) != 0 ? ::GetNamedPipeClientProcessId(pipe, &process)
                                 : ::GetNamedPipeServerProcessId(pipe, &process);
  return static_cast<ProcessId>(process);
}

Received Channel::receive(LineBuffer& buffer) const {
  std::string bytes;
  const Received received = handle_ ? streamOf(handle_).reader.take(bytes) : Received::End;
  buffer.append(bytes);
  return received;
}

bool Channel::isReadable() const { return handle_ && streamOf(handle_).reader.isReadable(); }

std::size_t Channel::sendWhatFits(std::string_view bytes) const {
  if (!handle_) return 0;
  std::optional<PipeWriter>& writer = streamOf(handle_).writer;
  const std::size_t size = bytes.size();
  while (const std::size_t sent = writer ? writer->give(bytes) : 0) bytes.remove_prefix(sent);
  return size - bytes.size();
}

void Channel::sendAll(std::string_view bytes) const {
  // The last wait is for the last write, which closing the channel would cancel.
  while (handle_ && streamOf(handle_).await(true)) {
    const std::size_t sent = sendWhatFits(bytes);
    if (sent == 0) return;
    bytes.remove_prefix(sent);
  }
}

std::string Channel::receiveAll(std::size_t limit) const {
  std::string bytes;
  Stream& stream = streamOf(handle_);
  while (bytes.size() <= limit && stream.await(false) && stream.reader.take(bytes) != Received::End) continue;
  return bytes;
}

void Channel::setPatience(std::chrono::seconds patience) const {
  streamOf(handle_).patience = static_cast<DWORD>(std::chrono::milliseconds(patience).count());
}

void Channel::finishSending() const {
  streamOf(handle_).writer.reset();
  streamOf(handle_).separateOutgoing = Handle();
}

ChannelListener::ChannelListener(std::string address) : address_(std::move(address)) {
  const std::wstring name = newPipeName();
  auto pipes = std::make_unique<WaitingPipes>(name);
  const Handle file = pipes->isEmpty() ? Handle() : openFile(address_, GENERIC_WRITE, CREATE_NEW);
  if (!file || !writeWhole(file, narrow(name))) throw systemFailure("listen on " + address_);
  handle_ = own(std::move(pipes));
}

ChannelListener::~ChannelListener() { freeAddress(address_); }

void ChannelListener::freeAddress(const std::string& address) { ::DeleteFileW(widePath(address).c_str()); }

Channel ChannelListener::accept() const {
  return Channel(streamOver(objectAt<WaitingPipes>(handle_.native()).accept()));
}

}  // namespace uit
