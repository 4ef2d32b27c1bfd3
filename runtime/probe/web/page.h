// The page of one web view, as it was last read. page.js is its other half.
#pragma once

#include <uit/target.h>

#include <QHash>
#include <QJsonObject>
#include <QPointer>
#include <QRectF>
#include <memory>
#include <optional>

#include "runtime/probe/core/task.h"

namespace uit::probe::web {

using NodeId = qint64;

struct Node {
  NodeId id = 0;
  Role role = Role::Element;
  QList<NodeId> children;
  // In CSS pixels from the view's corner.
  QRectF place;
  // All else that page.js says of it.
  QJsonObject facts;

  QString text(QStringView key) const { return facts[key].toString(); }
  bool flag(QStringView key) const { return facts[key].toBool(); }
};

class Page {
 public:
  explicit Page(QObject* view) : view_(view) {}

  QObject* view() const { return view_; }
  // Waits until the page has handled the input that it was sent, and reads it.
  Task<> read();
  // The page does this before it is next read.
  void act(const char* name, NodeId node, QJsonObject details = {});
  void noteRelease() { ++expectedReleases_; }

  // Null if it is no longer in the page.
  const Node* find(NodeId id) const;
  const QList<NodeId>& topNodes() const { return top_; }
  QString wholeText() const { return summary_[u"text"].toString(); }
  bool isDrawn() const { return summary_[u"drawn"].toBool(); }
  // Where the node that was last aimed at takes a click. Nothing for another, or if it is covered.
  std::optional<QPointF> clickPointOf(NodeId id) const;
  // Empty if all of it has been read.
  const std::string& whyUnread() const { return whyUnread_; }

  bool isCurrent = false;

 private:
  // Nothing if the page does not answer in time.
  Task<std::optional<QJsonObject>> ask(QString call);
  Task<> awaitReleases();
  QList<NodeId> keep(const QJsonArray& nodes);

  QPointer<QObject> view_;
  QHash<NodeId, Node> nodes_;
  QList<NodeId> top_;
  QJsonObject summary_;
  std::string whyUnread_;
  qint64 expectedReleases_ = 0;
  // Holds the answer once it has come.
  std::shared_ptr<std::optional<QString>> lastAnswer_;
};

}  // namespace uit::probe::web
