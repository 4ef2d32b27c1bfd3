"""A code editor that indents new lines and closes brackets. Its first argument is the text that it starts with."""

import sys

from PyQt6.QtGui import QTextCursor
from PyQt6.QtWidgets import QApplication, QLabel, QPlainTextEdit, QPushButton, QVBoxLayout, QWidget


class Editor(QPlainTextEdit):
    def keyPressEvent(self, event):
        line = self.textCursor().block().text()
        super().keyPressEvent(event)
        if event.text() == "\r":
            self.insertPlainText(line[: len(line) - len(line.lstrip())] + "  " * line.endswith(":"))
        if event.text() == "(":
            self.insertPlainText(")")
            self.moveCursor(QTextCursor.MoveOperation.Left)


app = QApplication(sys.argv)
window = QWidget()
editor = Editor(sys.argv[1].replace("|", "\n"), accessibleName="Code")
state = QLabel("Now", objectName="state")
editor.textChanged.connect(lambda: state.setText(f"Now {editor.toPlainText()}.".replace("\n", "|")))
shout = QPushButton("Shout", clicked=lambda: editor.insertPlainText(editor.textCursor().selectedText().upper()))
layout = QVBoxLayout(window)
for widget in shout, editor, state:
    layout.addWidget(widget)
window.resize(500, 300)
window.show()
sys.exit(app.exec())
