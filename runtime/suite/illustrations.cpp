#include "runtime/suite/illustrations.h"

#include <fmt/format.h>
#include <png.h>

#include <map>
#include <set>

#include "common/model/excerpts.h"
#include "common/system/files.h"
#include "runtime/driver/filmstrip.h"

namespace uit::suite {
namespace {

constexpr std::size_t outputKeptOfStep = 4 << 10;

template <class Visit>
void forEachStep(std::vector<StepRecord>& steps, const Visit& visit) {
  for (StepRecord& step : steps) {
    forEachStep(step.appStart, visit);
    forEachStep(step.steps, visit);
    visit(step);
  }
}

std::string asPng(const Filmstrip::Frame& frame) {
  std::vector<png_byte> colours(frame.pixels.size() * 3);
  png_byte* next = colours.data();
  for (const wire::Pixel pixel : frame.pixels) {
    *next++ = pixel >> 16;
    *next++ = pixel >> 8;
    *next++ = pixel;
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(frame.picture.width),
                  .height = static_cast<png_uint_32>(frame.picture.height),
                  .format = PNG_FORMAT_RGB,
                  .flags = PNG_IMAGE_FLAG_FAST};
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(size, '\0');
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, colours.data(), 0, nullptr) == 0)
    throw Failure(Reason::AppError, image.message);
  bytes.resize(size);
  return bytes;
}

void addPictures(std::vector<StepRecord>& steps, const Filmstrip& filmstrip, const std::string& folder) {
  std::multimap<std::size_t, StepRecord*> byPicture;
  forEachStep(steps, [&](StepRecord& step) { byPicture.emplace(step.marks.picture, &step); });
  std::string file;
  int filesWritten = 0;
  filmstrip.forEach([&](const Filmstrip::Frame& frame) {
    // An act that changes nothing shares the file of the one before.
    if (!frame.picture.change.content.empty()) file.clear();
    const auto [first, last] = byPicture.equal_range(frame.number);
    if (first != last && file.empty()) {
      file = fmt::format("{}/step-{}.png", folder, ++filesWritten);
      replaceFile(file, asPng(frame));
    }
    for (auto entry = first; entry != last; ++entry) {
      entry->second->screenshot = file;
      if (const auto& area = frame.picture.target)
        entry->second->target = {area->x, area->y, area->width, area->height};
    }
  });
}

// A line counts for the step in which it was finished, so no secret is cut in two unless it has several lines.
void addOutput(std::vector<StepRecord>& steps, const std::string& output, const Secrets& secrets) {
  const auto lineStartAt = [&](std::size_t offset) {
    return offset >= output.size() ? output.size() : offset == 0 ? 0 : output.rfind('\n', offset - 1) + 1;
  };
  const auto hidden = [&](std::size_t begin, std::size_t end) {
    return secrets.hide(output.substr(begin, end - begin));
  };
  std::set<std::size_t> cuts{output.size()};
  forEachStep(steps, [&](StepRecord& step) {
    for (std::size_t* offset : {&step.marks.outputBegin, &step.marks.outputEnd})
      cuts.insert(*offset = lineStartAt(*offset));
  });
  std::string pieces;
  std::size_t begin = 0;
  for (const std::size_t cut : cuts) pieces += hidden(std::exchange(begin, cut), cut);
  if (pieces != secrets.hide(output)) return;
  forEachStep(steps, [&](StepRecord& step) {
    if (step.marks.outputBegin < step.marks.outputEnd)
      step.output = abridged(hidden(step.marks.outputBegin, step.marks.outputEnd), outputKeptOfStep);
  });
}

}  // namespace

void illustrate(std::vector<StepRecord>& steps, Driver& driver, const std::string& folder) {
  if (const std::optional<std::string> output = driver.wholeOutput()) addOutput(steps, *output, driver.secrets());
  try {
    if (const Filmstrip* filmstrip = driver.filmstrip()) addPictures(steps, *filmstrip, folder);
  } catch (const Failure&) {
    // Writing the report meets the same disk, and says what is wrong with it.
  }
}

}  // namespace uit::suite
