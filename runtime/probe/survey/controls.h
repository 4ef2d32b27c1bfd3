// Which elements the audit and coverage count as controls, and what makes two of them the same one in two runs of the
// app, whatever its language.
#pragma once

#include <QHash>
#include <string>

#include "runtime/probe/core/naming.h"

namespace uit::probe::survey {

// One window of the app, as it is now.
class SurveyedWindow {
 public:
  SurveyedWindow(Finder& finder, const ElementPtr& root);

  const std::string& keyOf(const Element& element);
  // The same for two moments at which the window has the same controls.
  std::string keyOfScreen();
  // With its window or dialog, unless that is the main one.
  std::string targetOf(const ElementPtr& element);

  Finder& finder;
  const ElementPtr root;
  // The root first.
  const Elements elements;

 private:
  QString signatureOf(const Element& element);

  Namer namer_;
  std::map<Identity, std::string> keys_;
  QHash<QString, int> namesakes_;
};

// Something that a person operates, and that is the app's: not a part of another control, nor Qt's own trimming.
bool isControl(const Element& element);
// The menu or menu bar that an item is in. Null for another element.
const Element* menuOf(const Element& element);

}  // namespace uit::probe::survey
