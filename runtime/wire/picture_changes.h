// A picture as its difference from the one before. An act changes little of a screen, and most of that is flat, so
// this is small, and far cheaper to make than a PNG.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace uit::wire {

// 0xAARRGGBB, row by row.
using Pixel = std::uint32_t;

inline constexpr std::int64_t longestPictureSide = 8192;

// `before` is empty, or as large as `after`. Empty if the two are equal.
std::string encodeChange(std::span<const Pixel> before, std::span<const Pixel> after, std::size_t width);
// Throws a BAD_INPUT Failure if the change does not fit the picture.
void applyChange(std::string_view change, std::span<Pixel> picture, std::size_t width);

}  // namespace uit::wire
