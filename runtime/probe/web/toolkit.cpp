// The module that the probe loads when a search reaches a web view.
#include <QGuiApplication>
#include <QMouseEvent>
#include <algorithm>

#include "runtime/probe/core/screen.h"
#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/words.h"
#include "runtime/probe/web/elements.h"

namespace uit::probe::web {
namespace {

class WebWords : public WebElement {
 public:
  WebWords(const std::shared_ptr<WebElement>& holder, TextSpan span)
      : WebElement(holder->owner, holder->page(), holder->node()),
        words_(holder->text().mid(span.begin, span.end - span.begin)),
        occurrence_(holder->text().left(span.end - 1).count(words_)) {
    role = Role::Text;
    alsoRoles = {};
    parent = holder;
    layer = holder->layer;
    showing = holder->showing;
  }

  Identity identity() const override { return {object(), Role::Text, node().id, occurrence_}; }
  void addChildren(Elements& /*children*/, bool /*hiddenToo*/) override {}
  QString title() const override { return words_; }
  QString text() const override { return words_; }

 protected:
  QJsonObject aimDetails() const override { return {{"words", words_}, {"occurrence", occurrence_}}; }

 private:
  QString words_;
  qint64 occurrence_;
};

class WebSight : public Sight {
 public:
  void findText(const Elements& elements, const Query& query, Elements& found) override {
    constexpr Roles withText{Role::Label, Role::Button, Role::Toggle, Role::Tab, Role::Menuitem, Role::Link};
    for (const ElementPtr& element : elements) {
      const auto holder = std::dynamic_pointer_cast<WebElement>(element);
      if (!holder || !withText.has(holder->role)) continue;
      // A label's text takes in that of the links and named spans in it.
      const bool isInLabel = holder->parent->role == Role::Label && holder->parent->title().contains(holder->text());
      if (isInLabel && element != elements.front()) continue;
      for (const TextSpan span : findWords(holder->text(), query))
        found.push_back(std::make_shared<WebWords>(holder, span));
    }
  }
  bool isSelfPainted(const Element& /*element*/) override { return false; }
  QString paintedText(const Element& /*element*/, Extent /*extent*/) override { return {}; }
  std::optional<bool> isTruncated(const Elements& elements) override {
    const auto* element = dynamic_cast<const WebElement*>(elements.front().get());
    return element ? std::optional(element->node().flag(u"truncated")) : std::nullopt;
  }
  QStringList iconSourcesOf(const Element& /*element*/) override { return {}; }
};

class WebEngineToolkit : public WebToolkit, public QObject {
 public:
  WebEngineToolkit() { qApp->installEventFilter(this); }

  ElementPtr elementFor(QWindow* /*window*/) override { return nullptr; }
  void addHiddenWindows(Elements& /*windows*/) override {}
  ElementPtr adapt(QObject* /*object*/) override { return nullptr; }
  Sight* sight() override { return &sight_; }

  void follow(QObject* view) override {
    std::erase_if(pages_, [](const std::shared_ptr<Page>& page) { return !page->view(); });
    if (!pageIn(view)) pages_.push_back(std::make_shared<Page>(view));
    due_.push_back(pageIn(view));
  }
  ElementPtr contentOf(const ElementPtr& view) override {
    const std::shared_ptr<Page> page = pageIn(view->object());
    return page && page->isCurrent ? makeDocument(view, page) : nullptr;
  }
  void forget() override {
    due_.clear();
    for (const std::shared_ptr<Page>& page : pages_) page->isCurrent = false;
  }
  Task<> catchUp() override {
    const std::vector<std::shared_ptr<Page>> due = due_;
    for (const std::shared_ptr<Page>& page : due) co_await page->read();
  }

 protected:
  bool eventFilter(QObject* receiver, QEvent* event) override {
    const auto* key = event->type() == QEvent::KeyRelease ? static_cast<QKeyEvent*>(event) : nullptr;
    // The probe's own empty key only brings Qt's modifiers up to date.
    const bool isKey = key && (key->key() != Qt::Key_unknown || !key->text().isEmpty());
    if ((!isKey && event->type() != QEvent::MouseButtonRelease) || !receiver->isWindowType()) return false;
    for (const std::shared_ptr<Page>& page : pages_) {
      const ElementPtr view = page->view() ? adaptObject(page->view()) : nullptr;
      if (!view || view->window() != receiver) continue;
      if (isKey ? view->isIn(State::Focused)
                : view->area(Aim::Body).contains(static_cast<QMouseEvent*>(event)->globalPosition().toPoint()))
        page->noteRelease();
    }
    return false;
  }

 private:
  std::shared_ptr<Page> pageIn(const QObject* view) const {
    const auto found = std::ranges::find(pages_, view, &Page::view);
    return found == pages_.end() ? nullptr : *found;
  }

  WebSight sight_;
  std::vector<std::shared_ptr<Page>> pages_;
  // Those that the step's search has reached.
  std::vector<std::shared_ptr<Page>> due_;
};

}  // namespace
}  // namespace uit::probe::web

extern "C" Q_DECL_EXPORT uit::probe::Toolkit* uitMakeToolkit() { return new uit::probe::web::WebEngineToolkit; }
