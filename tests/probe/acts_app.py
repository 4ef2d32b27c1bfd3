"""Small apps in which an act could land on the wrong thing, or be refused in plain view: `acts_app.py NAME`."""

import sys
import time

from PyQt6 import QtWidgets as W
from PyQt6.QtCore import QEvent, QEventLoop, QRect, Qt, QUrl
from PyQt6.QtGui import QPainter, QPixmap, QStandardItem, QStandardItemModel

app = W.QApplication(sys.argv)
window = W.QMainWindow()
window.setCentralWidget(W.QWidget())
form = W.QFormLayout(window.centralWidget())
said = W.QLabel("-", objectName="said")
kept = []


def add(widget, *label):
    form.addRow(*label, widget)
    return widget


def year_table():
    model = QStandardItemModel(window)
    model.setHorizontalHeaderLabels(["Name", *(f"M{month}" for month in range(1, 13))])
    model.appendRow([QStandardItem("Elm"), *(QStandardItem(str(month)) for month in range(1, 13))])
    table = add(W.QTableView(accessibleName="Trees", horizontalScrollMode=W.QTableView.ScrollMode.ScrollPerPixel))
    table.setFixedSize(480, 160)
    return show_model(table, model)


def show_model(view, model):
    view.setModel(model)
    view.verticalHeader().hide()
    view.clicked.connect(lambda index: said.setText(f"cell {index.column()}"))
    view.horizontalHeader().sectionClicked.connect(lambda column: said.setText(f"header {column}"))
    return view


def frozen_column():
    table = year_table()
    frozen = show_model(W.QTableView(table, frameShape=W.QFrame.Shape.NoFrame), table.model())
    for column in range(1, 13):
        frozen.hideColumn(column)
    frozen.setGeometry(1, 1, 100, 120)


def button_over_a_table():
    W.QPushButton("Discard", year_table(), clicked=lambda: said.setText("discarded")).setGeometry(0, 0, 480, 160)


def button_in_the_viewport():
    W.QPushButton("Discard", year_table().viewport(), clicked=lambda: said.setText("discarded")).resize(480, 160)


def watermark_in_the_viewport():
    W.QLabel("Draft", year_table().viewport()).resize(480, 160)


def hidden_columns():
    table = year_table()
    table.setHorizontalScrollMode(W.QTableView.ScrollMode.ScrollPerItem)
    table.setFixedWidth(250)
    table.hideColumn(1)
    table.hideColumn(2)


def quick_source():
    with open("scene.qml", "w") as file:
        file.write('import QtQuick.Controls\nPane { width: 200; height: 60; TextField { placeholderText: "Name" } }')
    return QUrl.fromLocalFile("scene.qml")


def window_container():
    from PyQt6.QtQuick import QQuickView

    add(W.QLineEdit(), "Search")
    for title in ("Home", "Work"):
        container = W.QWidget.createWindowContainer(QQuickView(quick_source()))
        container.setMinimumSize(200, 60)
        W.QVBoxLayout(add(W.QGroupBox(title))).addWidget(container)


def button_over_a_scene():
    from PyQt6.QtQuickWidgets import QQuickWidget

    add(QQuickWidget(source=quick_source()))
    W.QPushButton("Discard", window).resize(400, 400)


def field_that_hands_the_focus_back():
    class Restless(W.QLineEdit):
        def focusInEvent(self, event):
            first.setFocus()

    first = add(W.QLineEdit(), "Age")
    add(Restless(), "Name")


def excluded_input():
    def work(rounds):
        state.setText("working")
        for _ in range(rounds):
            app.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)
            time.sleep(0.01)  # This is the app's work.
        state.setText("done")

    state = add(W.QLabel("idle"))
    report = lambda: said.setText(state.text())
    add(W.QPushButton("Work", clicked=lambda: work(50)))
    add(W.QPushButton("Work on press", pressed=lambda: work(50), released=report))
    add(W.QPushButton("Work for ever", clicked=lambda: work(10**6)))
    add(W.QPushButton("Report", clicked=report, shortcut="F5"))


class BoxOnTheRight(W.QStyledItemDelegate):
    def box(self, option):
        return QRect(option.rect.right() - 24, option.rect.center().y() - 7, 14, 14)

    def paint(self, painter, option, index):
        painter.drawText(option.rect, Qt.AlignmentFlag.AlignVCenter, "Finished")
        box = W.QStyleOptionButton()
        box.rect = self.box(option)
        app.style().drawPrimitive(W.QStyle.PrimitiveElement.PE_IndicatorCheckBox, box, painter)

    def editorEvent(self, event, model, option, index):
        if event.type() == QEvent.Type.MouseButtonRelease and self.box(option).contains(event.position().toPoint()):
            return model.setData(index, 2, Qt.ItemDataRole.CheckStateRole)
        return False


class EditedWith(W.QStyledItemDelegate):
    def __init__(self, editor):
        super().__init__(window)
        self.editor = editor

    def createEditor(self, parent, option, index):
        return self.editor(parent)


def cell_editors():
    table = add(W.QTableWidget(1, 5))
    table.setFixedWidth(600)
    table.setHorizontalHeaderLabels(["Drawn", "Opened", "Open", "Note", "Count"])
    for column, value in enumerate([None, False, False, "old", 3]):
        table.setItem(0, column, W.QTableWidgetItem())
        table.item(0, column).setData(Qt.ItemDataRole.EditRole, value)
    table.item(0, 0).setCheckState(Qt.CheckState.Unchecked)
    for column, delegate in enumerate([BoxOnTheRight(window), *map(EditedWith, (W.QCheckBox, W.QCheckBox, W.QPlainTextEdit))]):
        table.setItemDelegateForColumn(column, delegate)
    table.openPersistentEditor(table.item(0, 2))
    table.itemChanged.connect(lambda item: said.setText(f"{item.column()}: {item.data(Qt.ItemDataRole.EditRole)!r}"))


def suggestions():
    popup = W.QFrame(window, Qt.WindowType.ToolTip)
    files = W.QListWidget(itemClicked=lambda item: (said.setText(item.text()), popup.hide()))
    files.addItems(["main.cpp", "menu.cpp"])
    W.QVBoxLayout(popup).addWidget(files)
    add(W.QLineEdit(textEdited=lambda: popup.show()), "Locate")


def splash_screen():
    kept.append(W.QSplashScreen(QPixmap(200, 80)))
    kept[0].showMessage("Loading plugins")
    kept[0].show()


def docks():
    window.resize(600, 400)
    dock = W.QDockWidget("Layers")
    dock.setWidget(W.QListWidget())
    window.addDockWidget(Qt.DockWidgetArea.LeftDockWidgetArea, dock)
    dock.topLevelChanged.connect(lambda: said.setText("moved"))
    fixed = W.QDockWidget("Fixed", features=W.QDockWidget.DockWidgetFeature.NoDockWidgetFeatures)
    window.addDockWidget(Qt.DockWidgetArea.RightDockWidgetArea, fixed)


def handles():
    area = add(W.QMdiArea())
    area.setFixedSize(500, 300)
    area.addSubWindow(W.QTextEdit(windowTitle="Notes")).setGeometry(0, 0, 220, 120)
    add(W.QSlider(Qt.Orientation.Horizontal, maximum=100), "Volume")


def widgets_in_a_menu():
    menu = window.menuBar().addMenu("View")
    menu.addAction("An item that makes the menu much wider than its boxes")
    for text, widget in (("", W.QCheckBox("Grid")), ("Rulers", W.QCheckBox("Rulers")), ("", W.QPushButton("Reset"))):
        action = W.QWidgetAction(menu)
        action.setText(text)
        action.setDefaultWidget(widget)
        menu.addAction(action)
        widget.clicked.connect(lambda _, widget=widget: said.setText(widget.text()))


class Canvas(W.QWidget):
    pass


class Terminal(W.QWidget):
    line = ""

    def paintEvent(self, event):
        QPainter(self).drawText(4, 20, self.line)

    def keyPressEvent(self, event):
        self.line += event.text()
        said.setText(self.line)
        self.update()
        super().keyPressEvent(event)


def painted_widgets():
    for kind in (Canvas, Terminal):
        add(kind(objectName=kind.__name__, minimumHeight=40, focusPolicy=Qt.FocusPolicy.ClickFocus))


globals()[sys.argv[1]]()
add(said)
window.show()
app.exec()
