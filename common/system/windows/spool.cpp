#include "common/system/spool.h"

#include "common/system/folders.h"
#include "common/system/windows/native.h"

namespace uit {
namespace {

bool seek(const Handle& file, std::uint64_t offset) {
  LARGE_INTEGER place{};
  place.QuadPart = static_cast<LONGLONG>(offset);
  return ::SetFilePointerEx(handleOf(file), place, nullptr, FILE_BEGIN) != 0;
}

}  // namespace

std::uint64_t Spool::append(std::string_view text) {
  if (!file_) {
    file_ = openFile(temporaryRoot() + "/uit-" + randomName(), GENERIC_READ | GENERIC_WRITE, CREATE_NEW,
                     FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE);
  }
  if (!file_ || !seek(file_, size_) || !writeWhole(file_, text))
    throw systemFailure("keep " + content_ + " in the temporary folder");
  return std::exchange(size_, size_ + text.size());
}

std::string Spool::read(std::uint64_t offset, std::size_t size) const {
  std::string text(size, '\0');
  OVERLAPPED place{};
  place.Offset = static_cast<DWORD>(offset);
  place.OffsetHigh = static_cast<DWORD>(offset >> 32);
  DWORD got = 0;
  if (size > 0 && (!::ReadFile(handleOf(file_), text.data(), static_cast<DWORD>(size), &got, &place) || got != size))
    throw systemFailure("read " + content_ + " back from the temporary folder");
  return text;
}

}  // namespace uit
