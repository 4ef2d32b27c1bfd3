"""An app with things to read that are not on screen: `properties_app.py widgets` or `quick`."""

import sys
from pathlib import Path

from PyQt6 import QtWidgets as W
from PyQt6.QtCore import QObject, Qt, QUrl, pyqtProperty
from PyQt6.QtGui import QColor, QFont, QStandardItem, QStandardItemModel

SKU = Qt.ItemDataRole.UserRole + 5
SCENE = """
import QtQuick
import QtQuick.Controls
import Shop
ApplicationWindow {
    visible: true; width: 300; height: 300
    property var order: ({lines: [{qty: 2}, {qty: 5}]})
    Column {
        Label { id: heading; text: "Stock"; font.pixelSize: 31 }
        Rectangle { id: frame; width: 9; height: 9; border.width: 2 }
        ListView { id: goods; width: 99; height: 40; model: products; delegate: Label { text: display } }
        ListView { id: people; width: 99; height: 40; model: [{name: "Ada", age: 36}]; delegate: Label { text: modelData.name } }
    }
}
"""


class Stock(QObject):
    @pyqtProperty(int, constant=True)
    def count(self):
        return 12


def widgets():
    window = W.QWidget()
    form = W.QFormLayout(window)
    for name, view in (("Goods", W.QListView()), ("Prices", W.QTableView()), ("Pick", W.QComboBox())):
        view.setModel(model)
        form.addRow(name, view)
    cart = W.QTableWidget(3, 2)
    cart.setCurrentCell(2, 1)
    cart.setColumnWidth(1, 77)
    form.addRow("Cart", cart)
    form.addRow("Notes", W.QPlainTextEdit("two\nlines", font=QFont("DejaVu Sans", 9, 700)))
    form.addRow(W.QPushButton("Save"))
    window.setProperty("build.number", 7)
    window.show()
    return window


def quick():
    from PyQt6.QtQml import QQmlApplicationEngine

    Path("Shop").mkdir()
    Path("Shop/qmldir").write_text("module Shop\nsingleton Theme 1.0 Theme.qml\n")
    Path("Shop/Theme.qml").write_text("pragma Singleton\nimport QtQml\nQtObject { property bool dark: true }")
    Path("scene.qml").write_text(SCENE)
    engine = QQmlApplicationEngine()
    engine.addImportPath(str(Path.cwd()))
    engine.rootContext().setContextProperty("store", stock)
    engine.rootContext().setContextProperty("products", model)
    engine.load(QUrl.fromLocalFile("scene.qml"))
    return engine


app = W.QApplication(sys.argv)
stock = Stock()
model = QStandardItemModel()
model.setHorizontalHeaderLabels(["Name", "Price"])
model.setItemRoleNames({Qt.ItemDataRole.DisplayRole: b"display", SKU: b"sku"})
model.appendRow([QStandardItem("Pen"), QStandardItem("1.44")])
model.item(0).setData("PEN-1", SKU)
model.item(0, 1).setForeground(QColor("red"))
shown = globals()[sys.argv[1]]()
app.exec()
del shown
