"""Painted text, `truncated`, and targets by class, icon, focus and content."""

import sys

from endings import assert_endings
from galleries import GALLERIES, HERE
from running.support import results, write_tests

APP = [sys.executable, HERE / "painted_app.py"]
SAID = 'check label id "said" shows '
NOW = " within 0 ms"


def value_of(case):
    return f'cell "Value" in row where "Case" is "{case}"'


def test_words_that_a_widget_paints(project):
    present = ["Review all", "all", "-12.50", "txt", "עולם", "שלום עולם", "Axis", "Near", "Under a shadow"]
    absent = ["view", "12.50", "50", "b", "Clear", "far", "Outside", "hunter2", "Ship Sum"]
    assert_endings(project, APP, [
        ("bar", [
            *(f'check text "{words}" exists' for words in present),
            *(f'check text "{words}" does not exist' for words in absent),
            'Click text "Review" in clickable id "bar"', SAID + '"1,0"',
            'Click text starting "Sh" in clickable id "bar"', SAID + '"2,0"',
            'Click text containing "xi"', SAID + '"2,2"',
            'check text containing "evie" shows "Review"',
            'check clickable id "bar" contains "Plan Review all Ship"',
            'check clickable "Under a shadow" shows "Under a shadow"',
            'check the window does not contain "Review"' + NOW,
        ], "contains that text"),
        ("bar", ['check text "Plan" exists', 'Click text "Shop"' + NOW], "nearest: text"),
        ("subclasses", [
            'check button starting "Save" shows "Save all of the documents"',
            'check button id "mixed" shows "שלום (12) abc!"',
            'check button "OK" shows "Cancel"',
            'check button "OK" contains "OK"' + NOW,
        ], "does not contain"),
        ("covered_words", ['check button "Lid" exists', 'Click text "Below"' + NOW], "is covered by"),
    ])


def test_a_cell_shows_what_its_delegate_paints(project):
    long = "A remark that no column of this width can hold"
    shown = {"same": "1.44", "more": "1.44", "unit": "5", "digit": "11.44", "sign": "-1.44", "none": "70", "elided": long, "only painted": long}
    assert_endings(project, APP, [
        ("cells", [
            *(f'check {value_of(case)} shows "{text}"' for case, text in shown.items()),
            f'check {value_of("more")} contains "each"',
            f'check {value_of("elided")} is truncated',
            f'check {value_of("only painted")} is truncated',
            f'check {value_of("same")} is not truncated',
            'check cell "Case" in row where "Value" is "-1.44" shows "sign"',
            'check cell "Case" in row having text "each" shows "more"',
            'let values = the values of column "Value" in the table',
            'check {values[3] == "11.44"}',
            'check the table does not contain "5kg"' + NOW,
        ], "contains that text"),
        ("painted_list", [
            'Click item "Pen"', SAID + '"0"',
            'check item "Pen" shows "Ink"',
            'Click item "Line 150"', SAID + '"150"',
            'check the list has ["Line 150"] selected',
            'Click text "7" in item "Line 7"', SAID + '"7"',
            'Click item containing "e 199"', SAID + '"199"',
            'check item "Line 20" does not exist' + NOW,
        ], "exists"),
    ])


def test_words_in_an_editor_are_scrolled_to(project):
    assert_endings(project, APP, [
        ("editors", [
            f'Double-click text "sum" number 3 in field id "{name}"', SAID + '"sum 353"',
            f'Double-click text "sum" number 2 in field id "{name}"', SAID + '"sum 302"',
            f'Double-click text "summary" in field id "{name}"', SAID + '"summary 1"',
            f'Click text "sum" in field id "{name}"' + NOW,
        ], "matches 3")
        for name in ("plain", "rich")
    ])


def test_what_is_cut_off_or_does_not_show(project):
    cut = ['label starting "Narrow"', 'label starting "Wrapped"', 'button starting "Does not"', 'tab starting "A tab"', 'header starting "A heading"']
    assert_endings(project, APP, [
        ("truncated", [
            *(f"check {target} is truncated" for target in cut),
            *(f"check {target} is not truncated" for target in ['label "Roomy"', 'button "Fits"', 'tab "A"', 'header "Id"']),
            'check label starting "Narrow" shows "Narrow but long"',
            'check label "Squashed" is hidden',
            'check label "Faded" is hidden',
            'check text "Faded" does not exist',
            "check the window is not truncated",
        ], "CAPABILITY_GAP"),
    ])


def test_class_icon_focus_and_content(project):
    assert_endings(project, APP, [
        ("alike", [
            'Click button icon "bin"', SAID + '"bin"',
            'Click button icon "org.example.copy"', SAID + '"themed"',
            'Click button icon "pen"', SAID + '"pen"',
            'Click field of class "Gauge"',
            'check the focused field shows "3 bar"',
            'check the focused element shows "3 bar"',
            'check field of class "auge" does not exist',
            'Click button "Off" in element having label "Attic"', SAID + '"Attic"',
            'Click button "Off" in element of class "QFrame" having label "Hall" having button "Off"', SAID + '"Hall"',
            'Click item containing "a.cpp"', SAID + '"src/a.cpp *"',
            'Click button icon "trash"' + NOW,
        ], "the icons there are"),
        ("scene", [
            'Click element of class "Pipe"', SAID + '"pipe"',
            'Click clickable "Vat 2"', SAID + '"Vat 2"',
            'Click text "Vat 1"', SAID + '"Vat 1"',
            'Click element of class "Vat"' + NOW,
        ], "matches 2"),
    ])


def test_the_same_in_quick(project):
    steps = [
        'Click button "Off" in element having label "Attic"', SAID + '"Attic"',
        'Click button "Off" in element of class "Card" number 1', SAID + '"Hall"',
        'Click button icon "bin"', SAID + '"bin"',
        'Click text "refuse"', SAID + '"right"',
        'Click text "Accept"', SAID + '"left"',
        'Double-click text "last" in the field', SAID + '"last"',
        'Click item containing "ppl"', SAID + '"Apple"',
        'check label id "flat" is hidden',
        'check text "Shut" exists',
        'check text "tonight" does not exist',
        'check text "parent" does not exist',
        'check label id "elided" is truncated',
        'check label id "clipped" is truncated',
        'check label id "choice" is not truncated',
    ]
    write_tests(project, {"Quick": "\n".join(steps)}, app=[GALLERIES["quick"], HERE / "painted.qml"])
    project.uit("run", "a.uit", status=0)


def test_a_misspelt_class_is_an_empty_check(project):
    def absent_in(name):
        return f'check text "x" in field of class "{name}" does not exist'

    seen = 'check field "Nothing" does not exist\ncheck field of class "Gauge" exists\n'
    write_tests(project, {name: seen + absent_in(name) for name in ("Gauge", "Gague")}, app=[*APP, "alike"])
    project.uit("run", "a.uit", "--report", "report", status=0)
    assert [[each["kind"] for each in test["incidents"]] for test in results(project)["tests"]] == [[], ["empty-check"]]


def targets_of(project, page):
    return [line.strip() for line in project.uit("inspect", "--", *APP, page, status=0).stdout.splitlines()]


def test_inspect_gives_targets_that_last(project):
    lines = targets_of(project, "alike")
    assert {
        'window starting "Notes -"',
        'button icon "bin"',
        'field of class "PressureGauge"  # shows "3 bar"',
        'button "Off" in element having label "Attic"',
        'item containing "/c.txt"',
    } <= set(lines)
    lines = targets_of(project, "panels")
    assert 'field "Filter"' in lines
    assert not [line for line in lines if "beside" in line]


def test_inspect_tells_what_is_painted(project):
    assert 'clickable id "card"  # paints "Under a shadow"' in targets_of(project, "bar")
    assert 'item "Line 2"' in targets_of(project, "painted_list")
