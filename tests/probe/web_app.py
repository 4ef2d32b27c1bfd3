"""Shows a web page: `web_app.py widgets`, `quick`, or `frame` for one with a frame from another origin."""

import sys
from pathlib import Path

from PyQt6.QtCore import QUrl
from PyQt6.QtWebEngineWidgets import QWebEngineView
from PyQt6.QtWidgets import QApplication, QLineEdit, QVBoxLayout, QWidget

PAGE = QUrl.fromLocalFile(str(Path(__file__).with_name("web_page.html")))
SCENE = f"""
import QtQuick
import QtWebEngine
Window {{ visible: true; width: 600; height: 400; WebEngineView {{ anchors.fill: parent; url: "{PAGE.toString()}" }} }}
"""

if sys.argv[1] == "quick":
    from PyQt6.QtQml import QQmlApplicationEngine

    app = QApplication(sys.argv)
    shown = QQmlApplicationEngine()
    shown.loadData(SCENE.encode())
else:
    app = QApplication(sys.argv)
    shown = QWidget()
    view = QWebEngineView()
    if sys.argv[1] == "frame":
        view.setHtml('<p>Outside</p><iframe sandbox srcdoc="<p>Payment failed</p>"></iframe>')
    else:
        view.setZoomFactor(1.25)
        view.load(PAGE)
    column = QVBoxLayout(shown)
    column.addWidget(QLineEdit(placeholderText="Address"))
    column.addWidget(view)
    del view, column
    shown.resize(600, 400)
    shown.show()
app.exec()
del shown
