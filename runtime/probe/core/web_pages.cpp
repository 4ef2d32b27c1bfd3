#include "runtime/probe/core/web_pages.h"

namespace uit::probe {
namespace {

struct WebState {
  WebToolkit* toolkit = nullptr;
  // Why there is none.
  std::string loadError;
  QList<QPointer<QObject>> newViews;
  bool isNeeded = false;
};

WebState& webState() {
  static auto* const state = new WebState;
  return *state;
}

void loadWebToolkit(WebState& state) {
  try {
    state.toolkit = static_cast<WebToolkit*>(addToolkit("web"));
  } catch (const Failure& failure) {
    state.loadError =
        "this uit was built without Qt WebEngine, or cannot load its support for it (" + failure.notes.front() + ")";
  }
}

// Null if no step needs a page, or none can be read.
WebToolkit* toolkitThatFollowsViews() {
  WebState& state = webState();
  if (state.isNeeded && !state.toolkit && state.loadError.empty()) loadWebToolkit(state);
  if (!state.isNeeded || !state.toolkit) return nullptr;
  for (const QPointer<QObject>& view : std::exchange(state.newViews, {})) {
    if (view) state.toolkit->follow(view);
  }
  return state.toolkit;
}

}  // namespace

UnreadContent::UnreadContent(const ElementPtr& view, std::string why)
    : Part(view, Role::Element), why_(std::move(why)) {
  layer = 0;
  // What a target may be looking for in a page. Dialogs and menus are far more often the app's own, so a page that
  // cannot be read does not keep a test from seeing that there is none.
  lateRoles = {Role::Button,    Role::Toggle,  Role::Checkbox, Role::Radio,  Role::Field, Role::Password, Role::Combo,
               Role::Spinbox,   Role::Slider,  Role::Progress, Role::List,   Role::Table, Role::Tree,     Role::Row,
               Role::Cell,      Role::Header,  Role::Item,     Role::Tabs,   Role::Tab,   Role::Label,    Role::Link,
               Role::Clickable, Role::Section, Role::Text,     Role::Element};
  for (const Role rare : {Role::Dialog, Role::Menu, Role::Menubar, Role::Menuitem, Role::Toolbar}) {
    if (why_.empty()) lateRoles.add(rare);
  }
}

void UnreadContent::refuse() const { throw ContentUnread(why_.empty() ? "it has not been read" : why_, why_.empty()); }

void expectRead(const Element* element) {
  if (const auto* unread = dynamic_cast<const UnreadContent*>(element)) unread->refuse();
}

ElementPtr webContentOf(const ElementPtr& view) {
  WebState& state = webState();
  state.isNeeded = true;
  if (ElementPtr content = state.toolkit ? state.toolkit->contentOf(view) : nullptr) return content;
  if (!state.newViews.contains(view->object())) state.newViews.append(view->object());
  return std::make_shared<UnreadContent>(view, state.loadError);
}

void forgetWebPages() {
  webState().isNeeded = false;
  if (webState().toolkit) webState().toolkit->forget();
}

bool needsWebPages() { return webState().isNeeded; }

Task<> readWebPages() {
  if (WebToolkit* toolkit = toolkitThatFollowsViews()) co_await toolkit->catchUp();
}

}  // namespace uit::probe
