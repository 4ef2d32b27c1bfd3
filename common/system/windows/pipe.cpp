#include "common/system/pipe.h"

#include "common/system/windows/pipe_ends.h"

namespace uit {
namespace {

struct ReadingEnd : SystemObject {
  explicit ReadingEnd(Handle end) : SystemObject(nullptr), pipe(std::move(end)) {}
  HANDLE signal(bool /*forWriting*/) const override { return reader.signal(); }

  Handle pipe;
  PipeReader reader{handleOf(pipe)};
};

}  // namespace

Pipe::Pipe() { readingEnd_ = own(std::make_unique<ReadingEnd>(makePipeToProgram(PIPE_ACCESS_INBOUND, writingEnd_))); }

std::string Pipe::takeWaiting() const {
  std::string bytes;
  objectAt<ReadingEnd>(readingEnd_.native()).reader.take(bytes);
  return bytes;
}

}  // namespace uit
