#include "runtime/driver/output.h"

#include <uit/failure.h>

#include <algorithm>
#include <array>

#include "common/system/conventions.h"

namespace uit {
namespace {

// The end holds between one and two of these, so that trimming it is rare. Together they are the limit of a value.
constexpr std::size_t outputEndSize = valueLimit * 3 / 8;
constexpr std::size_t outputStartSize = valueLimit - 2 * outputEndSize;

// The C library of Windows prints each line feed with a carriage return, and both in one write.
std::string withPlainLineEnds(std::string_view bytes) {
  std::string plain;
  for (std::size_t end = 0; (end = bytes.find("\r\n")) != std::string_view::npos; bytes.remove_prefix(end + 1))
    plain += bytes.substr(0, end);
  return plain.append(bytes);
}

std::string joinedAroundGap(std::string start, std::size_t leftOut, std::string_view end) {
  if (leftOut != 0) start += "\n[" + std::to_string(leftOut) + " bytes are left out: the limit is 16 MiB]\n";
  return start.append(end);
}

}  // namespace

Output::Output() {
  if (!stop_) throw Failure(Reason::AppError, "cannot read a program's output: too many files are open");
  reader_ = std::thread([this] { readUntilStopped(); });
}

Output::~Output() {
  stopped_ = true;
  stop_.set();
  reader_.join();
}

void Output::readUntilStopped() {
  while (!stopped_) {
    awaitAny(std::array{stop_.waitable(), pipe_.readable()}, Deadline::max());
    const std::lock_guard lock(mutex_);
    readWhatIsWaiting();
  }
}

void Output::readWhatIsWaiting() {
  const std::string bytes = onWindows ? withPlainLineEnds(pipe_.takeWaiting()) : pipe_.takeWaiting();
  reports_.read(bytes);
  const bool fitsInStart = end_.empty() && start_.size() + bytes.size() <= outputStartSize;
  (fitsInStart ? start_ : end_) += bytes;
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

bool Output::isCut() {
  const std::lock_guard lock(mutex_);
  return leftOut_ != 0;
}

std::vector<PrintedReport> Output::reports() {
  const std::lock_guard lock(mutex_);
  readWhatIsWaiting();
  return reports_.reports();
}

void Output::forgetReports() {
  const std::lock_guard lock(mutex_);
  reports_.forgetReports();
}

void Output::clear() {
  const std::lock_guard lock(mutex_);
  readWhatIsWaiting();
  start_.clear();
  end_.clear();
  leftOut_ = 0;
  reports_ = {};
}

}  // namespace uit
