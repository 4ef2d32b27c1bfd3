#pragma once

namespace uit::probe {

// What an act points with. The usual is the mouse, or a finger under `input = "touch"`.
enum class Pointing { Usual, Mouse, Finger };

}  // namespace uit::probe
