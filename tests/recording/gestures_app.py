"""Controls whose gestures are more than a click or a value. The label `state` says what has become of them."""

import sys

from PyQt6 import QtWidgets as W
from PyQt6.QtCore import QDate, QTimer
from PyQt6.QtGui import QShortcut

app = W.QApplication(sys.argv)
window = W.QWidget(windowTitle="Gestures")
form = W.QFormLayout(window)
menus, chosen = W.QMenuBar(), []
form.setMenuBar(menus)
for menu, item in [("&File", "&Open"), ("&Edit", "&Zap")]:
    menus.addMenu(menu).addAction(item, lambda item=item: chosen.append(item))
notes, date, box = W.QTextEdit(maximumHeight=50), W.QDateEdit(QDate(2020, 3, 1), calendarPopup=True), W.QCheckBox("Some", tristate=True)
QShortcut("Ctrl+B", window, activated=lambda: notes.setFontWeight(700))
order = W.QListWidget(dragDropMode=W.QListWidget.DragDropMode.InternalMove, maximumHeight=90)
order.addItems(["a", "b", "c"])
table = W.QTableWidget(1, 3, maximumHeight=70)
table.setHorizontalHeaderLabels(["Item", "Qty", "Qty"])
table.setColumnWidth(2, 40)
table.verticalHeader().sectionClicked.connect(lambda row: chosen.append(f"row{row}"))
tabs = W.QTabBar(movable=True)
for title in ("One", "Two"):
    tabs.addTab(title)
state = W.QLabel(objectName="state", wordWrap=True)
for label, widget in {"Notes": notes, "Due": date, "": box, "Order": order, "Stock": table, " ": tabs, "  ": state}.items():
    form.addRow(label, widget)


def describe():
    rows = "".join(order.item(row).text() for row in range(order.count()))
    parts = ["Now", notes.toMarkdown().strip(), date.date().day(), box.checkState().name, rows, *map(table.columnWidth, range(3)), tabs.tabText(0), *chosen]
    state.setText(" ".join(map(str, parts)))


QTimer(window, interval=100, timeout=describe).start()
window.resize(420, 420)
window.show()
app.exec()
