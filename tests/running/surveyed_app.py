"""A tidy window with menus and a dialog. With an argument, it has one flaw of each kind that the audit finds."""

import sys

from PyQt6 import QtWidgets as W

app = W.QApplication(sys.argv)
window = W.QMainWindow(windowTitle="Oven")
window.setCentralWidget(page := W.QWidget())
window.setFixedSize(500, 360)


def put(widget, x, y, width=120):
    widget.setParent(page)
    widget.setGeometry(x, y, width, 30)
    return widget


put(W.QPushButton("&Bake"), 10, 10)
put(W.QPushButton("Grill"), 140, 10)
put(W.QPushButton("Timer", clicked=lambda: W.QMessageBox.question(window, "Timer", "Start it?")), 270, 10)
notes = put(W.QLineEdit(placeholderText="Notes", clearButtonEnabled=True), 10, 50, 300)
put(W.QToolButton(text="?"), 275, 50, 30)
put(W.QCheckBox("&Broil", enabled=False), 10, 90)
files = window.menuBar().addMenu("&File")
files.addAction("&Reload").setShortcut("Ctrl+R")
files.addAction("Export")
files.addAction("Withdrawn").setVisible(False)
window.menuBar().addMenu("Tools").addAction("Options")
if sys.argv[1:]:
    window.setFixedSize(2400, 360)
    put(W.QLabel("Far too long for its place"), 10, 130, 60)
    put(W.QPushButton("Undo"), 10, 170)
    put(W.QPushButton("Redo"), 60, 175)
    put(W.QPushButton(objectName="blank"), 10, 220, 30)
    put(W.QPushButton("&Fan"), 140, 220)
    put(W.QPushButton("Finish"), 2200, 10)
    files.addAction("&Rename").setShortcut("Ctrl+R")
window.show()
app.exec()
