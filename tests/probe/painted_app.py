"""Widgets that paint their own text, or that only a class, an icon or a neighbour tells apart: `painted_app.py NAME`."""

import sys
from pathlib import Path

from PyQt6 import QtWidgets as W
from PyQt6.QtCore import QPointF, QRect, QRectF, Qt
from PyQt6.QtGui import QColor, QIcon, QPainter, QPainterPath, QPainterPathStroker, QPixmap

app = W.QApplication(sys.argv)
window = W.QWidget()
column = W.QVBoxLayout(window)
said = W.QLabel(objectName="said")
PAINTED = Qt.ItemDataRole.UserRole


def add(widget):
    column.addWidget(widget)
    return widget


class Canvas(W.QWidget):
    def __init__(self, draw, **properties):
        super().__init__(minimumWidth=300, minimumHeight=120, **properties)
        self.draw = draw

    def paintEvent(self, event):
        self.draw(QPainter(self))

    def mousePressEvent(self, event):
        said.setText(f"{int(event.position().x()) // 100},{int(event.position().y()) // 40}")


def draw_bar(painter):
    for place, name in enumerate(["&Plan", "Re&view all", "Ship"]):
        for shadow in (1, 0):
            painter.drawText(QRect(100 * place + shadow, shadow, 100, 40), Qt.TextFlag.TextShowMnemonic, name)
    painter.drawText(0, 60, "Sum -12.50 in a_b.txt")
    painter.drawText(200, 60, "שלום עולם")
    painter.save()
    painter.translate(290, 118)
    painter.rotate(-90)
    painter.drawText(QRect(0, -14, 40, 20), Qt.TextFlag.TextShowMnemonic, "A&xis")
    painter.restore()
    painter.setPen(QColor(0, 0, 0, 0))
    painter.drawText(100, 100, "Clear")
    painter.setPen(QColor("black"))
    painter.setClipRect(0, 80, 40, 40)
    painter.drawText(0, 100, "Near, and then far")
    painter.drawText(100, 115, "Outside")


def bar():
    add(Canvas(draw_bar, objectName="bar"))
    card = add(Canvas(lambda painter: painter.drawText(4, 20, "Under a shadow"), objectName="card"))
    card.setGraphicsEffect(W.QGraphicsDropShadowEffect(card))
    add(W.QLineEdit("hunter2", echoMode=W.QLineEdit.EchoMode.Password))


class Liar(W.QPushButton):
    def paintEvent(self, event):
        QPainter(self).drawText(4, 20, "Cancel")


class Honest(W.QPushButton):
    pass


def subclasses():
    add(Liar("OK"))
    add(Honest("&Save all of the documents", maximumWidth=40))
    add(Honest("שלום (12) abc!", objectName="mixed"))


def covered_words():
    W.QPushButton("Lid", add(Canvas(lambda painter: painter.drawText(4, 20, "Below")))).setGeometry(0, 0, 100, 40)


class Painter(W.QStyledItemDelegate):
    def paint(self, painter, option, index):
        text = option.fontMetrics.elidedText(index.data(PAINTED) or "", Qt.TextElideMode.ElideRight, option.rect.width())
        painter.drawText(option.rect, Qt.AlignmentFlag.AlignVCenter, text)


def cells():
    long = "A remark that no column of this width can hold"
    rows = [("same", "1.44", "1.44"), ("more", "1.44", "€1.44 each"), ("unit", "5", "5kg"), ("digit", "1.44", "11.44"),
            ("sign", "1.44", "-1.44"), ("none", "70", ""), ("elided", long, long), ("only painted", "", long)]
    table = add(W.QTableWidget(len(rows), 2))
    table.setHorizontalHeaderLabels(["Case", "Value"])
    table.setItemDelegateForColumn(1, Painter(table))
    for row, (case, model, painted) in enumerate(rows):
        table.setItem(row, 0, W.QTableWidgetItem(case))
        table.setItem(row, 1, cell := W.QTableWidgetItem(model))
        cell.setData(PAINTED, painted)


def painted_list():
    view = add(W.QListWidget(currentRowChanged=said.setNum))
    view.setItemDelegate(Painter(view))
    for model, painted in [("Pen", "Ink"), ("Ink", "Pen"), *(("", f"Line {number}") for number in range(2, 200))]:
        W.QListWidgetItem(model, view).setData(PAINTED, painted)


def editors():
    for kind, name in (W.QPlainTextEdit, "plain"), (W.QTextEdit, "rich"):
        editor = add(kind(objectName=name, lineWrapMode=kind.LineWrapMode.NoWrap))
        editor.setPlainText("sum summary\n" + "filler\n" * 300 + "sum\n" + "filler\n" * 50 + "wide " * 100 + "end(sum)")
        editor.selectionChanged.connect(
            lambda cursor=editor.textCursor: said.setText(f"{cursor().selectedText()} {cursor().blockNumber() + 1}"))


def truncated():
    add(W.QLabel("Roomy"))
    add(W.QLabel("Narrow but long", maximumWidth=40))
    add(W.QLabel("Wrapped over more lines than there is room for", wordWrap=True, maximumWidth=90, maximumHeight=30))
    add(W.QPushButton("Fits"))
    add(W.QPushButton("Does not fit at all", maximumWidth=50))
    add(W.QLabel("Squashed", maximumHeight=0))
    add(W.QLabel("Faded")).setGraphicsEffect(W.QGraphicsOpacityEffect(window, opacity=0))
    tabs = add(W.QTabBar(elideMode=Qt.TextElideMode.ElideRight, usesScrollButtons=False, maximumWidth=160))
    tabs.addTab("A")
    tabs.addTab("A tab with a title that is too long")
    table = add(W.QTableWidget(0, 2))
    table.setHorizontalHeaderLabels(["Id", "A heading that is wider than its column"])


def icon_file(name):
    picture = QPixmap(16, 16)
    picture.fill(Qt.GlobalColor.red)
    picture.save(name)
    return QIcon(name)


class Gauge(W.QLineEdit):
    pass


class PressureGauge(Gauge):
    pass


def alike():
    Path("pen.svg").write_text('<svg xmlns="http://www.w3.org/2000/svg" width="16" height="16"/>')
    for name, icon in ("bin", icon_file("bin.png")), ("themed", QIcon.fromTheme("org.example.copy")), ("pen", QIcon("pen.svg")):
        add(W.QToolButton(icon=icon, clicked=lambda _, name=name: said.setText(name)))
    add(PressureGauge("3 bar"))
    add(W.QLineEdit("plain"))
    for room in "Hall", "Attic":
        card = W.QVBoxLayout(add(W.QFrame()))
        W.QHBoxLayout(heading := W.QWidget()).addWidget(W.QLabel(room))
        card.addWidget(heading)
        card.addWidget(W.QPushButton("Off", clicked=lambda _, room=room: said.setText(room)))
    add(W.QListWidget(currentTextChanged=said.setText)).addItems(["src/a.cpp *", "src/b.cpp", str(Path("c.txt").resolve())])
    window.setWindowTitle(f"Notes - {Path.cwd()}")


def panels():
    split = add(W.QSplitter())
    for label in W.QLabel("Files"), W.QPushButton("Run"):
        row = W.QHBoxLayout(panel := W.QWidget(minimumHeight=200))
        row.addWidget(label)
        split.addWidget(panel)
        row = W.QHBoxLayout(panel := W.QWidget(minimumHeight=200))
        row.addWidget(W.QLineEdit(placeholderText="Filter" if isinstance(label, W.QLabel) else ""))
        split.addWidget(panel)
    add(W.QLineEdit())


class Shape(W.QGraphicsObject):
    def __init__(self, name, path):
        super().__init__()
        self.name, self.path = name, path

    def boundingRect(self):
        return self.path.boundingRect()

    def shape(self):
        return self.path

    def paint(self, painter, option, widget):
        painter.drawPath(self.path)

    def mousePressEvent(self, event):
        said.setText(self.name)


class Pipe(Shape):
    pass


class Vat(Shape):
    def paint(self, painter, option, widget):
        painter.drawText(self.boundingRect(), Qt.AlignmentFlag.AlignCenter, self.name)


def scene():
    view = add(W.QGraphicsView(W.QGraphicsScene(window), minimumWidth=320, minimumHeight=220))
    bend = QPainterPath(QPointF(0, 0))
    bend.lineTo(250, 0)
    bend.lineTo(250, 150)
    stroker = QPainterPathStroker()
    stroker.setWidth(4)
    view.scene().addItem(Pipe("pipe", stroker.createStroke(bend)))
    for name, left in ("Vat 1", 10), ("Vat 2", 100):
        box = QPainterPath()
        box.addRect(QRectF(left, 50, 70, 50))
        view.scene().addItem(Vat(name, box))


globals()[sys.argv[1]]()
add(said)
window.show()
app.exec()
