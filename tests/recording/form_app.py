"""A window with one of each thing that the recorder has a sentence for."""

import os
import sys

from PyQt6 import QtWidgets as W

app = W.QApplication(sys.argv)
window = W.QWidget(windowTitle="Form")
form = W.QFormLayout(window)
password = W.QLineEdit(echoMode=W.QLineEdit.EchoMode.Password)
size = W.QComboBox()
size.addItems(["Small", "Large"])
clicks, chosen, length = W.QLabel("0"), W.QLabel("none"), W.QLabel("0")
password.textChanged.connect(lambda text: length.setText(str(len(text))))
todo, done = W.QListWidget(), W.QListWidget()
todo.addItems(["Wash", "Cook"])
for each in (todo, done):
    each.setDragDropMode(W.QListWidget.DragDropMode.DragDrop)
rows = {"User": W.QLineEdit(), "Pass phrase": password, "Length": length, "Size": size, "Copies": W.QSpinBox()}
for label, widget in {**rows, "Clicks": clicks, "Chosen": chosen, "To do": todo, "Done": done}.items():
    form.addRow(label + ":", widget)
form.addRow(W.QCheckBox("Urgent"))
form.addRow(W.QPushButton("Count", clicked=lambda: clicks.setText(str(int(clicks.text()) + 1))))
form.addRow(W.QPushButton("Ask", clicked=lambda: W.QMessageBox.question(window, "Sure?", "Sure?")))
form.addRow(
    W.QPushButton("Save", clicked=lambda: chosen.setText(os.path.basename(W.QFileDialog.getSaveFileName(window)[0])))
)
form.addRow(W.QPushButton("Crash", pressed=os.abort))
window.show()
app.exec()
