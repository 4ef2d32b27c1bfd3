// `animations = "skip"`: each finite animation runs to its end as soon as it has started.
#pragma once

namespace uit::probe {

void skipAnimations();
// Throws a CAPABILITY_GAP if they are to be skipped, and cannot be with the app's Qt.
void expectAnimationsSkippable();

}  // namespace uit::probe
