#include "runtime/probe/core/element.h"

#include <dlfcn.h>

#include <QFileInfo>
#include <QGuiApplication>
#include <QLibrary>
#include <algorithm>

namespace uit::probe {
namespace {

Toolkit* loadToolkit(const QString& name) {
  QLibrary library(probeFolder() + "/libuit_probe_" + name + ".so");
  const auto make = reinterpret_cast<Toolkit* (*)()>(library.resolve("uitMakeToolkit"));
  if (make) return make();
  throw Failure(Reason::CapabilityGap, "the probe cannot load its support for Qt " + name.toStdString(),
                {library.errorString().toStdString()});
}

}  // namespace

void throwGone() { throw Failure(Reason::NotFound, "the element went away in the middle of the step"); }

QObject* Element::object() const {
  if (!object_) throwGone();
  return object_;
}

QStringList Element::entryTexts() {
  QStringList texts;
  for (const Entry& entry : entries().value_or(QList<Entry>())) texts.append(entry.text);
  return texts;
}

qsizetype Element::entryCount() {
  const auto all = entries();
  if (!all) lacks("count its rows");
  return all->size();
}

QImage Element::image() const {
  if (!parent) return {};
  const QImage outer = parent->image();
  const QRect inner = rect().translated(-parent->rect().topLeft());
  return outer.copy(QRect(inner.topLeft() * outer.devicePixelRatio(), inner.size() * outer.devicePixelRatio()));
}

void Element::setChecked(bool checked) {
  if (isIn(State::Checked) != checked || isIn(State::Partial)) click();
}

void Element::lacks(const std::string& ability) const {
  throw Failure(Reason::CapabilityGap, "this " + std::string(roleWord(role)) + " (" +
                                           object()->metaObject()->className() + ") cannot " + ability);
}

Part::Part(ElementPtr owner, Role role) : Element(owner->object(), role), owner(std::move(owner)) {
  parent = this->owner;
  layer = parent->layer;
  showing = parent->showing;
}

std::optional<bool> Part::state(State state) const {
  return state == State::Enabled ? owner->state(state) : std::nullopt;
}

QRect Part::area(Aim aim) const {
  return aim == Aim::Expander || aim == Aim::CloseButton ? QRect() : rect() & owner->area(Aim::Body);
}

QString probeFolder() {
  Dl_info self{};
  dladdr(reinterpret_cast<void*>(&loadToolkit), &self);
  return QFileInfo(QFile::decodeName(self.dli_fname)).canonicalPath();
}

const std::vector<Toolkit*>& toolkits() {
  static auto* const loaded = new std::vector<Toolkit*>;
  static bool hasWidgets = false;
  static bool hasQuick = false;
  if (!hasWidgets && qApp->inherits("QApplication")) {
    loaded->push_back(loadToolkit("widgets"));
    hasWidgets = true;
  }
  const auto isQuick = [](const QWindow* window) { return window->inherits("QQuickWindow"); };
  if (!hasQuick && std::ranges::any_of(QGuiApplication::allWindows(), isQuick)) {
    loaded->push_back(loadToolkit("quick"));
    hasQuick = true;
  }
  return *loaded;
}

}  // namespace uit::probe
