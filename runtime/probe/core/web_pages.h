// Web pages are drawn by another process, so they are read between looks at the screen, and only for the steps whose
// search has reached one. The reading itself is in a module that an installation may lack.
#pragma once

#include "runtime/probe/core/capabilities.h"
#include "runtime/probe/core/toolkit.h"

namespace uit::probe {

// A search has found nothing where some content could not be read. Its reason is CAPABILITY_GAP, but a step tries again
// until its time is up.
struct ContentUnread : Failure {
  ContentUnread(const std::string& why, bool isYetToBeRead)
      : Failure(Reason::CapabilityGap, "cannot tell what a web page holds: " + why), isYetToBeRead(isYetToBeRead) {}
  // The step has not yet tried, so it has one more attempt even if its time is up.
  bool isYetToBeRead;
};

// Stands for a page or a frame whose content is not known. It matches no target.
class UnreadContent : public Part {
 public:
  // With no reason, the page is yet to be read.
  UnreadContent(const ElementPtr& view, std::string why);

  Identity identity() const override { return {object(), Role::Element, -1}; }
  QRect rect() const override { return owner->rect(); }
  [[noreturn]] void refuse() const;

 private:
  std::string why_;
};

// Throws ContentUnread if it is such an element. May be null.
void expectRead(const Element* element);

// For `contains`: all the text of a page, also that of its buttons and links.
class HasWholeText : public Capability {
 public:
  virtual QString wholeText() const = 0;
};

class WebToolkit : public Toolkit {
 public:
  virtual void follow(QObject* view) = 0;
  // Null if the view's page has not been read since forget().
  virtual ElementPtr contentOf(const ElementPtr& view) = 0;
  virtual void forget() = 0;
};

// The late child of a QWebEngineView or a WebEngineView.
ElementPtr webContentOf(const ElementPtr& view);
// At the start of a step: what was read may be out of date.
void forgetWebPages();
// Whether a search has reached a page since then.
bool needsWebPages();
// Does nothing unless it has. The pages have then handled all that was done to them.
Task<> readWebPages();

}  // namespace uit::probe
