#include "runtime/driver/output.h"

#include <fcntl.h>
#include <poll.h>
#include <sys/eventfd.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>

#include "runtime/driver/waiting.h"

namespace uit {
namespace {

// The end holds between one and two of these, so that trimming it is rare. Together they are the limit of a value.
constexpr std::size_t outputEndSize = valueLimit * 3 / 8;
constexpr std::size_t outputStartSize = valueLimit - 2 * outputEndSize;

std::string joinedAroundGap(std::string start, std::size_t leftOut, std::string_view end) {
  if (leftOut != 0) start += "\n[" + std::to_string(leftOut) + " bytes are left out: the limit is 16 MiB]\n";
  return start.append(end);
}

}  // namespace

Output::Output() : stop_(::eventfd(0, EFD_CLOEXEC)) {
  std::array<int, 2> ends{};
  if (!stop_ || ::pipe2(ends.data(), O_CLOEXEC) != 0) throw systemFailure("make a pipe");
  readingEnd_ = Descriptor(ends[0]);
  writingEnd_ = Descriptor(ends[1]);
  reader_ = std::thread([this] { readUntilStopped(); });
}

Output::~Output() {
  ::eventfd_write(stop_.get(), 1);
  reader_.join();
}

void Output::readUntilStopped() {
  std::array<pollfd, 2> watched{{{stop_.get(), POLLIN, 0}, {readingEnd_.get(), POLLIN, 0}}};
  while (watched[0].revents == 0) {
    ::poll(watched.data(), watched.size(), -1);
    const std::lock_guard lock(mutex_);
    readWhatIsWaiting();
  }
}

void Output::readWhatIsWaiting() {
  int waiting = 0;
  if (::ioctl(readingEnd_.get(), FIONREAD, &waiting) != 0 || waiting == 0) return;
  const bool inStart = end_.empty() && start_.size() + waiting <= outputStartSize;
  std::string& part = inStart ? start_ : end_;
  const std::size_t known = part.size();
  part.resize(known + waiting);
  part.resize(known + std::max<ssize_t>(::read(readingEnd_.get(), &part[known], waiting), 0));
  if (start_.size() + end_.size() > valueLimit) {
    leftOut_ += end_.size() - outputEndSize;
    end_.erase(0, end_.size() - outputEndSize);
  }
}

std::string Output::text() {
  const std::lock_guard lock(mutex_);
  readWhatIsWaiting();
  return joinedAroundGap(start_, leftOut_, end_);
}

std::string Output::textWithout(const Secrets& secrets) {
  const std::lock_guard lock(mutex_);
  readWhatIsWaiting();
  if (leftOut_ == 0) return secrets.hide(start_ + end_);
  // The gap may run through a secret, so the lines on its two edges go as well.
  const std::size_t startSize = start_.rfind('\n') + 1;
  const std::size_t endOffset = std::min(end_.find('\n'), outputEndSize / 2) + 1;
  return secrets.hide(joinedAroundGap(start_.substr(0, startSize), leftOut_ + start_.size() - startSize + endOffset,
                                      std::string_view(end_).substr(endOffset)));
}

std::size_t Output::sizeWritten() {
  const std::lock_guard lock(mutex_);
  readWhatIsWaiting();
  return start_.size() + leftOut_ + end_.size();
}

void Output::clear() {
  const std::lock_guard lock(mutex_);
  readWhatIsWaiting();
  start_.clear();
  end_.clear();
  leftOut_ = 0;
}

}  // namespace uit
