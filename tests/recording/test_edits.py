"""What is done in an editor of several lines is recorded as that edit, and replays to the same text."""

import sys
from pathlib import Path

import pytest
from recording_support import ask, configure, with_more

from probe.galleries import GALLERIES
from running.support import wait_until

APP = [sys.executable, Path(__file__).with_name("editor_app.py")]
CODE = "if a:|  one|  two|done"
IN_CODE = 'in field "Code"'


@pytest.mark.parametrize(
    "start, keys, text, steps",
    [
        (
            CODE,
            "Up Up End Return n e x BackSpace w",
            "if a:|  one|  new|  two|done",
            [f"Put the cursor at the end of line 2 {IN_CODE}", 'Press "Enter"', 'Type "new"'],
        ),
        (
            CODE,
            "ctrl+Home Right Right Right shift+Right b BackSpace BackSpace",
            "if:|  one|  two|done",
            [f"Put the cursor at line 1, column 4 {IN_CODE}", f"Extend the selection to line 1, column 5 {IN_CODE}"]
            + ['Type "b"', 'Press "Backspace"', 'Press "Backspace"'],
        ),
        ("", "a c Return d Up End Left b", "abc|d", [r'Type "abc\nd" into field "Code"']),
        ("", "a colon Return f parenleft x", "a:|  f(x)", ['Type "a:" into field "Code"', 'Press "Enter"', 'Type "f(x"']),
        (
            CODE,
            "shift+Home ctrl+x ctrl+Home ctrl+v",
            "doneif a:|  one|  two|",
            [f"Put the cursor at the end of line 4 {IN_CODE}", f"Extend the selection to line 4, column 1 {IN_CODE}"]
            + ['Press "Ctrl+X"', f"Put the cursor at line 1, column 1 {IN_CODE}", 'Put "done" on the clipboard', 'Press "Ctrl+V"'],
        ),
    ],
    ids=["a line", "a selection", "plain typing", "helped typing", "cut and paste"],
)
def test_keys(project, record, start, keys, text, steps):
    configure(project, *APP, start)
    person = record("a.uit", "--no-palette")
    person.clicks('field "Code"')
    person.presses(*keys.split())
    wait_until(lambda: f"Now {text}." in ask(project, "describe_ui")["tree"])
    assert person.finishes(steps[-1]) == steps
    with_more(project, "a.uit", f'check label id "state" shows "Now {text}."')
    project.uit("run", "a.uit", status=0)


def test_a_button_works_on_what_the_mouse_has_selected(project, record):
    configure(project, *APP, CODE)
    person = record("a.uit", "--no-palette")
    person.clicks('field "Code"', times=2)
    person.clicks('button "Shout"')
    person.finishes("Shout")
    with_more(project, "a.uit", 'check label id "state" shows "Now if a:|  one|  two|DONE."')
    project.uit("run", "a.uit", status=0)


@pytest.mark.parametrize("toolkit", ["widgets", "quick"])
def test_the_cursor_goes_where_it_is_told_or_the_step_fails(project, toolkit):
    area = project.write(
        "area.qml",
        'import QtQuick.Controls\nApplicationWindow { visible: true; TextArea { placeholderText: "Code"; text: "a🍣c\\nde" } }',
    )
    configure(project, *([*APP, "a🍣c|de"] if toolkit == "widgets" else [GALLERIES["quick"], area]))
    project.write(
        "a.uit",
        rf"""
        test "Places"
          Put the cursor at line 1, column 3 {IN_CODE}
          Extend the selection to line 2, column 2 {IN_CODE}
          Type "-"
          check field "Code" shows "a🍣-e"
          Put the cursor at the end of line 1 {IN_CODE}
          Type "!"
          Put the cursor at line 1, column 2 {IN_CODE}
          Extend the selection to the end of line 1 {IN_CODE}
          Press "Delete"
          check field "Code" shows "a"
        end
        test "No line"
          Put the cursor at the end of line 3 {IN_CODE} within 50 ms
        end
        test "No column"
          Extend the selection to line 2, column 4 {IN_CODE} within 50 ms
        end
        """,
    )
    output = project.uit("run", "a.uit", status=1).output
    assert "1 passed, 2 failed" in output and "no line 3: the text has 2" in output and "no column 4" in output, output
