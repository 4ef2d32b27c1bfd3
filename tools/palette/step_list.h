// The recording, one row a step. A domain step has a ◆ and its values in bold, and opens to its raw steps.
#pragma once

#include <QTreeWidget>

#include "compiler/fold/draft.h"

namespace uit::palette {

class StepList : public QTreeWidget {
 public:
  StepList();

  // Rows that have not changed stay as they are, open or selected.
  void display(const fold::Draft& draft);
  // From the first selected step to the last. A raw step stands for the row that it is under.
  std::optional<fold::Span> selection() const;
};

}  // namespace uit::palette
