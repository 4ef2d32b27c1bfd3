// The screens after a test's last acts. They are kept here, and not in the app, so that they outlive its crash.
#pragma once

#include <deque>
#include <functional>

#include "runtime/wire/messages.h"
#include "runtime/wire/picture_changes.h"

namespace uit {

class Filmstrip {
 public:
  struct Frame {
    // Counts from 1.
    std::size_t number;
    const wire::StepPicture& picture;
    std::span<const wire::Pixel> pixels;
  };

  // Throws a BAD_INPUT Failure for a picture of an impossible size.
  void add(wire::StepPicture picture);
  // The number of the latest picture after an act, and of the latest of an app that had just started. 0 for none.
  std::size_t latestOfAct() const { return latestOfAct_; }
  std::size_t latestOfStart() const { return latestOfStart_; }
  // Oldest first. This is where the pixels are worked out, so a test that passes never pays for them.
  void forEach(const std::function<void(const Frame&)>& visit) const;
  // The pictures that have come after the first `count`, as they were added.
  std::vector<wire::StepPicture> picturesAfter(std::size_t count) const;

 private:
  std::deque<wire::StepPicture> pictures_;
  // What the dropped pictures add up to.
  std::vector<wire::Pixel> base_;
  std::size_t dropped_ = 0;
  std::size_t actsKept_ = 0;
  std::size_t latestOfAct_ = 0;
  std::size_t latestOfStart_ = 0;
};

}  // namespace uit
