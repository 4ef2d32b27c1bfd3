// ListView, GridView and PathView. An item's text is whatever its delegate draws first.
#include <QAbstractItemModel>
#include <algorithm>
#include <map>

#include "runtime/probe/core/loop.h"
#include "runtime/probe/core/model_view.h"
#include "runtime/probe/quick/delegate_part.h"

namespace uit::probe::quick {
namespace {

// ListView.Beginning and ListView.Contain
constexpr int atBeginning = 0;
constexpr int contained = 4;
constexpr milliseconds sweepPatience{3000};
constexpr int mostDelegatesAtOnce = 1000;

QQuickItem* delegateAt(QObject* view, int index) {
  QQuickItem* delegate = nullptr;
  QMetaObject::invokeMethod(view, "itemAtIndex", Q_RETURN_ARG(QQuickItem*, delegate), Q_ARG(int, index));
  return delegate;
}

void positionAt(QObject* view, int index, int mode) {
  QMetaObject::invokeMethod(view, "positionViewAtIndex", Q_ARG(int, index), Q_ARG(int, mode));
}

class ListPart : public Part, public HasModelData {
 public:
  ListPart(const ElementPtr& owner, Role role, int index, QString text)
      : Part(owner, role), index(index), text_(std::move(text)) {}

  bool exists() const override { return Part::exists() && index < object()->property("count").toInt(); }
  Identity identity() const override { return {object(), role, index}; }
  std::vector<TargetPart> descriptions() const override {
    if (role == Role::Row || text_.isEmpty()) return {{.role = role}};
    return {{.role = role, .path = {text_.toStdString()}}};
  }
  QString title() const override { return text_; }
  QModelIndexList modelCells() const override { return cellsOfModelRow(object(), index); }
  QVariant modelValue() const override { return valueOfModelRow(object(), index); }
  std::optional<bool> state(State state) const override {
    if (state == State::Readonly) return true;
    const bool isCurrent = object()->property("currentIndex").toInt() == index;
    if (state == State::Focused) return isCurrent && owner->isIn(state);
    return state == State::Selected ? isCurrent : Part::state(state);
  }

 protected:
  const int index;

 private:
  QString text_;
};

class ListItem : public WithDelegate<ListPart>, public Selects {
 public:
  using WithDelegate::WithDelegate;

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    if (!delegate()) createDelegate();
    if (delegate()) children.push_back(adaptItem(delegate()));
  }
  QString tooltip() const override { return delegate() ? Item(delegate()).tooltip() : QString(); }
  std::optional<bool> state(State state) const override {
    if ((state == State::Checked || state == State::Partial) && !delegate()) createDelegate();
    return WithDelegate::state(state);
  }
  void select() override { object()->setProperty("currentIndex", index); }
  // A tumbler is spun.
  bool clickSelects() const override {
    for (const auto* outer = static_cast<QQuickItem*>(object()); outer; outer = outer->parentItem()) {
      if (outer->inherits("QQuickTumbler")) return false;
    }
    return true;
  }

 protected:
  QQuickItem* delegate() const override { return delegateAt(object(), index); }
  void createDelegate() const override { positionAt(object(), index, contained); }
};

class ListView : public Item, public HasText, public HasRows {
 public:
  explicit ListView(QQuickItem* view) : Item(view, Role::List) {}

  void addChildren(Elements& children, bool hiddenToo) override {
    QQuickItem* content = itemIn(object(), "contentItem");
    if (!content || !get("reuseItems").toBool()) return Item::addChildren(children, hiddenToo);
    // Delegates that wait to be reused still claim to be visible.
    for (const auto& [index, delegate] : liveDelegates()) children.push_back(adaptItem(delegate));
    for (const char* name : {"headerItem", "footerItem"}) {
      if (QQuickItem* fixed = itemIn(object(), name)) children.push_back(adaptItem(fixed));
    }
  }
  void findParts(const Query& query, Elements& found) override {
    if ((query.role != Role::Row && !query.wants(Role::Item)) || query.path.size() > 1 || !query.where.isEmpty())
      return;
    const QStringList texts = allTexts(&query);
    QList<int> rows;
    for (int i = 0; i < texts.size(); ++i) {
      if (query.path.isEmpty() || query.path.first().matchesText(texts[i])) rows.append(i);
    }
    if (query.isForOneText()) preferExact(rows, query.path.first().text(), [&](int row) { return texts[row]; });
    for (const int i : rows) {
      found.push_back(std::make_shared<ListItem>(shared_from_this(), query.role == Role::Row ? Role::Row : Role::Item,
                                                 i, texts[i]));
    }
  }
  QString text() const override { return allTexts().join(u'\n'); }
  QString value() const override { return firstTextIn(itemIn(object(), "currentItem")); }
  QList<Entry> entries() override {
    QList<Entry> all;
    for (const QString& text : allTexts()) all.append({text, all.size() == get("currentIndex").toInt()});
    return all;
  }
  qsizetype entryCount() override { return count(); }

 private:
  QAbstractItemModel* itemModel() const { return itemModelOf(object()); }

  int count(SearchLog* log = nullptr) const {
    const bool complete = !itemModel() || fetchAll(*itemModel(), {}, now() + sweepPatience);
    if (log && !complete) log->incomplete = true;
    call(object(), "forceLayout");
    return get("count").toInt();
  }

  std::map<int, QQuickItem*> liveDelegates() const {
    std::map<int, QQuickItem*> live;
    const QQuickItem* content = itemIn(object(), "contentItem");
    for (QQuickItem* child : (content ? content : item())->childItems()) {
      const QPointF middle = child->position() + boxOf(child).center();
      int index = -1;
      QMetaObject::invokeMethod(object(), "indexAt", Q_RETURN_ARG(int, index), Q_ARG(qreal, middle.x()),
                                Q_ARG(qreal, middle.y()));
      if (index >= 0 && delegateAt(object(), index) == child) live[index] = child;
    }
    return live;
  }

  // Ways to read a row's text from the model: one for each role or key.
  std::vector<std::function<QString(int)>> readers() const {
    std::vector<std::function<QString(int)>> all;
    if (const QAbstractItemModel* model = itemModel()) {
      QList<int> roles = model->roleNames().keys();
      std::ranges::sort(roles);
      for (const int role : roles)
        all.emplace_back([=](int row) { return model->index(row, 0).data(role).toString(); });
      return all;
    }
    const QVariantList rows = get("model").toList();
    all.emplace_back([=](int row) { return rows.value(row).toString(); });
    for (const QString& key : rows.value(0).toMap().keys())
      all.emplace_back([=](int row) { return rows.value(row).toMap().value(key).toString(); });
    return all;
  }

  // Where the delegates on screen draw one role as it is, the model speaks for the rest. Else each is made in turn.
  QStringList allTexts(const Query* query = nullptr) const {
    SearchLog* log = query ? &query->log : nullptr;
    const bool byText = query && !query->path.isEmpty();
    const int total =
        query && !byText && query->limit > 0 ? std::min<int>(count(), static_cast<int>(query->limit)) : count(log);
    if (texts_) return texts_->mid(0, total);
    const auto remember = [&](const QStringList& all) {
      return all.size() == get("count").toInt() ? *(texts_ = all) : all;
    };
    std::map<int, QString> drawn;
    for (const auto& [index, delegate] : liveDelegates()) drawn[index] = firstTextIn(delegate);
    const auto isWanted = [&](const QString& text) { return query->path.first().matchesText(text); };
    QStringList texts;
    for (const auto& read : drawn.empty() ? decltype(readers())() : readers()) {
      if (!std::ranges::all_of(drawn,
                               [&](const auto& row) { return !row.second.isEmpty() && read(row.first) == row.second; }))
        continue;
      for (int i = 0; i < total; ++i) texts.append(read(i));
      // A row out of view may yet be drawn with more than that role.
      if (byText && total <= mostDelegatesAtOnce && std::ranges::none_of(texts, isWanted))
        return remember(drawAll(total));
      return remember(texts);
    }
    const auto isDrawn = [&](const auto& row) { return isWanted(row.second); };
    if (!byText || std::ranges::none_of(drawn, isDrawn))
      return remember(get("count").toInt() <= mostDelegatesAtOnce ? drawAll(total) : sweep(total, log));
    for (int i = 0; i < total; ++i) texts.append(drawn.contains(i) ? drawn[i] : QString());
    return texts;
  }

  // Has the view make every delegate for a moment, without moving it or losing those that it has.
  QStringList drawAll(int total) const {
    constexpr int farAway = 10'000'000;
    QVariantMap widened;
    for (int i = 0; i < total && widened.isEmpty(); ++i) {
      if (delegateAt(object(), i)) continue;
      widened = object()->inherits("QQuickItemView")
                    ? QVariantMap{{"displayMarginBeginning", farAway}, {"displayMarginEnd", farAway}}
                    : QVariantMap{{"pathItemCount", get("count")}};
    }
    const auto swap = [&] {
      for (const QString& name : widened.keys()) {
        const QByteArray property = name.toUtf8();
        object()->setProperty(property, std::exchange(widened[name], get(property)));
      }
      call(object(), "forceLayout");
    };
    swap();
    QStringList texts;
    for (int i = 0; i < total; ++i) texts.append(firstTextIn(delegateAt(object(), i)));
    swap();
    return texts;
  }

  // Reads a very long list by scrolling. That destroys the delegates in view, and any state that they hold.
  QStringList sweep(int total, SearchLog* log) const {
    const Clock::time_point deadline = now() + sweepPatience;
    const QPointF before(get("contentX").toReal() - get("originX").toReal(),
                         get("contentY").toReal() - get("originY").toReal());
    bool moved = false;
    QStringList texts;
    for (int i = 0; i < total && now() < deadline; ++i) {
      // Moving a PathView would change its current item.
      if (!delegateAt(object(), i) && object()->inherits("QQuickItemView")) {
        positionAt(object(), i, atBeginning);
        moved = true;
      }
      texts.append(firstTextIn(delegateAt(object(), i)));
    }
    if (log && texts.size() < total) log->incomplete = true;
    if (!moved) return texts;
    positionAt(object(), 0, atBeginning);
    object()->setProperty("contentX", before.x() + get("originX").toReal());
    object()->setProperty("contentY", before.y() + get("originY").toReal());
    return texts;
  }

  // An element lasts for one look at the screen, in which the tree asks for its items many times.
  mutable std::optional<QStringList> texts_;
};

// Tab bars, menus and swipe views are built on a ListView, which a person does not see as a list.
ElementPtr adaptList(QQuickItem* view) {
  const QQuickItem* outer = view->parentItem();
  const bool isMenu = outer && outer->inherits("QQuickPopupItem") && outer->parent()->inherits("QQuickMenu");
  return isMenu || (outer && outer->inherits("QQuickContainer")) ? make<Item>(view) : make<ListView>(view);
}

}  // namespace

ElementPtr makeListItem(QQuickItem* view, int index) {
  return std::make_shared<ListItem>(make<ListView>(view), Role::Item, index, QString());
}

void addListAdapters(Adapters& adapters) {
  adapters["QQuickItemView"] = adaptList;
  adapters["QQuickPathView"] = adaptList;
}

}  // namespace uit::probe::quick
