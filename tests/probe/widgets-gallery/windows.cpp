#include <QDialogButtonBox>
#include <QDockWidget>
#include <QFileDialog>
#include <QInputDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMdiArea>
#include <QMdiSubWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QScrollArea>
#include <QShortcut>
#include <QStatusBar>
#include <QTabWidget>
#include <QToolBar>
#include <QToolBox>
#include <QToolButton>
#include <QWizard>

#include "tests/probe/widgets-gallery/gallery.h"

namespace {

QAction* addReporter(QWidget* menu, const QString& text) {
  return menu->addAction(text, [text] { report(text); });
}

QMenu* menuOf(QWidget* owner, const QStringList& texts) {
  auto* menu = new QMenu(owner);
  for (const QString& text : texts) addReporter(menu, text);
  return menu;
}

void addMenuBar(QMainWindow* window) {
  QMenu* file = window->menuBar()->addMenu("&File");
  addReporter(file, "Open…")->setShortcut(QKeySequence("Ctrl+O"));
  addReporter(file, "Print")->setEnabled(false);
  file->addSeparator();
  QMenu* recent = file->addMenu("&Recent");
  QObject::connect(recent, &QMenu::aboutToShow, [=] {
    recent->clear();
    addReporter(recent, "a.txt");
    addReporter(recent->addMenu("Older"), "z.txt");
  });
  QMenu* view = window->menuBar()->addMenu("&View");
  view->addAction("Ruler")->setCheckable(true);
}

QPushButton* reporter(const QString& text, const QString& where) {
  auto* button = new QPushButton(text);
  QObject::connect(button, &QPushButton::clicked, reporting(where));
  return button;
}

}  // namespace

void menusPage(Page& page) {
  addMenuBar(page.window);
  QToolBar* tools = page.window->addToolBar("Tools");
  addReporter(tools, "Cut")->setObjectName("cutAction");
  page.window->statusBar()->showMessage("Ready");
  page.add<QPushButton>("Export")->setMenu(menuOf(page.window, {"PDF", "PNG"}));
  for (const auto mode : {QToolButton::DelayedPopup, QToolButton::MenuButtonPopup, QToolButton::InstantPopup}) {
    auto* tool = page.add<QToolButton>();
    tool->setText("Tool " + QString::number(mode));
    tool->setPopupMode(mode);
    tool->setMenu(menuOf(tool, {"Mode " + QString::number(mode)}));
    QObject::connect(tool, &QToolButton::clicked, reporting("tool clicked"));
  }
  page.add<QLineEdit>("words")->setAccessibleName("Default policy");
  auto* byActions = page.add<QLabel>("Actions policy");
  byActions->setContextMenuPolicy(Qt::ActionsContextMenu);
  addReporter(byActions, "From actions");
  auto* custom = page.add<QLabel>("Custom policy");
  custom->setContextMenuPolicy(Qt::CustomContextMenu);
  QObject::connect(custom, &QWidget::customContextMenuRequested, [] {
    QMenu menu;
    menu.addAction("From exec");
    const QAction* chosen = menu.exec(QCursor::pos());
    report(chosen ? chosen->text() : "dismissed");
  });
  QStringList many;
  for (int i = 1; i <= 150; ++i) many.append("Entry " + QString::number(i));
  QMenu* tall = menuOf(page.window, many);
  tall->setStyleSheet("QMenu { menu-scrollable: 1; }");
  page.add<QPushButton>("Tall")->setMenu(tall);
}

void dialogsPage(Page& page) {
  QMainWindow* window = page.window;
  page.add<QLineEdit>()->setPlaceholderText("Main field");
  QObject::connect(new QShortcut(QKeySequence("Ctrl+G"), window), &QShortcut::activated, reporting("shortcut"));
  page.button("Close", reporting("the main window's"));
  page.button("Nest", [=] {
    QDialog outer(window);
    outer.setWindowTitle("Outer");
    Page inside{window, new QVBoxLayout(&outer)};
    inside.button("Ask", [&] { report(QInputDialog::getText(&outer, "Inner", "Word:")); });
    inside.button("Close", [&] { outer.accept(); });
    outer.exec();
  });
  page.button("Confirm",
              [=] { report(QMessageBox::question(window, "Sure?", "Delete it?") == QMessageBox::Yes ? "yes" : "no"); });
  page.button("Modeless", [=] {
    auto* dialog = new QDialog(window);
    dialog->setWindowTitle("Palette");
    Page{window, new QVBoxLayout(dialog)}.button("Dispose", [=] { dialog->deleteLater(); });
    dialog->show();
  });
  const auto reportFile = [](const QString& path) {
    report(path.isEmpty() ? "no file" : QDir().relativeFilePath(path));
  };
  page.button("Open", [=] { reportFile(QFileDialog::getOpenFileName(window, "Open a file", "/usr")); });
  page.button("Open several", [=] { reportFile(QFileDialog::getOpenFileNames(window).value(0)); });
  page.button("Save", [=] { reportFile(QFileDialog::getSaveFileName(window)); });
  page.button("Folder", [=] { reportFile(QFileDialog::getExistingDirectory(window)); });
  page.button("Wizard", [=] {
    QWizard wizard(window);
    for (const QString& title : QStringList{"Start", "End"})
      wizard.page(wizard.addPage(new QWizardPage))->setTitle(title);
    report(wizard.exec() == QDialog::Accepted ? "finished" : "cancelled");
  });
  page.add<QDialog>()->setWindowFlags(Qt::Widget);
}

void containersPage(Page& page) {
  Page top = page.row();
  auto* tabs = top.add<QTabWidget>();
  tabs->setAccessibleName("Documents");
  tabs->setTabsClosable(true);
  for (int i = 1; i <= 12; ++i)
    tabs->addTab(reporter("Apply", "tab " + QString::number(i)), "&Page " + QString::number(i));
  tabs->setTabToolTip(0, "The first");
  QObject::connect(tabs, &QTabWidget::tabCloseRequested, [=](int index) { delete tabs->widget(index); });
  auto* box = top.add<QToolBox>();
  box->setAccessibleName("Drawers");
  for (const QString& name : QStringList{"Pens", "Inks"}) box->addItem(reporter("Take", name), name);

  Page bottom = page.row();
  auto* scroller = bottom.add<QScrollArea>();
  scroller->setObjectName("scroller");
  auto* content = new QWidget;
  Page inside{page.window, new QVBoxLayout(content)};
  for (int i = 1; i <= 60; ++i)
    inside.button("Button " + QString::number(i), reporting("button " + QString::number(i)));
  scroller->setWidget(content);
  auto* documents = bottom.add<QMdiArea>();
  for (const QString& name : QStringList{"Under", "Over"}) {
    QMdiSubWindow* document = documents->addSubWindow(reporter("Sign", name));
    document->setWindowTitle(name);
    document->setGeometry(0, 0, 180, 120);
  }

  QList<QDockWidget*> docks;
  for (const QString& name : QStringList{"Layers", "History"}) {
    docks.append(new QDockWidget(name));
    docks.last()->setWidget(reporter("Purge", name));
    page.window->addDockWidget(Qt::RightDockWidgetArea, docks.last());
  }
  page.window->tabifyDockWidget(docks[0], docks[1]);
}
