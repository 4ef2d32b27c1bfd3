"""A button whose work is interrupted by notices. Each click on it adds an x to the file `clicks`."""

import sys
from pathlib import Path

from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication, QLabel, QMessageBox, QPushButton, QVBoxLayout, QWidget


def build():
    with Path("clicks").open("a", encoding="utf-8") as clicks:
        clicks.write("x")
    QTimer.singleShot(150, finish)


def finish():
    QMessageBox.information(window, "Update", "A new version is out")
    layout.addWidget(QLabel("Built", objectName="result"))
    layout.addWidget(QPushButton("Deploy", clicked=lambda: layout.addWidget(QLabel("Deployed"))))


app = QApplication(sys.argv)
window = QWidget()
layout = QVBoxLayout(window)
layout.addWidget(QPushButton("Build", clicked=build))
window.show()
QTimer.singleShot(0, lambda: QMessageBox.information(window, "Tip", "Save often"))
sys.exit(app.exec())
