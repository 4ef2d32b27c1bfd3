from counter import Counter
from PyQt6.QtCore import Qt


def test_click(qtbot):
    counter = Counter()
    qtbot.addWidget(counter)
    counter.show()
    qtbot.mouseClick(counter.button, Qt.MouseButton.LeftButton)
    assert counter.label.text() == "1"
