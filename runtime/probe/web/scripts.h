// What differs between a QWebEngineView and a WebEngineView.
#pragma once

#include <QObject>
#include <functional>

namespace uit::probe::web {

// The page's own scripts see nothing of it, and it runs even where they are turned off. The answer is empty if it
// fails.
void runScript(QObject* view, const QString& program, const std::function<void(const QString&)>& takeAnswer);
bool isLoading(QObject* view);

}  // namespace uit::probe::web
