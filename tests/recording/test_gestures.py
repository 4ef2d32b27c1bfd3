"""Gestures that are easy to lose: each is recorded, and its replay leaves the app as the person did."""

import re
import sys
from pathlib import Path

import pytest
from recording_support import ask, configure, with_more

from probe.galleries import GALLERIES
from running.support import wait_until

HERE = Path(__file__).parent
WIDGETS = [sys.executable, HERE / "gestures_app.py"]
QUICK = [GALLERIES["quick"], HERE / "gestures.qml"]


def box_of(person, target):
    person.sees(target)
    return ask(person.project, "describe_ui", {"target": target})


def bolds_a_selection(person):
    person.clicks('field "Notes"')
    person.types("one two")
    person.presses("ctrl+shift+Left", "ctrl+b")


def types_on_in_bold(person):
    person.clicks('field "Notes"')
    person.types("one ")
    person.presses("ctrl+b")
    person.types("two")


def walks_to_a_mnemonic(person):
    person.clicks('menuitem "File"')
    person.presses("Right", "z")


def picks_a_day(person):
    box = box_of(person, 'spinbox "Due"')
    person.xdotool("mousemove", box["x"] + box["width"] + 8, box["y"] + box["height"] // 2, "click", 1)
    person.sees("the popup")
    person.presses("Right", "Return")


def drops_above_a_row(person):
    box = box_of(person, 'item "a"')
    person.drags(person.sees('item "c"'), (box["x"] + 30, box["y"] + 1))


def resizes_a_column(person):
    box = box_of(person, 'header "Item"')
    edge = box["x"] + box["width"] - 1, box["y"] + 5
    person.drags(edge, (edge[0] + 50, edge[1]))


def resizes_one_of_two_namesakes(person):
    box = box_of(person, 'header "Qty" number 2')
    edge = box["x"] + box["width"] - 1, box["y"] + 5
    person.drags(edge, (edge[0] + 30, edge[1]))


def moves_a_tab(person):
    box = box_of(person, 'tab "Two"')
    person.drags(person.sees('tab "One"'), (box["x"] + box["width"] - 5, box["y"] + 5))


def clicks_as_the_pointer_arrives(person):
    for x, y in [person.sees('button "Up"'), person.sees('button "Again"')] * 3:
        person.xdotool("mousemove", x, y, "click", 1)


def types_a_number(person):
    person.clicks("the spinbox")
    person.presses("ctrl+a")
    person.types("42")
    person.clicks('button "Up"')


def carries_an_item(person):
    x, y = person.sees('element "Knob"')
    person.drags((x, y), (x + 200, y))


@pytest.mark.parametrize(
    "app, gesture, effect, flags",
    [
        (WIDGETS, bolds_a_selection, "one **two**", []),
        (WIDGETS, types_on_in_bold, "one **two**", []),
        (WIDGETS, walks_to_a_mnemonic, "Zap", []),
        (WIDGETS, lambda person: person.clicks('checkbox "Some"'), "Partially", []),
        (WIDGETS, picks_a_day, "2 Unchecked", []),
        (WIDGETS, drops_above_a_row, "cab", []),
        (WIDGETS, resizes_a_column, " 150 ", []),
        (WIDGETS, resizes_one_of_two_namesakes, " 100 70 ", []),
        (WIDGETS, lambda person: person.clicks('header "1"'), "row0", []),
        (WIDGETS, moves_a_tab, "Two", []),
        (WIDGETS, drops_above_a_row, "cab", ["--timed"]),
        (QUICK, clicks_as_the_pointer_arrives, "6 0", []),
        (QUICK, types_a_number, "1 42", []),
        (QUICK, carries_an_item, "true", []),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_the_replay_has_the_same_effect(project, record, app, gesture, effect, flags):
    configure(project, *app)
    person = record("a.uit", "--no-palette", *flags)
    gesture(person)
    wait_until(lambda: re.search('label "Now .*' + re.escape(effect), ask(project, "describe_ui")["tree"]))
    person.finishes("  ")
    with_more(project, "a.uit", *["Resume the clock"] * len(flags), f'check label id "state" contains "{effect}"')
    project.uit("run", "a.uit", status=0)
