// What a person sees of an item. A scene has no painter, so a Text is laid out again in the same way, an editor is
// asked where its characters are, and only a QQuickPaintedItem is painted.
#include <QKeySequence>
#include <QPainter>
#include <QQmlProperty>
#include <QQuickPaintedItem>
#include <QQuickWindow>
#include <algorithm>

#include "runtime/probe/core/sight.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/words.h"
#include "runtime/probe/quick/item.h"

namespace uit::probe::quick {
namespace {

qreal realIn(const QQuickItem* item, const char* property) { return item->property(property).toReal(); }

bool isEditor(const QQuickItem* item) { return item->inherits("QQuickTextInput") || item->inherits("QQuickTextEdit"); }

QQuickItem* itemOf(const Element& element) {
  const auto* adapter = dynamic_cast<const Item*>(&element);
  return adapter ? adapter->item() : nullptr;
}

QRectF insidePadding(const QQuickItem* item) {
  return QRectF(QPointF(), item->size())
      .marginsRemoved({realIn(item, "leftPadding"), realIn(item, "topPadding"), realIn(item, "rightPadding"),
                       realIn(item, "bottomPadding")});
}

// What is left of a place in the item's coordinates. A person can scroll to the rest of what is in a flickable.
QRectF unclipped(const QQuickItem* item, QRectF place) {
  for (const QQuickItem* outer = item; outer; outer = outer->parentItem()) {
    if (outer->inherits("QQuickFlickable")) break;
    if (outer->clip()) place &= item->mapRectFromItem(outer, outer->clipRect());
    if (!outer->parentItem() && item->window()) place &= item->mapRectFromScene({QPointF(), item->window()->size()});
  }
  return place;
}

void paintLabel(QQuickItem* label, QPainter& painter) {
  QString text = plainTextOfLabel(label);
  if (label->inherits("QQuickMnemonicLabel")) text = withoutMnemonic(text);
  const QRectF room = insidePadding(label);
  const int wrapMode = label->property("wrapMode").toInt();
  painter.setFont(label->property("font").value<QFont>());
  if (label->property("truncated").toBool()) {
    const auto elide = static_cast<Qt::TextElideMode>(label->property("elide").toInt());
    if (wrapMode == QTextOption::NoWrap) text = QFontMetricsF(painter.font()).elidedText(text, elide, room.width());
    painter.setClipRect(label->boundingRect());
  }
  const int wrapping = wrapMode == QTextOption::NoWrap         ? 0
                       : wrapMode == QTextOption::WrapAnywhere ? Qt::TextWrapAnywhere
                                                               : Qt::TextWordWrap;
  const int alignment =
      label->property("effectiveHorizontalAlignment").toInt() | label->property("verticalAlignment").toInt();
  painter.drawText(room, alignment | wrapping | Qt::AlignAbsolute | Qt::TextDontClip, text);
}

// In the item's own coordinates.
TextRuns paintItem(QQuickItem* item) {
  auto* painted = qobject_cast<QQuickPaintedItem*>(item);
  if (!painted && !item->inherits("QQuickText")) return {};
  TextRecorder recorder;
  QPainter painter(&recorder);
  if (painted) {
    painter.setClipRect(QRectF(QPointF(), item->size()));
    painted->paint(&painter);
  } else {
    paintLabel(item, painter);
  }
  painter.end();
  for (TextRun& run : recorder.runs) run.visible = unclipped(item, run.visible);
  return std::move(recorder.runs);
}

// Empty for a password.
QString textOfEditor(QQuickItem* editor) {
  if (editor->property("echoMode").toInt() != 0) return {};
  if (editor->inherits("QQuickTextInput")) return editor->property("displayText").toString();
  QString text;
  QMetaObject::invokeMethod(editor, "getText", Q_RETURN_ARG(QString, text), Q_ARG(int, 0),
                            Q_ARG(int, editor->property("length").toInt()));
  return text;
}

// Of words that wrap, the part on their first line.
QRectF placeInEditor(QQuickItem* editor, TextSpan span) {
  const auto caretAt = [&](qsizetype position) {
    QRectF caret;
    QMetaObject::invokeMethod(editor, "positionToRectangle", Q_RETURN_ARG(QRectF, caret),
                              Q_ARG(int, static_cast<int>(position)));
    return caret;
  };
  const QRectF start = caretAt(span.begin);
  for (qsizetype end = span.end; end > span.begin; --end) {
    if (const QRectF last = caretAt(end); last.top() == start.top()) return start | last;
  }
  return start;
}

// The item and what shows in it, also the inner parts of controls, which are no elements.
void forEachShowing(QQuickItem* item, const std::function<void(QQuickItem*)>& visit) {
  visit(item);
  for (QQuickItem* child : item->childItems()) {
    if (Item(child).showsInParent()) forEachShowing(child, visit);
  }
}

class ItemWords : public Item {
 public:
  ItemWords(QQuickItem* drawer, const ElementPtr& holder, const QString& words, const QRectF& place)
      : Item(drawer, Role::Text), words_(words.trimmed()), place_(place) {
    parent = holder;
    layer = holder->layer;
  }

  Identity identity() const override { return {object(), Role::Text, qRound(place_.y()), qRound(place_.x())}; }
  void addChildren(Elements& /*children*/, bool /*hiddenToo*/) override {}
  QString title() const override { return words_; }
  QString accessibleName() const override { return {}; }
  QString tooltip() const override { return {}; }
  QString id() const override { return {}; }
  QRect rect() const override { return onScreen(item(), place_); }

 protected:
  QRectF localArea(Aim /*aim*/) const override { return place_; }

 private:
  QString words_;
  QRectF place_;
};

void findInItem(QQuickItem* item, const ElementPtr& holder, const Query& query, Elements& found) {
  const auto add = [&](const QString& text, TextSpan span, const QRectF& place) {
    if (!place.isEmpty())
      found.push_back(std::make_shared<ItemWords>(item, holder, text.mid(span.begin, span.end - span.begin), place));
  };
  if (isEditor(item)) {
    const QString text = textOfEditor(item);
    for (const TextSpan span : findWords(text, query)) add(text, span, placeInEditor(item, span));
    return;
  }
  const TextRuns runs = paintItem(item);
  for (const PaintedLine& line : linesOf(runs)) {
    for (const TextSpan span : findWords(line, query)) add(line.text, span, line.visibleRectOf(span));
  }
}

bool isItemTruncated(QQuickItem* item) {
  if (item->inherits("QQuickTextInput")) return realIn(item, "contentWidth") > insidePadding(item).width() + 1;
  if (!item->inherits("QQuickText")) return std::ranges::any_of(paintItem(item), &TextRun::isClipped);
  const QRectF ink = item->boundingRect();
  TextRun whole{.text = plainTextOfLabel(item).simplified(), .box = ink, .visible = unclipped(item, ink)};
  return item->property("truncated").toBool() || (!ink.isEmpty() && whole.isClipped());
}

// Of a Shortcut or an Action that is enabled, and belongs to no other window and no popup but a menu.
QString liveKeysOf(const QObject& object, const QObject* window) {
  const bool isAction = object.inherits("QQuickAction");
  if ((!isAction && !object.inherits("QQuickShortcut")) || !object.property("enabled").toBool()) return {};
  for (const QObject* outer = object.parent(); outer != window; outer = outer->parent()) {
    if (outer->isWindowType() || (outer->inherits("QQuickPopup") && !outer->inherits("QQuickMenu"))) return {};
  }
  if (!isAction) return object.property("portableText").toString();
  const QVariant keys = object.property("shortcut");
  return (keys.typeId() == QMetaType::Int ? QKeySequence(static_cast<QKeySequence::StandardKey>(keys.toInt()))
                                          : QKeySequence(keys.toString()))
      .toString();
}

class QuickSight : public Sight {
 public:
  void findText(const Elements& elements, const Query& query, Elements& found) override {
    QHash<const QQuickItem*, ElementPtr> holders;
    for (const ElementPtr& element : elements) {
      if (const QQuickItem* item = element->showing ? itemOf(*element) : nullptr) holders.insert(item, element);
    }
    QSet<const QQuickItem*> searched;
    for (const ElementPtr& element : elements) {
      QQuickItem* root = itemOf(*element);
      if (!holders.contains(root) || searched.contains(root)) continue;
      forEachShowing(root, [&](QQuickItem* item) {
        searched.insert(item);
        const QQuickItem* outer = item;
        while (!holders.contains(outer)) outer = outer->parentItem();
        findInItem(item, holders[outer], query, found);
      });
    }
  }

  bool isSelfPainted(const Element& element) override {
    return qobject_cast<QQuickPaintedItem*>(itemOf(element)) != nullptr;
  }

  QString paintedText(const Element& element, Extent extent) override {
    QQuickItem* root = itemOf(element);
    if (!root || extent == Own) return root ? textOf(paintItem(root)) : QString();
    QStringList texts;
    forEachShowing(root,
                   [&](QQuickItem* item) { texts += isEditor(item) ? textOfEditor(item) : textOf(paintItem(item)); });
    texts.removeAll(QString());
    return texts.join(u'\n');
  }

  std::optional<bool> isTruncated(const Elements& elements) override {
    std::optional<bool> truncated;
    // A row or a cell is no item, but its delegate is among its descendants.
    for (const ElementPtr& element : elements) {
      QQuickItem* root = itemOf(*element);
      if (!root) continue;
      truncated = truncated.value_or(false);
      forEachShowing(root, [&](QQuickItem* item) { truncated = *truncated || isItemTruncated(item); });
      if (element == elements.front()) break;
    }
    return truncated;
  }

  QString rawCaptionOf(const Element& element) override {
    const QQuickItem* item = itemOf(element);
    return item && item->inherits("QQuickAbstractButton") ? item->property("text").toString() : QString();
  }

  QList<Shortcut> shortcutsIn(const Element& window) override {
    QList<Shortcut> shortcuts;
    if (!window.object()->inherits("QQuickWindow")) return shortcuts;
    for (const QObject* object : window.object()->findChildren<QObject*>()) {
      const QString keys = liveKeysOf(*object, window.object());
      if (keys.isEmpty()) continue;
      const QString name =
          object->inherits("QQuickAction") ? withoutMnemonic(object->property("text").toString()) : qmlIdOf(object);
      shortcuts.append({keys, name.isEmpty() ? "a Shortcut" : name});
    }
    return shortcuts;
  }

  QStringList iconSourcesOf(const Element& element) override {
    QQuickItem* root = itemOf(element);
    if (!root) return {};
    QStringList sources;
    const auto addFile = [&](const QVariant& url) { sources += u'/' + url.toUrl().path(); };
    const auto addImage = [&](QQuickItem* item) {
      if (item->inherits("QQuickImageBase")) addFile(item->property("source"));
    };
    if (root->inherits("QQuickAbstractButton")) {
      sources += QQmlProperty::read(root, "icon.name").toString();
      addFile(QQmlProperty::read(root, "icon.source"));
    }
    element.is(Role::Button) || element.is(Role::Clickable) ? forEachShowing(root, addImage) : addImage(root);
    return sources;
  }
};

}  // namespace

Sight* sightOfItems() {
  static QuickSight sight;
  return &sight;
}

}  // namespace uit::probe::quick
