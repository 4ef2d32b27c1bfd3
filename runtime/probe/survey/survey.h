// The survey looks at each new screen that a test reaches, for --audit and --coverage. It only reads, and tells the
// driver each thing once.
#pragma once

namespace uit::probe {

void answerSurveyMessages();

}  // namespace uit::probe
