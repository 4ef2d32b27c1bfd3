"""Model roles, paths, QML's named objects and plain getters."""

import sys

from endings import assert_endings
from galleries import HERE

PEN = 'item "Pen" in list "Goods"'
ROW = 'row where "Name" is "Pen" in table "Prices"'


def holds(name, target, value):
    return f'check the property "{name}" of {target} is {value}'


def returns(number, method, target, value):
    return f'let r{number} = the result of calling "{method}" on {target}\ncheck {{r{number} == "{value}"}}'


GETTERS = [
    ("currentRow", 'table "Cart"', 2),
    ("rowCount", 'table "Cart"', 3),
    ("columnWidth", 'table "Cart" with [1]', 77),
    ("isReadOnly", 'field "Notes"', "false"),
    ("lineWrapMode", 'field "Notes"', "WidgetWidth"),
    ("toPlainText", 'field "Notes"', r"two\nlines"),
    ("itemText", 'combo "Pick" with [0]', "Pen"),
]
ROLES = [
    *(holds(name, target, '"PEN-1"') for name in ("sku", "261") for target in (PEN, ROW, 'item "Pen" in combo "Pick"')),
    holds("sku", f'cell "Price" in {ROW}', '""'),
    holds("foreground", f'cell "Price" in {ROW}', '"#ff0000"'),
    holds("enabled", PEN, '"true"'),
    f'Set the property "sku" of {PEN} to "PEN-2"',
    holds("sku", ROW, '"PEN-2"'),
]
PATHS = [
    holds("font.pointSize", 'field "Notes"', 9),
    holds("font.pixelSize", 'field "Notes"', 12),
    holds("font.bold", 'field "Notes"', '"true"'),
    holds("document.blockCount", 'field "Notes"', 2),
    holds("build.number", "the window", 7),
]
QUICK = [
    holds("font.pixelSize", 'label id "heading"', 31),
    holds("order.lines.1.qty", "the window", 5),
    holds("order.lines.length", "the window", 2),
    'Set the property "border.width" of element id "frame" to 3',
    holds("border.width", 'element id "frame"', 3),
    holds("sku", 'item "Pen"', '"PEN-1"'),
    holds("age", 'item "Ada"', 36),
    holds("count", 'object "store"', 12),
    'Set the property "dark" of object "Theme" to "false"',
    holds("dark", 'object "Theme"', '"false"'),
    *(f'check object "{name}" does not exist' for name in ("Timer", "modelData", "shop")),
]
READY = "check the window exists"
CASES = [
    ("widgets", [returns(number, *getter) for number, getter in enumerate(GETTERS)] + ROLES + PATHS, None),
    ("quick", QUICK, None),
    ("widgets", [READY, holds("skew", PEN, 1) + " within 0 ms"], 'nearest: "sku"'),
    ("widgets", [READY, holds("font.pixelSise", 'field "Notes"', 1) + " within 0 ms"], 'nearest: "pixelSize"'),
    ("widgets", ['Set the property "font.bold" of field "Notes" to "false"'], "only be set as a whole"),
    ("widgets", [READY, holds("shortcut", 'button "Save"', '"Ctlr+S"') + " within 0 ms"], "has another value"),
    ("widgets", ['Set the property "shortcut" of button "Save" to "Ctlr+S"'], "BAD_INPUT"),
    ("widgets", ['Set the property "shortcut" of button "Save" to "ctrl+s"', holds("shortcut", 'button "Save"', '"ctrl+s"')], None),
    ("widgets", ['Call "columnWidth" on table "Cart"'], "columnWidth(int)"),
    # To wait for this one would outlast the test's own time limit.
    ("widgets", ['Call "currentRov" on table "Cart" within 60 min'], 'nearest: "currentRow"'),
]


def test_properties_and_getters(project):
    assert_endings(project, [sys.executable, HERE / "properties_app.py"], CASES)
