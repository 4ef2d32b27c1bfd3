"""Small Widgets apps, each with one habit of real apps that is easy to get wrong: `habits_app.py NAME`."""

import sys

from PyQt6 import QtWidgets as W
from PyQt6.QtCore import QDate, Qt
from PyQt6.QtGui import QStandardItem, QStandardItemModel

app = W.QApplication(sys.argv)
window = W.QWidget()
form = W.QFormLayout(window)
said = W.QLabel(objectName="said")


def add(widget, *label):
    form.addRow(*label, widget)
    return widget


def question_on_leaving_a_field():
    age = add(W.QLineEdit(), "Age")
    add(W.QLineEdit(), "Name")
    age.editingFinished.connect(lambda: age.isModified() and (age.setModified(False), W.QMessageBox.question(window, "Hm", "Sure?")))


def question_on_the_first_key():
    add(W.QLineEdit(textEdited=lambda text: W.QMessageBox.question(window, "Hm", "Sure?")), "Name")


def cover_that_gives_way_to_a_move():
    class Cover(W.QWidget):
        def mouseMoveEvent(self, event):
            self.moves += 1
            self.setVisible(self.moves < 3)

    add(W.QPushButton("Go", clicked=lambda: said.setText("went")))
    cover = Cover(window, mouseTracking=True, minimumWidth=999, minimumHeight=999)
    cover.moves = 0


def hidden_tab_bar():
    pages = add(W.QTabWidget())
    for title in ("One", "Two"):
        pages.addTab(W.QWidget(), title)
    pages.tabBar().hide()


def animated_tree():
    tree = add(W.QTreeWidget(animated=True, itemClicked=lambda item: said.setText(item.text(0))))
    branch = W.QTreeWidgetItem(tree, ["Fruit"])
    for name in ("Apple", "Pear"):
        W.QTreeWidgetItem(branch, [name])


def branch_filled_as_it_opens():
    tree = add(W.QTreeWidget(itemClicked=lambda item: said.setText(item.text(0))))
    W.QTreeWidgetItem(tree, ["Server"]).setChildIndicatorPolicy(W.QTreeWidgetItem.ChildIndicatorPolicy.ShowIndicator)
    tree.itemExpanded.connect(lambda item: W.QTreeWidgetItem(item, ["Tables"]))


def combo_filled_as_it_opens():
    class Ports(W.QComboBox):
        def showPopup(self):
            self.addItems(["ttyS0", "ttyS1"])
            super().showPopup()

    add(Ports(textActivated=said.setText), "Port")


def rows_of_widgets():
    people = add(W.QListWidget(currentRowChanged=said.setNum))
    for name in ("Ada", "Bob"):
        row = W.QWidget()
        line = W.QHBoxLayout(row)
        line.addWidget(W.QPushButton("Call"))
        line.addWidget(W.QLabel(name), 1)
        item = W.QListWidgetItem(people)
        item.setSizeHint(row.sizeHint())
        people.setItemWidget(item, row)


def cells_of_widgets():
    table = add(W.QTableWidget(2, 2))
    table.setHorizontalHeaderLabels(["Status", "Keep"])
    for row, status in enumerate(["Open", "Done"]):
        table.setCellWidget(row, 0, W.QLabel(status))
        table.setCellWidget(row, 1, W.QCheckBox(toggled=lambda _, status=status: said.setText(status)))


def error_box():
    add(W.QPushButton("Save\nAll", clicked=lambda: W.QMessageBox.critical(window, "Oops", "The disk is full")))


def right_to_left():
    app.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    line = add(W.QHBoxLayout())
    for name in ("First", "Last"):
        line.addWidget(W.QLabel(name))
        line.addWidget(W.QLineEdit(objectName=name))


def editors():
    scan = add(W.QLineEdit(), "Scan")
    scan.returnPressed.connect(scan.selectAll)
    add(W.QDateEdit(QDate(2020, 1, 1), displayFormat="yyyy-MM-dd"), "Due")
    limit = add(W.QSpinBox(specialValueText="Auto"), "Limit")
    limit.editingFinished.connect(lambda: said.setNum(limit.value()))
    add(W.QComboBox(), "Count").addItems(["<5", "5"])
    keys = add(W.QKeySequenceEdit(editingFinished=lambda: said.setText(keys.keySequence().toString())), "Shortcut")
    days = add(W.QComboBox(), "Days")
    days.addItem("Monday")
    days.model().item(0).setCheckable(True)
    days.setItemDelegate(W.QStyledItemDelegate(days))
    days.view().pressed.connect(lambda _: days.model().item(0).setCheckState(Qt.CheckState.Checked))


def tall_table_in_a_scroll_area():
    table = W.QTableWidget(50, 1, minimumHeight=900)
    table.setHorizontalHeaderLabels(["Name"])
    table.horizontalHeader().sectionClicked.connect(said.setNum)
    page = W.QWidget()
    column = W.QVBoxLayout(page)
    column.addSpacing(900)
    column.addWidget(table)
    add(W.QScrollArea(widgetResizable=True)).setWidget(page)


def locked_tree():
    tree = add(W.QTreeWidget(itemsExpandable=False))
    heading = W.QTreeWidgetItem(tree, ["Fruit"])
    heading.setFlags(Qt.ItemFlag.ItemIsEnabled)
    W.QTreeWidgetItem(heading, ["Apple"])


def tree_of_near_namesakes():
    tree = add(W.QTreeWidget())
    root = W.QTreeWidgetItem(tree, ["Root"])
    for name in ("Other...", "Other", "Other"):
        W.QTreeWidgetItem(root, [name])
    tree.itemClicked.connect(lambda item: said.setText(f"child {root.indexOfChild(item)}"))


def tree_that_stays_open():
    tree = add(W.QTreeWidget())
    W.QTreeWidgetItem(W.QTreeWidgetItem(tree, ["Fruit"]), ["Apple"])
    tree.expandAll()
    tree.itemCollapsed.connect(tree.expandItem)


def tree_in_a_combo():
    combo = add(W.QComboBox(textActivated=said.setText), "Food")
    combo.setModel(QStandardItemModel(combo))
    combo.setView(W.QTreeView(headerHidden=True))
    for kind, names in {"Fruit": ["Apple", "Pear"], "Nuts": ["Pecan", "Pear"]}.items():
        heading = QStandardItem(kind)
        heading.setSelectable(False)
        heading.appendRows([QStandardItem(name) for name in names])
        combo.model().appendRow(heading)


def calendars():
    bare = {"verticalHeaderFormat": W.QCalendarWidget.VerticalHeaderFormat.NoVerticalHeader, "firstDayOfWeek": Qt.DayOfWeek.Friday}
    for name, options in {"From": {}, "Until": bare}.items():
        calendar = add(W.QCalendarWidget(selectedDate=QDate(2024, 3, 5), minimumDate=QDate(2024, 3, 2), **options), name)
        calendar.clicked.connect(lambda day: said.setText(day.toString("d.M.yy")))


def narrow_toolbar():
    main = W.QMainWindow()
    bar = main.addToolBar("Tools")
    for number in range(1, 13):
        bar.addAction(f"Tool {number}", lambda number=number: said.setNum(number)).setVisible(number != 11)
    main.setCentralWidget(W.QWidget())
    W.QPushButton("Under", main.centralWidget(), clicked=lambda: said.setText("under"))
    main.setFixedSize(220, 220)
    add(main)


def widgets_in_a_scene():
    view = add(W.QGraphicsView(W.QGraphicsScene(window)))
    view.scale(1.5, 1.5)
    node = W.QWidget()
    fields = W.QFormLayout(node)
    fields.addRow("Gain", W.QLineEdit(textEdited=said.setText))
    fields.addRow("Wave", wave := W.QComboBox(textActivated=said.setText))
    wave.addItems(["Sine", "Square"])
    view.scene().addWidget(node).setPos(900, 900)
    for name in ("Below", "Above"):
        view.scene().addWidget(W.QPushButton(name, clicked=lambda _, name=name: said.setText(name)))


globals()[sys.argv[1]]()
add(said)
window.show()
app.exec()
