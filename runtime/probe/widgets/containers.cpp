// Dialogs, sections, status bars and tabs.
#include <QAbstractButton>
#include <QDockWidget>
#include <QFileDialog>
#include <QGroupBox>
#include <QLayout>
#include <QLineEdit>
#include <QMdiSubWindow>
#include <QSplashScreen>
#include <QStatusBar>
#include <QStyleOptionGroupBox>
#include <QTabBar>
#include <QTabWidget>
#include <QToolBox>
#include <QToolButton>

#include "runtime/probe/core/file_choice.h"
#include "runtime/probe/core/query.h"
#include "runtime/probe/core/text.h"
#include "runtime/probe/widgets/widget.h"

namespace uit::probe::widgets {
namespace {

template <class Class>
class DialogOf : public WidgetOf<Class> {
 public:
  explicit DialogOf(Class* dialog) : WidgetOf<Class>(dialog, dialog->isWindow() ? Role::Dialog : Role::Element) {}
};

class FileDialog : public DialogOf<QFileDialog>, public ChoosesFiles, public ChoosesSeveralFiles {
 public:
  using DialogOf::DialogOf;

  bool choosesFiles() const override { return nameEdit() != nullptr; }
  void vetFile(const QString& path) const override {
    const QFileDialog::FileMode mode = self()->fileMode();
    const QString suffixed = path + u'.' + self()->defaultSuffix();
    if (mode != QFileDialog::Directory && !self()->defaultSuffix().isEmpty() && QFileInfo::exists(suffixed)) return;
    vetFileChoice(path, mode == QFileDialog::Directory ? FileChoice::Folder
                        : mode == QFileDialog::AnyFile ? FileChoice::AnyFile
                                                       : FileChoice::ExistingFile);
  }
  void chooseFile(const QString& path) override {
    const QPointer<QDialog> dialog = self();
    nameEdit()->setFocus();
    nameEdit()->setText(path);
    if (dialog) dialog->accept();
  }
  bool choosesSeveralFiles() const override { return self()->fileMode() == QFileDialog::ExistingFiles; }
  void chooseFiles(const QStringList& paths) override {
    if (paths.join(QString()).contains(u'"'))
      throw Failure(Reason::CapabilityGap, "Qt's dialog takes a file with a quotation mark in its name only by itself");
    chooseFile(u'"' + paths.join("\" \"") + u'"');
  }

 private:
  QLineEdit* nameEdit() const { return self()->findChild<QLineEdit*>("fileNameEdit"); }
};

class GroupBox : public WidgetOf<QGroupBox>, public Ticks {
 public:
  explicit GroupBox(QGroupBox* box) : WidgetOf(box, Role::Section) {
    if (box->isCheckable()) rolesIfNamed.add(Role::Checkbox);
  }

  QString title() const override { return withoutMnemonic(self()->title()); }
  std::optional<bool> state(State state) const override {
    return state == State::Checked && self()->isCheckable() ? self()->isChecked() : Widget::state(state);
  }
  void setChecked(bool checked) override {
    const QPointer<QGroupBox> box = self();
    box->setChecked(checked);
    if (box) Q_EMIT box->clicked(checked);
  }

 protected:
  QRect localArea(Aim aim) const override {
    if (!self()->isCheckable()) return Widget::localArea(aim);
    QStyleOptionGroupBox option;
    option.initFrom(self());
    option.text = self()->title();
    option.textAlignment = self()->alignment();
    option.subControls = QStyle::SC_GroupBoxFrame | QStyle::SC_GroupBoxCheckBox | QStyle::SC_GroupBoxLabel;
    return self()->style()->subControlRect(QStyle::CC_GroupBox, &option, QStyle::SC_GroupBoxCheckBox, self());
  }
};

class Dock : public WidgetOf<QDockWidget> {
 public:
  explicit Dock(QDockWidget* dock) : WidgetOf(dock, Role::Section) {}

  QString title() const override { return withoutMnemonic(self()->windowTitle()).remove("[*]"); }
  void close() override {
    if (!self()->features().testFlag(QDockWidget::DockWidgetClosable))
      throw Failure(Reason::NotActionable, "this dock cannot be closed");
    self()->close();
  }
  Hit hitAt(QPoint point) const override {
    const Hit hit = Widget::hitAt(point);
    const bool isOnTitleButton = hit.kind == Hit::Child && hit.taker->inherits("QAbstractButton") &&
                                 titleBar().contains(self()->mapFromGlobal(point));
    return isOnTitleButton ? Hit{Hit::Other, hit.taker} : hit;
  }

 protected:
  QRect localArea(Aim aim) const override {
    if (aim != Aim::Handle) return Widget::localArea(aim);
    if (!self()->features().testFlag(QDockWidget::DockWidgetMovable))
      throw Failure(Reason::NotActionable, "this dock cannot be moved");
    return titleBar();
  }

 private:
  // Empty where the window manager draws it.
  QRect titleBar() const {
    if (self()->titleBarWidget()) return self()->titleBarWidget()->geometry();
    if (self()->isFloating() && !self()->windowFlags().testFlag(Qt::FramelessWindowHint)) return {};
    const QRect content = self()->widget() ? self()->widget()->geometry() : self()->layout()->contentsRect();
    const int thickness = self()->fontMetrics().height();
    if (self()->features().testFlag(QDockWidget::DockWidgetVerticalTitleBar))
      return {0, 0, std::max(content.left(), thickness), self()->height()};
    return {0, 0, self()->width(), std::max(content.top(), thickness)};
  }
};

class SubWindow : public WidgetOf<QMdiSubWindow> {
 public:
  explicit SubWindow(QMdiSubWindow* window) : WidgetOf(window, Role::Window) {}

 protected:
  QRect localArea(Aim aim) const override {
    if (aim != Aim::Handle) return Widget::localArea(aim);
    QStyleOptionTitleBar option;
    option.initFrom(self());
    option.titleBarFlags = self()->windowFlags();
    option.rect.setHeight(self()->contentsMargins().top());
    return self()->style()->subControlRect(QStyle::CC_TitleBar, &option, QStyle::SC_TitleBarLabel, self());
  }
};

class SplashMessage : public Part {
 public:
  // Any other label comes first.
  explicit SplashMessage(const ElementPtr& owner) : Part(owner, Role::Label) { layer = -1; }

  Identity identity() const override { return {object(), Role::Label}; }
  QString title() const override { return plainText(static_cast<QSplashScreen*>(object())->message()); }
  QRect rect() const override { return owner->rect(); }
};

class SplashScreen : public WidgetOf<QSplashScreen>, public HasText {
 public:
  using WidgetOf::WidgetOf;

  void addChildren(Elements& children, bool hiddenToo) override {
    if (!self()->message().isEmpty()) children.push_back(std::make_shared<SplashMessage>(shared_from_this()));
    Widget::addChildren(children, hiddenToo);
  }
  QString text() const override { return self()->message().isEmpty() ? title() : plainText(self()->message()); }
};

class StatusBar : public WidgetOf<QStatusBar>, public HasText {
 public:
  explicit StatusBar(QStatusBar* bar) : WidgetOf(bar, Role::Statusbar) {}

  // With no message up, a person reads its labels.
  QString text() const override {
    QStringList texts{self()->currentMessage()};
    for (QWidget* child : texts.first().isEmpty() ? self()->findChildren<QWidget*>() : QWidgetList()) {
      if (child->isVisible() && child->inherits("QLabel")) texts.append(textOf(*adaptWidget(child)));
    }
    texts.removeAll(QString());
    return texts.join(u' ');
  }
};

// A tab's area is its handle, and its children are its page's.
class Tab : public Part, public TakesClicks, public TakesDoubleClicks, public TakesRightClicks {
 public:
  Tab(const ElementPtr& owner, QTabBar* bar, int index)
      : Part(owner, Role::Tab), bar_(bar), index_(index), count_(bar->count()) {
    layer = 0;
  }

  bool exists() const override { return Part::exists() && bar_ && bar_->count() == count_; }
  Identity identity() const override { return {object(), Role::Tab, index_}; }
  void addChildren(Elements& children, bool hiddenToo) override {
    const auto* tabs = qobject_cast<QTabWidget*>(object());
    for (QWidget* child : {bar()->tabButton(index_, QTabBar::LeftSide), bar()->tabButton(index_, QTabBar::RightSide),
                           tabs ? tabs->widget(index_) : nullptr}) {
      if (child && (hiddenToo || child->isVisible())) children.push_back(adaptWidget(child));
    }
  }
  // With its bar hidden, only the current one shows, as a page.
  bool showsInParent() const override {
    return bar()->isTabVisible(index_) && (!bar()->isHidden() || bar()->currentIndex() == index_);
  }
  QString title() const override { return withoutMnemonic(bar()->tabText(index_)); }
  QString accessibleName() const override { return bar()->accessibleTabName(index_); }
  QString tooltip() const override { return plainText(bar()->tabToolTip(index_)); }
  QString id() const override {
    const auto* tabs = qobject_cast<QTabWidget*>(object());
    return tabs && tabs->widget(index_) ? tabs->widget(index_)->objectName() : QString();
  }
  std::optional<bool> state(State state) const override {
    if (state == State::Selected) return bar()->currentIndex() == index_;
    if (state == State::Focused) return bar()->hasFocus() && bar()->currentIndex() == index_;
    return state == State::Enabled ? std::optional(bar()->isEnabled() && bar()->isTabEnabled(index_)) : std::nullopt;
  }
  QRect rect() const override { return Widget::onScreen(bar(), bar()->tabRect(index_)); }
  QRect area(Aim aim) const override {
    if (!bar()->isVisible()) return {};
    if (aim != Aim::CloseButton) return Widget::clipped(bar(), bar()->tabRect(index_));
    const QWidget* button = closeButton();
    return button ? Widget::clipped(button, button->rect()) : QRect();
  }
  Hit hitAt(QPoint point) const override {
    const Hit hit = Widget(bar()).hitAt(point);
    return hit.kind == Hit::Child && hit.taker->inherits("QToolButton") && hit.taker != closeButton()
               ? Hit{Hit::Other, hit.taker}
               : hit;
  }
  bool reveal(Aim /*aim*/) override {
    bool changed = Widget::bringIntoView(bar(), bar()->tabRect(index_));
    for (int clicks = 0; clicks < count_ && scrollTowardsTab(); ++clicks) changed = true;
    return changed;
  }
  void click() override { bar()->setCurrentIndex(index_); }
  void doubleClick() override { Q_EMIT bar()->tabBarDoubleClicked(index_); }
  void openContextMenu() override { Widget(bar()).sendContextMenu(rect().center()); }

 private:
  QTabBar* bar() const {
    if (!exists()) throwGone();
    return bar_;
  }

  QWidget* closeButton() const {
    for (QWidget* button :
         {bar()->tabButton(index_, QTabBar::RightSide), bar()->tabButton(index_, QTabBar::LeftSide)}) {
      if (qobject_cast<QAbstractButton*>(button) && button->isVisible()) return button;
    }
    return nullptr;
  }

  bool scrollTowardsTab() {
    auto* back = bar()->findChild<QToolButton*>("ScrollLeftButton");
    auto* forth = bar()->findChild<QToolButton*>("ScrollRightButton");
    if (!back || !forth || !forth->isVisible()) return false;
    const QRect tab = bar()->tabRect(index_);
    const QRect arrows = back->geometry() | forth->geometry();
    if (bar()->rect().contains(tab) && !arrows.intersects(tab)) return false;
    const bool isBefore = tab.top() < 0 || (bar()->isRightToLeft() ? tab.right() > bar()->width() : tab.left() < 0);
    (isBefore ? back : forth)->click();
    return bar()->tabRect(index_) != tab;
  }

  QPointer<QTabBar> bar_;
  int index_;
  int count_;
};

// A QToolBox's page, with its button for a handle.
class ToolBoxTab : public WidgetOf<QAbstractButton> {
 public:
  ToolBoxTab(QAbstractButton* button, int index) : WidgetOf(button, Role::Tab), index_(index) {}

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    QWidget* page = box()->widget(index_);
    while (page && page->parentWidget() != box()) page = page->parentWidget();
    if (page) children.push_back(adaptWidget(page));
  }
  QString title() const override { return withoutMnemonic(self()->text()); }
  std::optional<bool> state(State state) const override {
    return state == State::Selected ? box()->currentIndex() == index_ : Widget::state(state);
  }
  void click() override { self()->click(); }

 private:
  QToolBox* box() const { return static_cast<QToolBox*>(self()->parentWidget()); }

  int index_;
};

template <class Class>
class TabsOf : public WidgetOf<Class>, public HasText, public HasRows {
 public:
  using WidgetOf<Class>::self;

  explicit TabsOf(Class* tabs) : WidgetOf<Class>(tabs, Role::Tabs) {}

  void addChildren(Elements& children, bool /*hiddenToo*/) override {
    children = tabs();
    if constexpr (std::is_same_v<Class, QTabWidget>) {
      for (QWidget* corner : {self()->cornerWidget(Qt::TopLeftCorner), self()->cornerWidget(Qt::TopRightCorner)}) {
        if (corner) children.push_back(adaptWidget(corner));
      }
    }
  }
  // `Select` asks for an item.
  void findParts(const Query& query, Elements& found) override {
    if (!query.direct || query.role != Role::Item || query.path.size() != 1) return;
    for (const ElementPtr& tab : tabs()) {
      tab->parent = this->shared_from_this();
      tab->layer = this->layer;
      if (tab->showsInParent() && query.path.first().matchesText(tab->title())) found.push_back(tab);
    }
  }
  QString text() const override {
    if constexpr (std::is_same_v<Class, QToolBox>) {
      return withoutMnemonic(self()->itemText(self()->currentIndex()));
    } else {
      return withoutMnemonic(self()->tabText(self()->currentIndex()));
    }
  }
  QList<Entry> entries() override {
    QList<Entry> all;
    for (const ElementPtr& tab : tabs()) {
      if (tab->showsInParent()) all.append({tab->title(), tab->isIn(State::Selected)});
    }
    return all;
  }

 private:
  Elements tabs() {
    Elements all;
    if constexpr (std::is_same_v<Class, QToolBox>) {
      for (int i = 0; i < self()->layout()->count(); ++i) {
        auto* button = qobject_cast<QAbstractButton*>(self()->layout()->itemAt(i)->widget());
        if (button) all.push_back(std::make_shared<ToolBoxTab>(button, static_cast<int>(all.size())));
      }
    } else {
      QTabBar* bar = nullptr;
      if constexpr (std::is_same_v<Class, QTabBar>)
        bar = self();
      else
        bar = self()->tabBar();
      for (int i = 0; i < bar->count(); ++i) all.push_back(std::make_shared<Tab>(this->shared_from_this(), bar, i));
    }
    return all;
  }
};

}  // namespace

void addContainerAdapters(Adapters& adapters) {
  addAdapter<DialogOf<QDialog>>(adapters);
  addAdapter<FileDialog>(adapters);
  addAdapter<GroupBox>(adapters);
  addAdapter<Dock>(adapters);
  addAdapter<SubWindow>(adapters);
  addAdapter<SplashScreen>(adapters);
  addAdapter<StatusBar>(adapters);
  addAdapter<TabsOf<QTabWidget>>(adapters);
  addAdapter<TabsOf<QTabBar>>(adapters);
  addAdapter<TabsOf<QToolBox>>(adapters);
}

}  // namespace uit::probe::widgets
