// What `text "…"` finds in widgets: words as they are painted, or anywhere in a text editor's document.
#include <QGraphicsView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

#include "runtime/probe/core/model_view.h"
#include "runtime/probe/core/scrolling.h"
#include "runtime/probe/core/words.h"
#include "runtime/probe/widgets/painting.h"
#include "runtime/probe/widgets/sight.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

class DrawnWords : public Widget {
 public:
  DrawnWords(QWidget* drawer, const ElementPtr& holder, const QString& words, const QRect& place)
      : Widget(drawer, Role::Text), words_(words.trimmed()), place_(place) {
    // Widget gives a tooltip's window another role.
    role = Role::Text;
    parent = holder;
    layer = holder->layer;
  }

  Identity identity() const override { return {object(), Role::Text, place_.y(), place_.x()}; }
  void addChildren(Elements& /*children*/, bool /*hiddenToo*/) override {}
  QString title() const override { return words_; }
  QString accessibleName() const override { return {}; }
  QString id() const override { return {}; }
  bool isGroup() const override { return false; }
  std::optional<bool> state(State state) const override {
    return state == State::Enabled ? parent->state(state) : std::nullopt;
  }
  std::optional<std::string> obstacle() const override { return parent->obstacle(); }
  QRect rect() const override { return onScreen(widget(), localArea(Aim::Body)); }
  QImage image() const override { return widget()->grab(localArea(Aim::Body)).toImage(); }
  // A child that lies over the words is another element.
  Hit hitAt(QPoint point) const override {
    const Hit hit = Widget::hitAt(point);
    return hit.kind == Hit::Child ? Hit{Hit::Other, hit.taker} : hit;
  }

 protected:
  QRect localArea(Aim /*aim*/) const override { return place_; }

 private:
  QString words_;
  QRect place_;
};

// They move with their cell, which may be out of view.
class CellWords : public DrawnWords {
 public:
  CellWords(const ElementPtr& part, const QModelIndex& cell, const QString& words, const QRect& place)
      : DrawnWords(viewOf(*part)->viewport(), part, words, place),
        cell_(cell),
        cornerThen_(viewOf(*part)->visualRect(cell).topLeft()) {}

  bool exists() const override { return DrawnWords::exists() && cell_.isValid(); }
  Identity identity() const override {
    const QPoint corner = DrawnWords::localArea(Aim::Body).topLeft() - cornerThen_;
    return {object(), Role::Text, qint64{cell_.row()} << 32 | corner.y(), qint64{cell_.column()} << 32 | corner.x(),
            cell_.internalId() + 1};
  }
  bool reveal(Aim aim) override {
    const QRect before = rect();
    parent->reveal(Aim::Body);
    viewOf(*parent)->scrollTo(cell_);
    return DrawnWords::reveal(aim) || rect() != before;
  }

 protected:
  QRect localArea(Aim aim) const override {
    return DrawnWords::localArea(aim).translated(viewOf(*parent)->visualRect(cell_).topLeft() - cornerThen_);
  }

 private:
  static QAbstractItemView* viewOf(const Element& part) { return static_cast<QAbstractItemView*>(part.object()); }

  QPersistentModelIndex cell_;
  QPoint cornerThen_;
};

template <class Editor>
class DocumentWords : public DrawnWords, public KeepsItsOrder {
 public:
  DocumentWords(const ElementPtr& field, const QTextBlock& block, TextSpan span)
      : DrawnWords(static_cast<Editor*>(field->object())->viewport(), field,
                   block.text().mid(span.begin, span.end - span.begin), {}),
        begin_(block.position() + static_cast<int>(span.begin)),
        end_(block.position() + static_cast<int>(span.end)) {}

  Identity identity() const override { return {object(), Role::Text, begin_, end_, 1}; }
  // The editor's own cursor stays where it is.
  bool reveal(Aim aim) override {
    const QRect before = rect();
    const QRect room = editor()->viewport()->rect();
    if (const QRect place = localArea(aim); place.top() < 0 || place.bottom() > room.bottom()) scrollToLine();
    QScrollBar* across = editor()->horizontalScrollBar();
    const QRect place = localArea(aim);
    const int direction = editor()->isRightToLeft() ? -1 : 1;
    across->setValue(across->value() + direction * distanceToShow(place.left(), place.width(), room.width()));
    return DrawnWords::reveal(aim) || rect() != before;
  }

 protected:
  // Of words that wrap, the part on their first line.
  QRect localArea(Aim /*aim*/) const override {
    const QRect start = editor()->cursorRect(cursorAt(begin_));
    for (int end = end_; end > begin_; --end) {
      if (const QRect last = editor()->cursorRect(cursorAt(end)); last.top() == start.top()) return start | last;
    }
    return start;
  }

 private:
  Editor* editor() const { return static_cast<Editor*>(parent->object()); }

  QTextCursor cursorAt(int position) const {
    if (position >= editor()->document()->characterCount()) throwGone();
    QTextCursor cursor(editor()->document());
    cursor.setPosition(position);
    return cursor;
  }

  void scrollToLine() {
    QScrollBar* bar = editor()->verticalScrollBar();
    if constexpr (std::is_same_v<Editor, QPlainTextEdit>) {
      // This editor scrolls by lines, and counts one for each block that it has not laid out yet.
      const QTextBlock block = cursorAt(begin_).block();
      const QTextLine line = block.layout()->lineForTextPosition(begin_ - block.position());
      const int number = block.firstLineNumber() + (line.isValid() ? line.lineNumber() : 0);
      bar->setValue(number - bar->pageStep() / 2);
    } else {
      bar->setValue(bar->value() + localArea(Aim::Body).center().y() - editor()->viewport()->height() / 2);
    }
  }

  int begin_;
  int end_;
};

template <class Editor>
bool findInDocument(const ElementPtr& field, const Query& query, Elements& found) {
  const auto* editor = qobject_cast<Editor*>(field->object());
  if (!editor) return false;
  const std::size_t before = found.size();
  for (QTextBlock block = editor->document()->begin(); block.isValid(); block = block.next()) {
    if (!block.isVisible()) continue;
    for (const TextSpan span : findWords(block.text(), query))
      found.push_back(std::make_shared<DocumentWords<Editor>>(field, block, span));
  }
  return found.size() > before;
}

void forEachMatch(const TextRuns& runs, const Query& query, const auto& visit) {
  for (const PaintedLine& line : linesOf(runs)) {
    for (const TextSpan span : findWords(line, query)) {
      const QRect place = line.visibleRectOf(span).toRect();
      if (!place.isEmpty()) visit(line.text.mid(span.begin, span.end - span.begin), place);
    }
  }
}

class WordSearch {
 public:
  WordSearch(const Query& query, Elements& found) : query_(query), found_(found) {}

  void run(const Elements& elements) {
    QWidgetList roots;
    for (const ElementPtr& element : elements) {
      const auto* adapter = dynamic_cast<const Widget*>(element.get());
      if (!adapter || !element->showing) continue;
      holders_[adapter->widget()] = element;
      if (std::ranges::none_of(roots, [&](const QWidget* root) { return paints(root, adapter->widget()); }))
        roots.append(adapter->widget());
      const bool isRead = element->role == Role::Field && (findInDocument<QPlainTextEdit>(element, query_, found_) ||
                                                           findInDocument<QTextEdit>(element, query_, found_));
      if (isRead) passedOver_.insert(static_cast<QAbstractScrollArea*>(adapter->widget())->viewport());
      if (element->role == Role::Password) passedOver_.insert(adapter->widget());
    }
    if (dynamic_cast<const Part*>(elements.front().get())) searchPart(elements.front());
    for (QWidget* root : roots) searchWidget(root, nullptr);
  }

 private:
  static bool paints(const QWidget* root, const QWidget* widget) {
    if (root->isAncestorOf(widget)) return true;
    const QGraphicsView* host = viewEmbedding(widget);
    return host && paints(root, host);
  }

  void searchPart(const ElementPtr& part) {
    if (!part->showing || !part->object()->isWidgetType()) return;
    const auto* inModel = dynamic_cast<const ModelPart*>(part.get());
    const auto* view = qobject_cast<QAbstractItemView*>(part->object());
    if (!inModel || !view) return searchWidget(static_cast<QWidget*>(part->object()), part);
    for (const QModelIndex& cell : inModel->cells()) {
      forEachMatch(paintCell(*view, cell), query_, [&](const QString& words, const QRect& place) {
        found_.push_back(std::make_shared<CellWords>(part, cell, words, place));
      });
    }
  }

  // With a part, only the words that are drawn in its place.
  void searchWidget(QWidget* root, const ElementPtr& part) {
    QList<TextRuns> byDrawer;
    for (TextRun& run : paintWidget(root, Sight::WithChildren)) {
      if (byDrawer.isEmpty() || byDrawer.last().last().drawer != run.drawer) byDrawer.emplace_back();
      byDrawer.last().append(std::move(run));
    }
    for (const TextRuns& runs : byDrawer) {
      auto* drawer = static_cast<QWidget*>(runs.first().drawer);
      if (passedOver_.contains(drawer)) continue;
      forEachMatch(runs, query_, [&](const QString& words, const QRect& place) {
        const QRect local(drawer->mapFrom(root, place.topLeft()), place.size());
        if (part && !part->rect().contains(Widget::onScreen(drawer, local).center())) return;
        found_.push_back(std::make_shared<DrawnWords>(drawer, part ? part : holderOf(drawer), words, local));
      });
    }
  }

  // A viewport or a header is no element of its own.
  ElementPtr holderOf(const QWidget* drawer) const {
    while (!holders_.contains(drawer)) drawer = drawer->parentWidget();
    return holders_[drawer];
  }

  const Query& query_;
  Elements& found_;
  QHash<const QWidget*, ElementPtr> holders_;
  QSet<const QWidget*> passedOver_;
};

}  // namespace

void findDrawnWords(const Elements& elements, const Query& query, Elements& found) {
  if (!elements.empty()) WordSearch(query, found).run(elements);
}

}  // namespace uit::probe::widgets
