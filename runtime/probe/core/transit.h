#pragma once

namespace uit::probe {

// The capability of an element whose popup fades or slides. That popup counts as open until it has gone.
class OpensGradually {
 public:
  virtual ~OpensGradually() = default;
  virtual bool isOpeningOrClosing() const = 0;
};

}  // namespace uit::probe
