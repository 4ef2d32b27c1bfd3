"""An act lands on the element that the script names or fails, and what is in plain view can be reached."""

import sys

from endings import assert_endings
from galleries import GALLERIES, HERE

SAID = 'check label id "said" shows '
ELM = 'row where "Name" is "Elm" in table "Trees"'
ROW = "row number 1"
SOON = " within 300 ms"
READY = 'check label id "said" exists'

WIDGETS = [
    (
        "frozen_column",
        [
            *(f'Click cell "M12" in {ELM}', f'Click cell "M2" in {ELM}', SAID + '"cell 2"'),
            *('Click header "M12"', 'Click header "M1"', SAID + '"header 1"'),
            *(f'Click cell "Name" in {ELM}', SAID + '"cell 0"', 'Click header "Name"', SAID + '"header 0"'),
            *(f'Enter "Oak" into cell "Name" in {ELM}', 'check row where "Name" is "Oak" exists'),
        ],
        None,
    ),
    ("button_over_a_table", [READY, f'Click cell "M2" in {ELM}' + SOON], 'covered by button "Discard"'),
    ("button_over_a_table", [READY, 'Click table "Trees"' + SOON], 'covered by button "Discard"'),
    ("button_over_a_table", ['Click point 50, 50 in table "Trees"', SAID + '"discarded"'], None),
    ("button_in_the_viewport", [READY, f"Click {ELM}" + SOON], 'covered by button "Discard"'),
    ("watermark_in_the_viewport", [f'Click cell "M1" in {ELM}', SAID + '"cell 1"'], None),
    ("button_over_a_scene", [READY, 'Click field "Name"' + SOON], 'covered by button "Discard"'),
    ("hidden_columns", ['Click header "M7"', SAID + '"header 7"'], None),
    (
        "window_container",
        [
            *('Type "a" into field "Search"', 'Type "b" into field "Name" in section "Work"'),
            *('Type "c" into field "Name" in section "Home"', 'Type "d"', 'check field "Search" shows "a"'),
            *('Type "e" into field "Search"', 'check field "Search" shows "e"'),
            *('check field "Name" in section "Work" shows "b"', 'check field "Name" in section "Home" shows "cd"'),
        ],
        None,
    ),
    ("field_that_hands_the_focus_back", [READY, 'Type "Ada" into field "Name"' + SOON], "does not keep the focus"),
    ("excluded_input", ['Click button "Work"', 'Click button "Report"', SAID + '"done"'], None),
    ("excluded_input", ['Click button "Work"', 'Press "F5"', SAID + '"done"'], None),
    ("excluded_input", ['Click button "Work on press"', SAID + '"done"'], None),
    ("excluded_input", ['Click button "Work for ever"', 'check label "working" exists', 'Click button "Report"' + SOON], "excludes user input"),
    (
        "cell_editors",
        [
            *(f'Tick cell "Drawn" in {ROW}', SAID + '"0: None"', f'Tick cell "Opened" in {ROW}', SAID + '"1: True"'),
            *(f'check cell "Opened" in {ROW} is checked', f'Tick cell "Open" in {ROW}', f'check cell "Open" in {ROW} is checked'),
            *(f'Enter "new" into cell "Note" in {ROW}', SAID + "\"3: 'new'\"", f'Clear cell "Note" in {ROW}', SAID + "\"3: ''\""),
        ],
        None,
    ),
    ("cell_editors", [f'Tick cell "Count" in {ROW}'], "its editor has no check box"),
    (
        "suggestions",
        [
            *('Type "m" into field "Locate"', 'Click item "menu.cpp" in the popup', SAID + '"menu.cpp"', "check the popup does not exist"),
            *('Type "ma" into field "Locate"', 'Select "main.cpp" in the list in the popup', SAID + '"main.cpp"'),
        ],
        None,
    ),
    ("splash_screen", ['check label "Loading plugins" exists', 'check the label shows "-"'], None),
    ("docks", ['Drag section "Layers" to label id "said"', SAID + '"moved"'], None),
    ("docks", [READY, 'Drag section "Fixed" to label id "said"' + SOON], "cannot be moved"),
    (
        "handles",
        [
            'Drag window "Notes" to point 300, 200 in the main window',
            'check not the property "y" of window "Notes" is 0',
            'Drag slider "Volume" to label id "said"',
            'let volume = the value of slider "Volume"',
            "check {int(volume) > 25}",
        ],
        None,
    ),
    (
        "widgets_in_a_menu",
        [line for name in ("Grid", "Rulers", "Reset") for line in (f'Choose "View" > "{name}" from the menu', SAID + f'"{name}"')],
        None,
    ),
    ("painted_widgets", ['Click clickable id "Terminal"', 'Type "ls -l"', SAID + '"ls -l"'], None),
    ("painted_widgets", ['Click clickable id "Canvas"', 'Type "ls"' + SOON], "no editor has the focus"),
]

QUICK = [
    (
        """ListView { anchors.fill: parent; model: ["Milk", "Eggs"]; delegate: SwipeDelegate { width: 400; text: modelData
        swipe.right: Button { text: "Remove"; width: 90; height: parent.height; anchors.right: parent.right
        onClicked: said.text = modelData } } }""",
        ['Drag point 350, 15 in item "Eggs" to point 30, 15 in item "Eggs"', 'Click button "Remove"', SAID + '"Eggs"'],
    ),
    (
        'Item { id: screen; focus: true; Keys.onPressed: event => said.text += event.text }',
        ['Type "ls"', SAID + '"-ls"'],
    ),
    (
        """ListView { anchors.fill: parent; model: 1; delegate: Row { Label { text: "Note" }
        TextArea { width: 200; onEditingFinished: said.text = JSON.stringify(text) } } }""",
        ['Enter "new" into item "Note"', SAID + r'"\"new\""'],
    ),
]


def test_widgets(project):
    assert_endings(project, [sys.executable, HERE / "acts_app.py"], WIDGETS)


def test_quick(project):
    frame = 'visible: true; width: 400; height: 300; footer: Label { id: said; text: "-" }'
    cases = []
    for number, (content, steps) in enumerate(QUICK):
        source = f"import QtQuick\nimport QtQuick.Controls\nApplicationWindow {{ {frame}\n{content} }}"
        cases.append((project.write(f"{number}.qml", source.encode()).as_posix(), steps, None))
    assert_endings(project, [GALLERIES["quick"]], cases)
