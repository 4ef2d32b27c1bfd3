// Pictures of elements, and how two of them differ.
#pragma once

#include <QImage>
#include <QRegion>

#include "runtime/probe/core/request.h"

namespace uit::probe {

// Opaque, and without the caret.
QImage pictureOf(const Element& element);
// The same, with a part of the screen left transparent. Throws a CAPABILITY_GAP if the display cannot draw the rest.
QImage comparablePictureOf(const Element& element, const QRegion& ignored = {});
// Of the step's target. Whatever matches its argument `ignored` is left transparent.
QImage pictureOf(const Request& request, Finder& finder);

struct Tolerance {
  // Of the pixels that are compared.
  double percent = 0;
  // A pixel whose red, green and blue are each this near is the same.
  int shades = 0;
  // Pixels that are transparent in either picture are not compared.
  bool skipsHoles = false;
};

struct Comparison {
  // Empty if they are the same, within the tolerance.
  std::string complaint;
  // The seen picture, paled, with what differs in red.
  QImage difference;
};

Comparison comparePictures(const QImage& expected, const QImage& seen, const Tolerance& tolerance);

}  // namespace uit::probe
