#include "runtime/probe/web/scripts.h"

#include <QLibrary>
#include <QQmlEngine>
#include <QWebEnginePage>

namespace uit::probe::web {
namespace {

// Far from those that apps number from QWebEngineScript::UserWorld.
constexpr quint32 scriptWorld = 211;

// Linking the view's library would load Qt Widgets into a Qt Quick app.
QWebEnginePage* pageOf(QObject* view) {
  static const auto page = reinterpret_cast<QWebEnginePage* (*)(QObject*)>(
      QLibrary::resolve("Qt6WebEngineWidgets", 6, "_ZNK14QWebEngineView4pageEv"));
  return page ? page(view) : nullptr;
}

// A WebEngineView answers only to a JavaScript function, which hands the answer on as an object's name.
void runInQuickView(QObject* view, const QString& program, const std::function<void(const QString&)>& takeAnswer) {
  QQmlEngine* engine = qmlEngine(view);
  if (!engine) return takeAnswer({});
  auto* mailbox = new QObject(engine);
  QObject::connect(mailbox, &QObject::objectNameChanged, mailbox, [=](const QString& answer) {
    takeAnswer(answer);
    mailbox->deleteLater();
  });
  const QJSValue callback = engine->evaluate("(mailbox => answer => { mailbox.objectName = String(answer) })")
                                .call({engine->newQObject(mailbox)});
  QMetaObject::invokeMethod(view, "runJavaScript", Q_ARG(QString, program), Q_ARG(quint32, scriptWorld),
                            Q_ARG(QJSValue, callback));
}

}  // namespace

void runScript(QObject* view, const QString& program, const std::function<void(const QString&)>& takeAnswer) {
  if (!view->isWidgetType()) return runInQuickView(view, program, takeAnswer);
  if (!pageOf(view)) return takeAnswer({});
  pageOf(view)->runJavaScript(program, scriptWorld, [=](const QVariant& answer) { takeAnswer(answer.toString()); });
}

bool isLoading(QObject* view) {
  const QObject* page = view->isWidgetType() ? pageOf(view) : view;
  return page && page->property("loading").toBool();
}

}  // namespace uit::probe::web
