"""Habits of real apps under which a step could pass in vain, or fail where a person would not."""

import sys

import pytest

from galleries import GALLERIES, HERE
from running.support import results, write_tests

SAID = 'check label id "said" shows '
WIDGETS = [
    ("question_on_leaving_a_field", ['Type "3" into field "Age"', 'Type "A B" into field "Name"'], "behind a modal dialog"),
    ("question_on_the_first_key", ['Type "my name" into field "Name"'], "behind a modal dialog"),
    ("question_on_the_first_key", ['Enter "a" into field "Name"'], "behind a modal dialog"),
    ("cover_that_gives_way_to_a_move", ['Click button "Go"', SAID + '"went"'], None),
    ("hidden_tab_bar", ['check tab "One" exists', 'check tab "Two" does not exist'], None),
    ("editors", ['Enter "Ctrl+K" into field "Shortcut"', SAID + '"Ctrl+K"', 'check field "Shortcut" shows "Ctrl+K"'], None),
    ("editors", ['Type "Strg+Foo" into field "Shortcut"'], "takes keys"),
    ("editors", ['Tick item "Monday" in combo "Days"', 'check item "Monday" in combo "Days" is checked'], None),
    ("animated_tree", ['Expand item "Fruit" > "Pear" within 3 s'], "does not expand"),
    ("animated_tree", ['Click item "Fruit" > "Pear"', SAID + '"Pear"'], None),
    ("branch_filled_as_it_opens", ['Click item "Server" > "Tables"', SAID + '"Tables"'], None),
    ("combo_filled_as_it_opens", ['Select "ttyS1" in combo "Port"', SAID + '"ttyS1"'], None),
    ("rows_of_widgets", ['Select "Bob" in the list', SAID + '"1"'], None),
    ("cells_of_widgets", ['Tick cell "Keep" in row where "Status" is "Done"', SAID + '"Done"'], None),
    ("error_box", ['Click button "Save All"', 'check the dialog contains "disk is full"'], None),
    ("right_to_left", ['Type "Ada" into field "Last"', 'check field id "Last" shows "Ada"'], None),
    ("editors", [r'Type "123\n" into field "Scan"', 'check field "Scan" shows "123"'], None),
    ("editors", ['Type "03/05/2024" into spinbox "Due"'], "written as yyyy-MM-dd"),
    ("editors", ['Set spinbox "Limit" to 7', 'Click field "Scan"', SAID + '"7"'], None),
    ("editors", ['check combo "Count" has ["5"] selected within 0 ms'], "another selection"),
    ("tall_table_in_a_scroll_area", ['Click header "Name"', SAID + '"0"'], None),
    ("locked_tree", ['Select "Fruit" in the tree within 1 s'], "cannot be selected"),
    ("locked_tree", ['Expand item "Fruit"'], "branches are locked"),
    ("tree_of_near_namesakes", ['Click item "Other" number 1', SAID + '"child 1"', 'Click item "Other" number 2', SAID + '"child 2"'], None),
    ("tree_that_stays_open", ['check item "Fruit" is expanded', 'Collapse item "Fruit" within 2 s'], "does not collapse"),
    ("tree_in_a_combo", ['Select "Nuts" > "Pecan" in combo "Food"', SAID + '"Pecan"', 'Select "Apple" in combo "Food" directly', SAID + '"Apple"'], None),
    ("tree_in_a_combo", ['Select "Nuts" in combo "Food" within 1 s'], "cannot be selected"),
    ("tree_in_a_combo", ['Select "Pear" in combo "Food" within 1 s'], "matches 2"),
    ("calendars", ['Select "31" in list "From"', SAID + '"31.3.24"', 'check list "From" has ["2024-03-31"] selected'], None),
    ("calendars", ['Select "2025-08-01" in list "Until"', SAID + '"1.8.25"', 'check list "Until" shows "2025-08-01"'], None),
    ("calendars", ['Select "2026-02-28" in list "From" directly', SAID + '"28.2.26"'], None),
    ("calendars", ['Click item "2024-03-01" in list "From" within 1 s'], "is disabled"),
    ("narrow_toolbar", ['Click button "Tool 12"', SAID + '"12"', 'Click button "Under"', SAID + '"under"', 'check button "Tool 11" is hidden'], None),
    ("widgets_in_a_scene", ['Type "3 dB" into field "Gain"', SAID + '"3 dB"', 'Click button "Above"', SAID + '"Above"'], None),
    ("widgets_in_a_scene", ['Select "Square" in combo "Wave"', SAID + '"Square"'], None),
    ("widgets_in_a_scene", ['Click button "Below" within 1 s'], "is covered"),
]
QUICK = {
    "a question on leaving a field": (
        """Column { TextField { placeholderText: "Age"; onEditingFinished: ask.open() } TextField { placeholderText: "Name" } }
        Dialog { id: ask; modal: true; focus: true }""",
        ['Type "3" into field "Age"', 'Type "Ada" into field "Name"'],
        "behind a modal",
    ),
    "a question on a tick": (
        """CheckBox { id: box; text: "Sync"; onClicked: { checked = false; ask.open() } }
        Dialog { id: ask; modal: true; standardButtons: Dialog.Yes; onAccepted: box.checked = true }""",
        ['Tick checkbox "Sync"', 'Answer "Yes"', 'check checkbox "Sync" is checked'],
        None,
    ),
    "state in a delegate": (
        'ListView { anchors.fill: parent; model: 40; delegate: Row { Label { text: "Q" + index } TextField {} } }',
        ['Type "hi" into the field in item "Q1"', 'check item "Q99" does not exist', 'check the field in item "Q1" shows "hi"'],
        None,
    ),
    "a carousel": (
        """ListView { anchors.fill: parent; model: 10; highlightRangeMode: ListView.StrictlyEnforceRange
        onCurrentIndexChanged: if (currentIndex > 0) said.text = "moved"; delegate: Label { height: 300; text: "Slide " + index } }""",
        ['check item "Slide 8" exists', SAID + '"-"'],
        None,
    ),
    "a row out of view that draws more than its role": (
        """ListView { anchors.fill: parent; model: Array.from({length: 60}, (_, n) => "Task " + n)
        delegate: Label { height: 40; text: modelData + (index === 50 ? " (done)" : "") } }""",
        ['check item "Task 50 (done)" exists'],
        None,
    ),
    "a formatted cell": (
        """TableView { anchors.fill: parent; model: ListModel { ListElement { price: 3.5 } }
        delegate: Label { text: price.toFixed(2) + " €" } }""",
        ['check the cell in row number 1 shows "3.50 €"'],
        None,
    ),
    "a bar that floats over a list": (
        """ListView { anchors.fill: parent; bottomMargin: 70; model: 60
        delegate: ItemDelegate { text: "Row " + index; onClicked: said.text = text } }
        Pane { anchors.bottom: parent.bottom; width: parent.width; height: 60 }""",
        ['Click item "Row 59"', SAID + '"Row 59"'],
        None,
    ),
    "a slider that acts as it is let go": (
        "Slider { to: 10; onPressedChanged: if (!pressed) said.text = value }",
        ["Set the slider to 4", SAID + '"4"'],
        None,
    ),
    "a tumbler": (
        "Tumbler { model: 24; onCurrentIndexChanged: said.text = currentIndex }",
        ['Select "12" in the list', SAID + '"12"'],
        None,
    ),
    "items that differ by an ellipsis": (
        'ComboBox { model: ["None", "Other…", "Other"]; onActivated: said.text = currentIndex }',
        ['Select "Other" in the combo', SAID + '"2"'],
        None,
    ),
}


def assert_ends(project, app, lines, refusal):
    write_tests(project, {"t": "\n".join(lines)}, app=app)
    project.uit("run", "a.uit", "--report", "report", status=1 if refusal else 0)
    for failure in results(project)["tests"][0]["failures"]:
        assert refusal in failure["message"] and failure["trace"][0]["line"] == 2 + len(lines)


@pytest.mark.parametrize("page, lines, refusal", WIDGETS, ids=[case[0] for case in WIDGETS])
def test_widgets(project, page, lines, refusal):
    assert_ends(project, [sys.executable, HERE / "habits_app.py", page], lines, refusal)


@pytest.mark.parametrize("habit", QUICK)
def test_quick(project, habit):
    content, lines, refusal = QUICK[habit]
    frame = 'visible: true; width: 400; height: 300; footer: Label { id: said; text: "-" }'
    page = project.write("page.qml", f"import QtQuick\nimport QtQuick.Controls\nApplicationWindow {{ {frame}\n{content} }}".encode())
    assert_ends(project, [GALLERIES["quick"], page], lines, refusal)
