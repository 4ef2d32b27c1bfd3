#include "runtime/probe/platform/x11_keys.h"

#include <uit/failure.h>

#include <QVariant>

#include "runtime/probe/platform/this_app.h"
#include "runtime/probe/platform/virtual_table.h"

namespace uit::probe {
namespace {

// QPlatformTheme::KeyboardScheme and QPlatformTheme::X11KeyboardScheme
constexpr int keyboardSchemeHint = 22;
constexpr int x11Scheme = 2;

using Bindings = QList<QKeySequence>;

struct KeyTheme {
  OwnVirtualTable table;
  QVariant (*qtsHint)(const void*, int) = nullptr;
  Bindings (*qtsBindings)(const void*, int) = nullptr;
  // By standard key.
  QList<Bindings> offscreen;
  // The app gets these very objects, so a shortcut that shares its data with one has come from a standard key.
  QList<Bindings> x11;
  bool hasFailed = false;
};

KeyTheme& keyTheme() {
  // Never destroyed: Qt deletes its theme late.
  static auto* const only = new KeyTheme;
  return *only;
}

QVariant hintWithX11Keys(const void* theme, int hint) {
  return hint == keyboardSchemeHint ? QVariant(x11Scheme) : keyTheme().qtsHint(theme, hint);
}

Bindings keptBindings(const void* theme, int key) {
  const KeyTheme& keys = keyTheme();
  return key >= 0 && key < keys.x11.size() ? keys.x11[key] : keys.qtsBindings(theme, key);
}

QList<Bindings> allBindings() {
  QList<Bindings> all;
  for (int key = 0; key <= QKeySequence::Cancel; ++key) {
    all.append(QKeySequence::keyBindings(static_cast<QKeySequence::StandardKey>(key)));
  }
  return all;
}

// A function's slot differs between versions of Qt, so it is looked up in QPlatformTheme's own table.
std::optional<std::size_t> slotOfThemeFunction(const char* symbol) {
  auto* const table = static_cast<void**>(findInQt("Gui", "_ZTV14QPlatformTheme"));
  void* const function = findInQt("Gui", symbol);
  for (std::size_t slot = 0; table && function && slot < OwnVirtualTable::mostFunctions; ++slot) {
    if (table[entriesBeforeFunctions + slot] == function) return slot;
  }
  return std::nullopt;
}

}  // namespace

void useStandardKeysOfX11() {
  KeyTheme& keys = keyTheme();
  auto* const theme = static_cast<void**>(findInQt("Gui", "_ZN22QGuiApplicationPrivate14platform_themeE"));
  const auto hintSlot = slotOfThemeFunction("_ZNK14QPlatformTheme9themeHintENS_9ThemeHintE");
  const auto bindingsSlot = slotOfThemeFunction("_ZNK14QPlatformTheme11keyBindingsEN12QKeySequence11StandardKeyE");
  keys.hasFailed = true;
  if (!theme || !*theme || !hintSlot || !bindingsSlot) return;

  keys.offscreen = allBindings();
  keys.table.attachTo(*theme);
  keys.qtsHint = keys.table.replace(*hintSlot, hintWithX11Keys);
  keys.x11 = allBindings();
  keys.qtsBindings = keys.table.replace(*bindingsSlot, keptBindings);
  keys.hasFailed = QKeySequence(QKeySequence::Close) != QKeySequence(Qt::CTRL | Qt::Key_W);
  if (keys.hasFailed) keys.table.detach();
}

void expectStandardKeys() {
  if (!keyTheme().hasFailed) return;
  throw Failure(Reason::CapabilityGap, std::string("offscreen, uit cannot give Qt ") + qVersion() + " the keys of X11",
                {R"(set display = "x11" under [app] in uit.toml)"});
}

std::optional<QKeySequence> offscreenShortcutFor(const QKeySequence& shortcut) {
  const KeyTheme& keys = keyTheme();
  for (qsizetype key = 0; key < keys.x11.size() && !shortcut.isEmpty(); ++key) {
    if (keys.x11[key].value(0).data_ptr() != QKeySequence(shortcut).data_ptr()) continue;
    if (keys.offscreen[key].value(0) != shortcut) return keys.offscreen[key].value(0);
  }
  return std::nullopt;
}

std::optional<QString> offscreenTextFor(const QString& text) {
  const KeyTheme& keys = keyTheme();
  for (qsizetype key = 0; key < keys.x11.size() && text.contains(u'\t'); ++key) {
    const QString own = keys.x11[key].value(0).toString(QKeySequence::NativeText);
    const QString other = keys.offscreen[key].value(0).toString(QKeySequence::NativeText);
    if (own != other && text.endsWith(u'\t' + own)) return text.chopped(own.size()) + other;
  }
  return std::nullopt;
}

}  // namespace uit::probe
