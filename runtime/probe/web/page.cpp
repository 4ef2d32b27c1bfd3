#include "runtime/probe/web/page.h"

#include <QGuiApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QUrl>

#include "page_script.h"
#include "runtime/probe/core/loop.h"
#include "runtime/probe/web/scripts.h"

namespace uit::probe::web {
namespace {

constexpr milliseconds answerPatience{3000};
// A release that a shortcut has taken never arrives.
constexpr milliseconds releasePatience{500};

Role roleCalled(const QString& word) {
  static const QHash<QString, Role> roles = [] {
    QHash<QString, Role> all;
    for (const Role role :
         {Role::Button,   Role::Toggle,  Role::Checkbox, Role::Radio, Role::Field,     Role::Password, Role::Combo,
          Role::Spinbox,  Role::Slider,  Role::Progress, Role::List,  Role::Table,     Role::Tree,     Role::Row,
          Role::Cell,     Role::Header,  Role::Item,     Role::Tabs,  Role::Tab,       Role::Menubar,  Role::Menu,
          Role::Menuitem, Role::Toolbar, Role::Label,    Role::Link,  Role::Clickable, Role::Section,  Role::Dialog}) {
      all.insert(QString::fromUtf8(roleWord(role).data(), std::ssize(roleWord(role))), role);
    }
    return all;
  }();
  return roles.value(word, Role::Element);
}

QString programFor(const QString& call) { return QString::fromUtf8(pageScript) + "uit." + call; }

}  // namespace

Task<std::optional<QJsonObject>> Page::ask(QString call) {
  const Clock::time_point deadline = now() + answerPatience;
  // A page that waits in alert() answers nothing until that is closed, and need not be waited for twice.
  const bool isStuck = lastAnswer_ && !*lastAnswer_;
  const auto answer = std::make_shared<std::optional<QString>>();
  lastAnswer_ = answer;
  const QPointer<QWindow> modal = QGuiApplication::modalWindow();
  if (!view_) co_return std::nullopt;
  runScript(view_, programFor(call), [answer](const QString& text) { *answer = text; });
  const Clock::time_point limit = isStuck ? now() + answerPatience / 20 : deadline;
  while (!*answer && view_ && now() < limit && QGuiApplication::modalWindow() == modal) co_await loop().change(limit);
  const QJsonDocument json = QJsonDocument::fromJson(answer->value_or(QString()).toUtf8());
  co_return json.isObject() ? std::optional(json.object()) : std::nullopt;
}

// Input and scripts reach the page by different ways, and a script may overtake.
Task<> Page::awaitReleases() {
  const Clock::time_point deadline = now() + releasePatience;
  while (summary_[u"releases"].toInteger() < expectedReleases_ && now() < deadline) {
    const std::optional<QJsonObject> count = co_await ask("count()");
    if (!count || (*count)[u"document"] != summary_.value(u"document")) break;
    summary_[u"releases"] = (*count)[u"releases"];
  }
}

Task<> Page::read() {
  co_await awaitReleases();
  std::optional<QJsonObject> answer = co_await ask("read()");
  isCurrent = true;
  if (!answer) {
    whyUnread_ = "it does not answer; it may be busy, have crashed, or wait for a dialog of its own";
    expectedReleases_ = 0;
    co_return;
  }
  nodes_.clear();
  top_ = keep(answer->take(u"nodes").toArray());
  summary_ = *answer;
  expectedReleases_ = summary_.value(u"releases").toInteger();
  // Until a page begins to arrive, the view holds a blank one.
  const bool isToCome = view_ && summary_.value(u"address") == QLatin1String("about:blank") && isLoading(view_);
  whyUnread_ = isToCome || summary_.value(u"loading").toBool() ? "it is still loading" : "";
}

QList<NodeId> Page::keep(const QJsonArray& nodes) {
  QList<NodeId> ids;
  for (const QJsonValue value : nodes) {
    QJsonObject facts = value.toObject();
    const QJsonArray place = facts.value(u"place").toArray();
    Node node{.id = facts.value(u"id").toInteger(),
              .role = roleCalled(facts.value(u"role").toString()),
              .children = keep(facts.take(u"children").toArray()),
              .place = QRectF(place[0].toDouble(), place[1].toDouble(), place[2].toDouble(), place[3].toDouble())};
    node.facts = std::move(facts);
    ids.append(node.id);
    nodes_.insert(node.id, node);
  }
  return ids;
}

void Page::act(const char* name, NodeId node, QJsonObject details) {
  details.insert(u"act", name);
  details.insert(u"id", node);
  const QString command = QString::fromUtf8(QJsonDocument(details).toJson(QJsonDocument::Compact));
  if (view_) runScript(view_, programFor("act(" + command + ")"), [](const QString& /*nothing*/) {});
}

const Node* Page::find(NodeId id) const {
  const auto found = nodes_.constFind(id);
  return view_ && found != nodes_.constEnd() ? &*found : nullptr;
}

std::optional<QPointF> Page::clickPointOf(NodeId id) const {
  const QJsonArray point = summary_[u"point"].toArray();
  if (summary_[u"aimed"].toInteger() != id || point.isEmpty()) return std::nullopt;
  return QPointF(point[0].toDouble(), point[1].toDouble());
}

}  // namespace uit::probe::web
