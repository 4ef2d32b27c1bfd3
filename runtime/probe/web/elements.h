// The elements of a web page. Each reads what its page last said of it.
#pragma once

#include "runtime/probe/core/query.h"
#include "runtime/probe/core/web_pages.h"
#include "runtime/probe/web/page.h"

namespace uit::probe::web {

class WebElement : public Part, public HasText, public TakesClicks {
 public:
  WebElement(const ElementPtr& view, std::shared_ptr<Page> page, const Node& node);

  bool exists() const override { return Part::exists() && page_->find(id_); }
  Identity identity() const override { return {object(), Role::Item, id_}; }
  void addChildren(Elements& children, bool hiddenToo) override;
  bool showsInParent() const override { return node().flag(u"shows"); }
  QString title() const override { return node().text(u"title"); }
  QString accessibleName() const override { return node().text(u"name"); }
  QString placeholder() const override { return node().text(u"placeholder"); }
  QString tooltip() const override { return node().text(u"tooltip"); }
  QString id() const override { return node().text(u"htmlId"); }
  QString text() const override;
  QString value() const override;
  std::optional<bool> state(State state) const override;
  QObject* metaSubject() const override;
  QRect rect() const override;
  QRect area(Aim aim) const override;
  Hit hitAt(QPoint point) const override;
  bool reveal(Aim aim) override;
  std::optional<std::string> obstacle() const override;
  void click() override { act("click"); }

  // Throws NOT_FOUND once it has left the page.
  const Node& node() const;
  const std::shared_ptr<Page>& page() const { return page_; }

 protected:
  void act(const char* name, const QJsonObject& details = {}) const { page_->act(name, id_, details); }
  // What in it the pointer is to go to, if not just any part.
  virtual QJsonObject aimDetails() const { return {}; }

 private:
  std::shared_ptr<Page> page_;
  NodeId id_;
};

// The page as a whole.
ElementPtr makeDocument(const ElementPtr& view, const std::shared_ptr<Page>& page);
ElementPtr adaptNode(const ElementPtr& view, const std::shared_ptr<Page>& page, const Node& node);
// Null unless it is a list, a table, a tree, a combo or a set of tabs.
ElementPtr adaptContainer(const ElementPtr& view, const std::shared_ptr<Page>& page, const Node& node);

}  // namespace uit::probe::web
