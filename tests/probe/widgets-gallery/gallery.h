// An ordinary Qt Widgets app with one page for each family of widgets: `widgets-gallery PAGE`.
#pragma once

#include <QBoxLayout>
#include <QMainWindow>
#include <QPushButton>
#include <functional>

struct Page {
  template <class Widget, class... Arguments>
  Widget* add(Arguments... arguments) {
    auto* widget = new Widget(arguments...);
    layout->addWidget(widget);
    return widget;
  }
  QPushButton* button(const QString& text, const std::function<void()>& clicked);
  // A line of widgets.
  Page row();

  QMainWindow* window;
  QBoxLayout* layout;
};

// Shows in the label "Last" what has just happened.
void report(const QString& text);
inline auto reporting(const QString& text) {
  return [text] { report(text); };
}

void buttonsPage(Page& page);
void namesPage(Page& page);
void fieldsPage(Page& page);
void inputPage(Page& page);
void waitingPage(Page& page);
void menusPage(Page& page);
void dialogsPage(Page& page);
void containersPage(Page& page);
void viewsPage(Page& page);
void dragPage(Page& page);
void customPage(Page& page);
void objectsPage(Page& page);
void touchPage(Page& page);
void desktopPage(Page& page);
