#include "runtime/probe/core/sightings.h"

#include <QVariant>
#include <algorithm>
#include <set>

#include "runtime/probe/core/notices.h"
#include "runtime/probe/core/screen.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/core/windows.h"

namespace uit::probe {
namespace {

// An app may use one box for one message after another.
struct NamedAlert {
  QPointer<QObject> box;
  QString text;
};

struct Seen {
  std::set<std::tuple<Role, QString, QString>> elements;
  std::set<std::string> parts;
  std::vector<NamedAlert> alerts;
};

Seen& seenInThisTest() {
  static auto* const seen = new Seen;
  return *seen;
}

bool isAlert(const QObject& object) {
  // QMessageBox::Warning and QMessageBox::Critical, which this library does not link.
  constexpr int warningIcon = 2;
  constexpr int criticalIcon = 3;
  if (object.inherits("QErrorMessage")) return true;
  const int icon = object.inherits("QMessageBox") ? object.property("icon").toInt() : 0;
  return icon == warningIcon || icon == criticalIcon;
}

QString textOfAlert(const QObject& box) {
  if (box.inherits("QMessageBox"))
    return plainText(box.property("text").toString()) + u' ' + plainText(box.property("informativeText").toString());
  for (const QObject* child : box.children()) {
    if (child->inherits("QTextEdit")) return child->property("plainText").toString();
  }
  return {};
}

bool wasNamed(const QObject& box) {
  return std::ranges::any_of(seenInThisTest().alerts, [&](const NamedAlert& named) {
    return named.box == &box && named.text == textOfAlert(box);
  });
}

void tellOf(const Element& element, const QString& name) {
  const QString id = element.id();
  if (!seenInThisTest().elements.emplace(element.role, name, id).second) return;
  TargetPart part{.match = NameMatch::Whole, .name = name.toStdString(), .id = id.toStdString()};
  for (int role = 0; role < roleCount; ++role) {
    part.role = static_cast<Role>(role);
    if (element.is(part.role) || element.rolesIfNamed.has(part.role)) sendNotice(wire::SightingNotice{part});
  }
}

}  // namespace

void noteSighting(const Element& element) {
  for (const Element* seen = &element; seen && seen->exists(); seen = seen->parent.get()) {
    // A label's title is its text, which may be another at each step, and nothing is in a label.
    if (seen->role == Role::Label) continue;
    tellOf(*seen, seen->title());
    if (const QString name = seen->accessibleName(); !name.isEmpty()) tellOf(*seen, name);
    if (!seen->parent && isAlert(*seen->object()) && !wasNamed(*seen->object()))
      seenInThisTest().alerts.push_back({seen->object(), textOfAlert(*seen->object())});
  }
}

void noteSighting(const Target& found) {
  for (const TargetPart& part : found.parts) {
    if (!part.className && !part.icon && !part.having && part.role != Role::Text) continue;
    if (seenInThisTest().parts.insert(spell(Target{{part}})).second) sendNotice(wire::SightingNotice{part});
  }
}

void forgetSightings() { seenInThisTest() = {}; }

void reportUnnamedAlerts() {
  const auto isDialog = [](const QWindow* window) { return window->type() == Qt::Dialog; };
  if (std::ranges::none_of(windows().showing(), isDialog)) return;
  const Screen screen;
  for (const ElementPtr& root : screen.roots()) {
    const QObject& box = *root->object();
    if (!isAlert(box) || wasNamed(box)) continue;
    reportIncident(IncidentKind::OpenAlert, describe(*root) + " is still open, and no step named it: " +
                                                textOfAlert(box).simplified().toStdString());
  }
}

}  // namespace uit::probe
