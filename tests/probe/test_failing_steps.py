"""Each check fails when it should, and each act says why it cannot happen."""

import re
from pathlib import Path

import pytest

from galleries import GALLERIES, failures_by_title, script_of
from harness import ROOT, Project

PAPER = 'row where "Product" is "Paper"'

# The page, the steps of which the last fails, its reason, and what the failure must say.
WIDGETS = [
    ("buttons", 'check button "Cuont" exists', "NOT_FOUND", 'nearest: button "Count"'),
    ("buttons", 'check checkbox "Count" exists', "NOT_FOUND", 'nearest: button "Count"'),
    ("buttons", 'check button "Count" does not exist', "CHECK_FAILED", "seen: 1 match"),
    ("buttons", 'check button "Off" is enabled', "CHECK_FAILED", "seen: not enabled"),
    ("buttons", 'check checkbox "Mixed" is checked', "CHECK_FAILED", "seen: not checked"),
    ("buttons", 'check radio "Small" is not checked', "CHECK_FAILED", "seen: checked"),
    ("buttons", 'check button "Count" is hidden', "CHECK_FAILED", "seen: not hidden"),
    ("buttons", 'check button "Secrte" is hidden', "NOT_FOUND", "nothing matches"),
    ("buttons", 'check button "Print" has the tooltip "Print"', "CHECK_FAILED", 'seen: "Print (Ctrl+P)"'),
    ("buttons", 'Click button "Secret"', "NOT_FOUND", 'button "Secret" is hidden'),
    ("buttons", 'Click button "Off"', "NOT_ACTIONABLE", "is disabled"),
    ("buttons", 'Click button "Off" directly', "NOT_ACTIONABLE", "is disabled"),
    ("buttons", 'Click button "Covered"', "NOT_ACTIONABLE", 'is covered by button "Cover"'),
    ("buttons", 'Untick radio "Small"', "NOT_ACTIONABLE", "stays ticked"),
    ("buttons", 'Tick button "Count"', "NOT_ACTIONABLE", "cannot be ticked"),
    ("buttons", 'Click point 900, 5 in button "Count"', "NOT_FOUND", "the point is outside"),
    ("buttons", 'let name = "Ctrl+Foo"\nPress {name}', "BAD_INPUT", "Foo"),
    ("buttons", "Release the left mouse button", "BAD_INPUT", "is not down"),
    ("buttons", 'Type "hunter2"', "NOT_ACTIONABLE", "no editor has the focus"),
    ("buttons", 'Answer "OK"', "NOT_FOUND", "no dialog is open"),
    ("buttons", "Cancel the file dialog", "NOT_FOUND", "no file dialog is open"),
    ("buttons", "Resize the main window to 5 × 5", "NOT_ACTIONABLE", "takes the size"),
    ("buttons", 'Put "a" on the clipboard\ncheck the clipboard holds "b"', "CHECK_FAILED", 'seen: "a"'),
    ("names", 'Click button "Browse"', "AMBIGUOUS", 'match: button "Browse" in section "Work"'),
    ("names", 'check not button "Browse" is disabled', "AMBIGUOUS", 'match: button "Browse" in section "Home"'),
    ("names", 'Click button "Browse" number 3', "NOT_FOUND", 'button "Browse" matches 2'),
    ("names", 'Click button "Browse" in section "Hom"', "NOT_FOUND", 'nearest: section "Home"'),
    ("names", 'check label "Total" shows "€31"', "CHECK_FAILED", 'expected: "€31"\nseen: "€31.32"'),
    ("names", 'check label "Total" contains "$"', "CHECK_FAILED", 'seen: "€31.32"'),
    ("names", 'check label "Total" does not contain "31"', "CHECK_FAILED", 'seen: "€31.32"'),
    ("fields", f'Type "{"a" * 60}!" into field "Name"\ncheck not field "Name" matches "^(a+)+$"', "BAD_INPUT", "PCRE2's limits"),
    ("names", 'check label "Total" matches "^31"', "CHECK_FAILED", 'seen: "€31.32"'),
    ("fields", 'check spinbox "Count" has the value "0 pcs"', "CHECK_FAILED", 'seen: "0"'),
    ("fields", 'Set spinbox "Count" to 501', "NOT_ACTIONABLE", "goes from -5 to 500"),
    ("fields", 'Set spinbox "Count" to 1.5', "NOT_ACTIONABLE", "in place of 1.5"),
    ("fields", 'Type "hunter2" into field "Serial"', "NOT_ACTIONABLE", "is read-only"),
    ("fields", 'Type "hunter2" into combo "Choice"', "NOT_ACTIONABLE", "is read-only"),
    ("fields", 'Type "hunter2" into the password\ncheck the password has the value "x"', "CHECK_FAILED", "never shown"),
    (
        "fields",
        'Type "hunter2" into the password\ncheck the property "text" of the password is "x"',
        "CHECK_FAILED",
        "never shown",
    ),
    ("fields", 'Select "Item" in combo "Free"', "NOT_FOUND", 'it has "Item 10", "Item 1", "R&D"'),
    ("menus", 'Choose "Edit" > "Cut" from the menu', "NOT_FOUND", 'the menus are "File", "View"'),
    ("menus", 'Click menu "File"\nChoose "Recent" > "b.txt" from the menu', "NOT_FOUND", 'it has "a.txt", "Older"'),
    ("menus", 'Click menu "File"\nChoose "Print" from the menu', "NOT_ACTIONABLE", "is disabled"),
    ("menus", 'Choose "Cut" from the context menu of label "Last"', "NOT_FOUND", "no menu has opened"),
    ("dialogs", 'Click button "Confirm"\nClick button "Nest"', "NOT_ACTIONABLE", 'behind dialog "Sure?"'),
    ("dialogs", 'Click button "Confirm"\nAnswer "Close"', "NOT_FOUND", 'dialog "Sure?" has no button "Close"'),
    ("dialogs", 'Click button "Open"\nChoose the file "none.txt"', "NOT_FOUND", "there is no file"),
    ("dialogs", 'Click button "Save"\nChoose the file "."', "BAD_INPUT", "is a folder"),
    ("views", 'check table "Cart" has 3 rows', "CHECK_FAILED", "seen: 2 rows"),
    ("views", 'check table "Cart" has at least 3 rows', "CHECK_FAILED", "expected: at least 3 rows"),
    ("views", 'check table "Cart" has at most 1 row', "CHECK_FAILED", "expected: at most 1 row"),
    ("views", 'Click item "Red"\ncheck the list has ["Blue"] selected', "CHECK_FAILED", 'seen: ["Red"]'),
    ("views", 'Click item "Red"\ncheck the list has the rows [2] selected', "CHECK_FAILED", "seen: [1]"),
    ("views", 'check row where "Key" is "Row 1000" does not exist', "CHECK_FAILED", "seen: 1 match"),
    ("views", 'Click row where "Product" is "Papre"', "NOT_FOUND", f"nearest: {PAPER}"),
    ("views", 'Click row where "Prodcut" is "Paper"', "NOT_FOUND", 'there is no column "Prodcut"'),
    ("views", 'Click item "Other"', "AMBIGUOUS", 'match: item "Greens" > "Other"'),
    ("views", f'Enter "hunter2" into cell "Product" in {PAPER}', "NOT_ACTIONABLE", "is read-only"),
    ("views", f'Enter "hunter2" into cell "Unit" in {PAPER}', "NOT_FOUND", "does not offer that text"),
    ("views", 'let all = the values of column "Price" in the tree', "NOT_FOUND", 'the columns are "Food", "Colour"'),
    ("objects", 'check the property "stock" of object "shop" is 4', "CHECK_FAILED", "expected: 4\nseen: 3"),
    ("objects", 'check the property "stok" of object "shop" is 3', "NOT_FOUND", 'nearest: "stock"'),
    ("objects", 'Call "restock" on object "shp"', "NOT_FOUND", 'nearest: object "shop"'),
    ("objects", 'Call "restock" on object "Shop"', "AMBIGUOUS", 'match: object "Shop" number 2'),
    ("objects", 'Call "sell" on object "shop" with ["many"]', "BAD_INPUT", '"sell(int)"'),
    ("objects", 'Set the property "stock" of object "shop" to 1.5', "BAD_INPUT", "does not take that value"),
    ("objects", 'Set the property "mode" of object "shop" to "Barter"', "BAD_INPUT", "does not take that value"),
    ("objects", 'Set the property "owner" of object "shop" to "me"', "BAD_INPUT", "is read-only"),
]

QUICK = [
    ("controls", 'Click button "Secret"', "NOT_FOUND", 'button "Secret" is hidden'),
    ("controls", 'Click button "Off"', "NOT_ACTIONABLE", "is disabled"),
    ("controls", 'Click button "Covered"', "NOT_ACTIONABLE", 'is covered by element id "cover"'),
    ("controls", 'Click button "Browse"', "AMBIGUOUS", 'match: button "Browse" in section "Work"'),
    ("controls", 'check field "Name" shows "new"', "CHECK_FAILED", 'seen: "old"'),
    ("controls", 'check toggle "Wi-Fi" is checked', "CHECK_FAILED", "seen: not checked"),
    ("controls", 'Set slider "Volume" to 2', "NOT_ACTIONABLE", "goes from 0 to 1"),
    ("controls", 'Type "hunter2" into field "Serial"', "NOT_ACTIONABLE", "is read-only"),
    ("controls", 'Type "hunter2" into the password\ncheck the password shows "x"', "CHECK_FAILED", "never shown"),
    ("popups", 'Click button "Confirm"\nClick button "Hint"', "NOT_ACTIONABLE", "behind a modal popup"),
    ("popups", 'Click menu "File"\nHover over menuitem "Open"\nChoose "Print" from the menu', "NOT_ACTIONABLE", "disabled"),
    ("views", 'check item "Contact 1000" does not exist', "CHECK_FAILED", "seen: 1 match"),
    ("views", 'Click item "Glod" in list "Tiles"', "NOT_FOUND", 'nearest: item "Gold"'),
    ("views", "check the table has 499 rows", "CHECK_FAILED", "seen: 500 rows"),
]

CASES = {"widgets": WIDGETS, "quick": QUICK}


@pytest.fixture(scope="module")
def failures(tmp_path_factory):
    found = {}
    for toolkit, cases in CASES.items():
        project = Project(tmp_path_factory.mktemp(toolkit))
        tests = [(index, page, f"{steps} within 50 ms".splitlines()) for index, (page, steps, _, _) in enumerate(cases)]
        project.write("a.uit", script_of(tests))
        project.uit("run", "a.uit", "-j", 3, "--report", "report", "--", GALLERIES[toolkit], status=1)
        found[toolkit] = project, failures_by_title(project)
    return found


@pytest.mark.parametrize("toolkit, index", [(name, index) for name in CASES for index in range(len(CASES[name]))])
def test_the_step_fails(failures, toolkit, index):
    _, steps, reason, words = CASES[toolkit][index]
    project, by_title = failures[toolkit]
    [failure] = by_title[str(index)]
    sides = [f"{side}: {failure[side]}" for side in ("expected", "seen") if side in failure]
    said = "\n".join([failure["message"], *sides, *failure["notes"]])
    assert project.read("a.uit").splitlines()[failure["trace"][0]["line"] - 1].startswith(steps.splitlines()[-1]), said
    assert (failure["reason"], words in said) == (reason, True), said
    assert "hunter2" not in said + project.read(Path("report") / failure["tree"])
    assert (project.folder / "report" / failure["screenshot"]).read_bytes().startswith(b"\x89PNG")


@pytest.mark.parametrize("vocabulary", ["ui", "objects"])
def test_no_check_is_left_out(vocabulary):
    failing = [steps.splitlines()[-1] for _, steps, _, _ in WIDGETS]
    for sentence in re.findall(r'^check \w+ "(.*)"', (ROOT / "stdlib" / f"{vocabulary}.uitv").read_text(), re.M):
        pattern = "check " + re.sub(r"\{.*?\}", ".+", sentence).replace("rows", "rows?")
        assert any(re.fullmatch(pattern, line, re.I) for line in failing), sentence
