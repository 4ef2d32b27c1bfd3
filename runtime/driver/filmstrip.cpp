#include "runtime/driver/filmstrip.h"

namespace uit {
namespace {

constexpr std::size_t actsOnFilm = 50;

void develop(const wire::StepPicture& picture, std::vector<wire::Pixel>& pixels) {
  pixels.resize(picture.width * picture.height);
  wire::applyChange(picture.change.content, pixels, picture.width);
}

}  // namespace

void Filmstrip::add(wire::StepPicture picture) {
  if (std::min(picture.width, picture.height) < 1 || std::max(picture.width, picture.height) > wire::longestPictureSide)
    wire::throwMalformed("a picture has an impossible size");
  actsKept_ += picture.isOfStart ? 0 : 1;
  (picture.isOfStart ? latestOfStart_ : latestOfAct_) = dropped_ + pictures_.size() + 1;
  pictures_.push_back(std::move(picture));
  for (; actsKept_ > actsOnFilm || pictures_.size() > 2 * actsOnFilm; pictures_.pop_front(), ++dropped_) {
    actsKept_ -= pictures_.front().isOfStart ? 0 : 1;
    develop(pictures_.front(), base_);
  }
}

std::vector<wire::StepPicture> Filmstrip::picturesAfter(std::size_t count) const {
  return {pictures_.begin() + static_cast<std::ptrdiff_t>(std::max(count, dropped_) - dropped_), pictures_.end()};
}

void Filmstrip::forEach(const std::function<void(const Frame&)>& visit) const {
  std::vector<wire::Pixel> pixels = base_;
  std::size_t number = dropped_;
  for (const wire::StepPicture& picture : pictures_) {
    develop(picture, pixels);
    visit({++number, picture, pixels});
  }
}

}  // namespace uit
