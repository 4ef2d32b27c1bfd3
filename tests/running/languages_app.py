"""A shop in English, German and Arabic: `languages_app.py [ids | gaps]`."""

import sys

from PyQt6 import QtWidgets as W
from PyQt6.QtCore import QCoreApplication, QDate, QLibraryInfo, QLocale, Qt, QTranslator

GERMAN = {
    "&File": "&Datei",
    "&Open…": "Ö&ffnen…",
    "Other": "Andere",
    "Other…": "Andere…",
    "Name:": "Bezeichnung:",
    "Remove": "Löschen",
    "Delete": "Löschen",
    "Small": "Klein",
    "Large": "Groß",
    "Size": "Größe",
    "%1 chose %2": "%2 wurde von %1 gewählt",
    "Hello, {name}": "Hallo, {name}",
    "<b>Saved</b> to disk": "Auf der Platte <b>gespeichert</b>",
    "The disk is full.\nFree some space.": "Die Platte ist voll.\nSchaffen Sie Platz.",
    "Shop[*]": "Laden[*]",
    "shop-pay": "Bezahlen",
}


class Dictionary(QTranslator):
    words = {}

    def translate(self, context, source, disambiguation=None, n=-1):
        if source == "%n file(s)" and self.words is GERMAN:
            return "Eine Datei" if n == 1 else "%n Dateien"
        return self.words.get(source)


def tr(text, n=-1):
    return QCoreApplication.translate("Shop", text, None, n)


app = W.QApplication(sys.argv)
language = QLocale().uiLanguages()[0][:2]
# It is installed while it is empty, which Qt does not announce.
dictionary = Dictionary()
app.installTranslator(dictionary)
dictionary.words = {"de": GERMAN, "ar": {"Remove": "إزالة", "Name:": "الاسم:"}}.get(language, {})
if language == "ar":
    qt = QTranslator()
    qt.load("qtbase_ar", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    app.installTranslator(qt)

window = W.QMainWindow()
window.setWindowTitle(tr("Shop[*]"))
window.setCentralWidget(W.QWidget())
form = W.QFormLayout(window.centralWidget())
said = W.QLabel("-", objectName="said")
menu = window.menuBar().addMenu(tr("&File"))
menu.addAction(tr("&Open…"), lambda: W.QMessageBox.information(window, "", tr("The disk is full.\nFree some space.")))
for text in ("Other…", "Other"):
    menu.addAction(tr(text), lambda text=text: said.setText(f"[{text}]"))
name = W.QLineEdit(textEdited=lambda text: said.setText(tr("Hello, {name}").format(name=text)))
form.addRow(tr("Name:"), name)
size = W.QComboBox(textActivated=lambda text: said.setText(tr("%1 chose %2").replace("%1", name.text()).replace("%2", text)))
size.addItems([tr("Small"), tr("Large")])
form.addRow(tr("Size") + ":", size)
form.addRow(W.QPushButton(tr("Remove"), clicked=lambda: said.setText(tr("%n file(s)", 1))))
tr("Delete")
form.addRow(W.QLabel(tr("<b>Saved</b> to disk"), objectName="saved"))
steps = W.QHBoxLayout()
for number in "12":
    steps.addWidget(W.QPushButton("+", clicked=lambda _, number=number: said.setText(number)))
form.addRow(steps)
form.addRow(W.QPushButton(QCoreApplication.translate(None, "shop-pay")))
form.addRow(said)
if "gaps" in sys.argv:
    for text in tr("Forgotten"), "Fixed", "OK", "notes.txt":
        form.addRow(W.QPushButton(text))
    form.addRow(W.QLabel("Ada Lovelace"))
screen = app.primaryScreen()
date = QLocale().toString(QDate(2024, 3, 1), QLocale.FormatType.LongFormat)
print(f"formats: {QLocale().toString(12345.5, 'f', 1)} {date}")
print(f"screen: {screen.size().width()}x{screen.size().height()}@{window.devicePixelRatioF():g}")
print("mirrored" if app.layoutDirection() == Qt.LayoutDirection.RightToLeft else "plain")
window.show()
app.exec()
