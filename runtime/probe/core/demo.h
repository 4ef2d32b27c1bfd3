// `uit run --demo`: a visible pointer, the current sentence, and a person's pace.
#pragma once

#include <QWindow>
#include <optional>
#include <string>

#include "runtime/probe/core/loop.h"

class QPainter;

namespace uit::probe {

class Demo {
 public:
  bool isOn() const { return on_; }
  // Turns the demo on, and gives time to read a new sentence.
  Task<> showCaption(std::string caption);
  // These do nothing unless it is on.
  void showPointer(QPoint position, bool pressed);
  Task<> glide(QPoint from, QPoint to, bool pressed);
  Task<> linger(milliseconds duration);
  void draw(QPainter& painter) const;
  void end();

 private:
  class Overlay;

  bool on_ = false;
  std::string sentence_;
  Overlay* caption_ = nullptr;
  Overlay* pointer_ = nullptr;
};

Demo& demo();

}  // namespace uit::probe
