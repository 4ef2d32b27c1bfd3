// Popups, dialogs and menus. What is on screen of a popup is an item in the overlay, whose parent object is the popup.
#include <QUrl>
#include <array>

#include "runtime/probe/core/file_choice.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/quick/button.h"

namespace uit::probe::quick {
namespace {

// FileDialog.OpenFiles and FileDialog.SaveFile
constexpr int severalFilesMode = 1;
constexpr int saveMode = 2;

class Popup : public Item,
              public HasRows,
              public ChoosesFiles,
              public ChoosesSeveralFiles,
              public Resizes,
              public Closes {
 public:
  explicit Popup(QQuickItem* item) : Item(item, Role::Popup) {
    if (popup()->inherits("QQuickToolTip")) {
      // Tooltips come and go by the clock, so only a target that names one finds it.
      role = Role::Element;
      rolesIfNamed = {Role::Popup, Role::Label};
      layer = -1;
      return;
    }
    if (popup()->inherits("QQuickDialog")) role = Role::Dialog;
    if (popup()->inherits("QQuickMenu")) role = Role::Menu;
    alsoRoles.add(Role::Popup);
    // A drawer that cannot be dismissed is a side bar.
    const bool isFixture = popup()->inherits("QQuickDrawer") && !popup()->property("modal").toBool() &&
                           !popup()->property("interactive").toBool();
    if (item->parentItem() && !isFixture) layer = 1 + static_cast<int>(inPaintOrder(item->parentItem()).indexOf(item));
  }

  QString title() const override {
    if (role == Role::Element) return plainText(popup()->property("text").toString());
    const QString title = popup()->property("title").toString();
    return role == Role::Menu ? withoutMnemonic(title) : title;
  }
  QString accessibleName() const override { return {}; }
  QString id() const override { return objectNameOrQmlId(popup()); }
  QObject* metaSubject() const override { return popup(); }
  bool hasRows() const override { return role == Role::Menu; }
  QList<Entry> entries() override { return entriesOfContainer(popup()); }
  void resize(QSize size) override {
    popup()->setProperty("width", size.width());
    popup()->setProperty("height", size.height());
  }
  void close() override { QMetaObject::invokeMethod(popup(), role == Role::Dialog ? "reject" : "close"); }

  bool choosesFiles() const override { return choosesFolder() || popup()->inherits("QQuickFileDialogImpl"); }
  void vetFile(const QString& path) const override {
    const QObject* declared = declaredDialog();
    const bool opens = declared && declared->property("fileMode").toInt() != saveMode;
    vetFileChoice(path, choosesFolder() ? FileChoice::Folder : opens ? FileChoice::ExistingFile : FileChoice::AnyFile);
  }
  void chooseFile(const QString& path) override {
    const QPointer<QObject> dialog = declaredDialog() ? declaredDialog() : popup();
    popup()->setProperty(choosesFolder() ? "selectedFolder" : "selectedFile", QUrl::fromLocalFile(path));
    if (dialog) QMetaObject::invokeMethod(dialog, "accept");
  }
  bool choosesSeveralFiles() const override {
    return !choosesFolder() && declaredDialog() && declaredDialog()->property("fileMode").toInt() == severalFilesMode;
  }
  // Qt's own popup selects one file, which accept() would take. So the choice is made as a native dialog's is.
  void chooseFiles(const QStringList& paths) override {
    QList<QUrl> urls;
    for (const QString& path : paths) urls.append(QUrl::fromLocalFile(path));
    QObject* dialog = declaredDialog();
    dialog->setProperty("currentFiles", QVariant::fromValue(urls));
    if (dialog->property("selectedFiles").value<QList<QUrl>>() != urls)
      lacks("take several files in this version of Qt");
    int accepted = 1;
    std::array<void*, 2> arguments{nullptr, &accepted};
    for (const char* signature : {"done(int)", "done(StandardCode)"}) {
      const int done = dialog->metaObject()->indexOfMethod(signature);
      if (done < 0) continue;
      QMetaObject::metacall(dialog, QMetaObject::InvokeMetaMethod, done, arguments.data());
      return;
    }
    lacks("take several files in this version of Qt");
  }

 private:
  QObject* popup() const { return object()->parent(); }
  bool choosesFolder() const { return popup()->inherits("QQuickFolderDialogImpl"); }

  // The FileDialog that the app declared; the popup is only how Qt shows it.
  QObject* declaredDialog() const {
    for (const QWindow* outer = window(); outer; outer = outer->transientParent()) {
      for (QObject* child : outer->findChildren<QObject*>()) {
        if (child->inherits(choosesFolder() ? "QQuickFolderDialog" : "QQuickFileDialog") &&
            child->property("visible").toBool())
          return child;
      }
    }
    return nullptr;
  }
};

class MenuItem : public Button, public HasRows {
 public:
  explicit MenuItem(QQuickItem* item) : Button(item, Role::Menuitem) {
    if (submenu()) rolesIfNamed.add(Role::Menu);
  }

  std::optional<bool> state(State state) const override {
    if (state == State::Expanded) return submenu() && submenu()->property("visible").toBool();
    return state == State::Selected ? get("highlighted").toBool() : Button::state(state);
  }
  std::optional<std::string> obstacle() const override {
    if (isPopupInTransit(submenu())) return "has a menu that is still opening or closing";
    return Button::obstacle();
  }
  bool hasRows() const override { return submenu() != nullptr; }
  QList<Entry> entries() override { return entriesOfContainer(submenu()); }

 private:
  QObject* submenu() const { return objectOf(get(object()->inherits("QQuickMenuBarItem") ? "menu" : "subMenu")); }
};

class MenuBar : public Item, public HasRows {
 public:
  explicit MenuBar(QQuickItem* bar) : Item(bar, Role::Menubar) {}
  QList<Entry> entries() override { return entriesOfContainer(object()); }
};

}  // namespace

bool isPopupInTransit(const QObject* popup) {
  return popup && popup->property("visible").toBool() && !popup->property("opened").toBool();
}

void addPopupAdapters(Adapters& adapters) {
  adapters["QQuickPopupItem"] = make<Popup>;
  adapters["QQuickMenuItem"] = make<MenuItem>;
  adapters["QQuickMenuBarItem"] = make<MenuItem>;
  adapters["QQuickMenuBar"] = make<MenuBar>;
}

}  // namespace uit::probe::quick
