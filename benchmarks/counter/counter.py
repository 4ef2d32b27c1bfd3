"""The window of counter.h in PyQt. As a program it shows that window; with --quit it then ends at once."""

import sys

from PyQt6.QtCore import QTimer
from PyQt6.QtWidgets import QApplication, QLabel, QPushButton, QVBoxLayout, QWidget


class Counter(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.button = QPushButton("Add")
        self.label = QLabel("0")
        column = QVBoxLayout(self)
        column.addWidget(self.button)
        column.addWidget(self.label)
        self.button.clicked.connect(lambda: self.label.setNum(int(self.label.text()) + 1))


if __name__ == "__main__":
    application = QApplication(sys.argv)
    counter = Counter()
    counter.show()
    if "--quit" in sys.argv:
        QTimer.singleShot(0, application.quit)
    sys.exit(application.exec())
