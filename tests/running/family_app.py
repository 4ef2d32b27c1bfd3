"""An app that starts other programs, and itself again. Its arguments are its name, its generation and how it starts."""

import os
import sys

from PyQt6 import sip
from PyQt6.QtCore import QCoreApplication, QLibraryInfo, QProcess
from PyQt6.QtGui import QGuiApplication
from PyQt6.QtWidgets import QApplication, QLabel, QPushButton, QVBoxLayout, QWidget

ONCE_MORE = 42


def command(name, generation=1):
    return [sys.executable, __file__, name, str(generation)]


def show(name, generation):
    app = QApplication(sys.argv)
    app.setApplicationName(name)
    status = QLabel(f"{name} {generation}")
    again = command(name, generation + 1)

    def detach(words, then=lambda: None):
        QProcess.startDetached(words[0], words[1:])
        then()

    def start_child():
        words = command("child")
        QProcess(status, finished=lambda: status.setText("child ended")).start(words[0], words[1:])

    deeds = {
        "Mark": lambda: status.setText(f"{name} marked"),
        "Detach": lambda: detach(again, app.quit),
        "Exec": lambda: os.execv(again[0], again),
        "Once more": lambda: app.exit(ONCE_MORE),
        "Child": start_child,
        "Hand over": lambda: detach(command("child"), app.quit),
        "Leave": app.quit,
        "Abort": os.abort,
    }
    window = QWidget()
    layout = QVBoxLayout(window)
    layout.addWidget(status)
    for text, deed in deeds.items():
        layout.addWidget(QPushButton(text, clicked=deed))
    window.show()
    code = app.exec()
    sip.delete(window)
    sip.delete(app)
    return code


def main(name="first", generation="1", start=""):
    qts_plugins = QLibraryInfo.path(QLibraryInfo.LibraryPath.PluginsPath)
    if start == "trial":
        sip.delete(QGuiApplication(sys.argv))
    elif start == "variable":
        os.environ["QT_PLUGIN_PATH"] = qts_plugins
    elif start == "paths":
        QCoreApplication.setLibraryPaths([qts_plugins])
    generation = int(generation)
    while show(name, generation) == ONCE_MORE:
        generation += 1


main(*sys.argv[1:])
