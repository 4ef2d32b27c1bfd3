"""uit record, with real X input."""

import json
import signal
import sys

import pytest
from recording_support import PAPER, ask, configure, do, steps_of, with_more

from harness import ROOT
from running.support import ORDER_DESK

FORM = [sys.executable, ROOT / "tests/recording/form_app.py"]


def opens_an_order(person):
    person.clicks('menuitem "File"')
    person.clicks('menuitem "New order"')
    person.clicks('field "Customer"')
    person.types("Ada Shop Lz")
    person.presses("BackSpace")
    person.types("td")
    person.presses("Return")


def test_order_desk_records_in_its_own_words_and_replays_in_another_look(project, record):
    configure(project)
    person = record("cart.uit")
    opens_an_order(person)
    person.clicks(f'cell "SKU" in row where "Product" is "{PAPER}"')
    person.clicks('button "Add to cart"')
    person.clicks(f'cell "Qty" in row where "Product" is "{PAPER}"', times=2)
    person.sees('the spinbox in table "Cart"')
    person.presses("3", "Return")
    person.clicks('cell "Product" in row where "Product" is "Gel pen, black"', button=3)
    person.clicks('menuitem "Add to cart"')
    assert person.finishes("Gel pen, black\" to the cart") == [
        'Open a new order for "Ada Shop Ltd"',
        f'Add 3 × "{PAPER}" to the cart',
        'Add "Gel pen, black" to the cart',
    ]
    with_more(project, "cart.uit", f'check cell "Line total" in row where "Product" is "{PAPER}" shows "€14.70"')
    project.write("cart.uit", project.read("cart.uit").replace("  Open", "  Resize the main window to 1300 × 900\n  Open"))
    project.write("big.qss", "* { font: 17pt serif; }")
    project.uit("run", "cart.uit", "--", ORDER_DESK, "-stylesheet", "big.qss", status=0)


def test_a_person_and_an_agent_add_to_one_json_recording(project, record):
    configure(project)
    person = record("both.json", "--no-palette")
    opens_an_order(person)
    person.has_recorded("openNewOrder")
    person.clicks(f'cell "SKU" in row where "Product" is "{PAPER}"')
    person.has_recorded("PAP-A4-500")
    assert ask(project, "do_action", {"action": do("click", target='button "Add to cart"')})["passed"]
    steps = ask(project, "recording", {"op": "list"})["steps"]
    assert [(step["author"], step["step"]) for step in steps] == [
        ("person", "order-desk:openNewOrder"),
        ("person", "uit-ui:click"),
        ("agent", "uit-ui:click"),
    ]
    person.finishes("Add to cart")
    assert len(json.loads(project.read("both.json"))["steps"]) == 3
    project.uit("run", "both.json", status=0)


def test_a_password_is_a_secret_and_fast_clicks_all_count(project, record):
    configure(project, *FORM)
    person = record("form.uit", "--no-palette")
    person.clicks('password "Pass phrase"')
    person.types("Tr0ub4dor")
    person.clicks('button "Count"', times=25)
    person.clicks('checkbox "Urgent"')
    assert person.finishes("Urgent") == [
        'Type {secret("PASS_PHRASE")} into password "Pass phrase"',
        *['Click button "Count"'] * 25,
        'Tick checkbox "Urgent"',
    ]
    with_more(project, "form.uit", 'check label "Clicks" shows "25"', 'check label "Length" shows "9"')
    project.uit("run", "form.uit", env={"PASS_PHRASE": "Tr0ub4dor"}, status=0)


def test_each_gesture_is_its_own_sentence(project, record):
    configure(project, *FORM)
    person = record("form.uit", "--no-palette")
    person.clicks('field "User"')
    person.types('A "b" {c}')
    person.clicks('combo "Size"')
    person.clicks('item "Large"')
    person.clicks('spinbox "Copies"')
    person.presses("ctrl+a", "4", "Up")
    person.clicks('button "Ask"')
    person.clicks('button "Yes"')
    person.clicks('button "Save"')
    person.sees('field "File name"')
    person.types("out.txt")
    person.presses("Return")
    person.has_recorded("out.txt")
    person.drags(person.sees('item "Cook"'), person.sees('list "Done"'))
    assert person.finishes("Drag") == [
        r'Type "A \"b\" \{c}" into field "User"',
        'Select "Large" in combo "Size"',
        'Set spinbox "Copies" to 5',
        'Click button "Ask"',
        'Answer "Yes"',
        'Click button "Save"',
        'Choose the file "out.txt"',
        'Drag item "Cook" to list "Done"',
    ]
    with_more(project, "form.uit", 'check label "Chosen" shows "out.txt"', 'check list "Done" has 1 row')
    project.uit("run", "form.uit", status=0)


@pytest.mark.parametrize("flags", [[], ["--no-palette"]])
def test_the_click_that_crashes_the_app_is_kept(project, record, flags):
    configure(project, *FORM)
    person = record("crash.uit", *flags)
    person.clicks('button "Count"')
    person.clicks('button "Crash"')
    assert person.process.wait(60) == 1
    assert "crashed" in person.process.stderr.read()
    assert steps_of(project.read("crash.uit")) == ['Click button "Count"', 'Click button "Crash"']


def test_qt6ct(project, record):
    person = record("ct.uit", "--no-palette", "--", "/usr/bin/qt6ct")
    person.clicks('tab "Interface"')
    person.clicks('checkbox "Enable gui effects"')
    person.clicks('combo "Dialog buttons layout"')
    person.clicks('item "GNOME"')
    assert person.finishes("GNOME") == [
        'Click tab "Interface"',
        'Tick checkbox "Enable gui effects"',
        'Select "GNOME" in combo "Dialog buttons layout"',
    ]
    with_more(project, "ct.uit", 'check combo "Menu effect" is enabled', 'check combo "Dialog buttons layout" shows "GNOME"')
    project.uit("run", "ct.uit", status=0)


def test_refuses_what_it_cannot_or_must_not_write(project):
    project.write("old.uit", "# mine\n")
    assert "--force" in project.uit("record", "-o", "old.uit", status=2).stderr
    assert project.read("old.uit") == "# mine\n"
    assert ".uit or .json" in project.uit("record", "-o", "new.txt", status=2).stderr
    blank = {"DISPLAY": "", "WAYLAND_DISPLAY": "", "QT_QPA_PLATFORM": ""}
    assert "needs a display" in project.uit("record", "-o", "new.uit", env=blank, status=2).stderr


def test_pentobi_which_is_made_with_quick(project, record):
    person = record("game.uit", "--no-palette", "--", "/usr/games/pentobi")
    person.clicks('button "Open menu"')
    person.clicks('menuitem "Help"')
    person.clicks('menuitem "About Pentobi"')
    person.clicks('button "Close" in the dialog')
    person.clicks('button "Settings"')
    assert person.finishes("Settings") == [
        'Choose "Help" > "About Pentobi" from the menu of button "Open menu"',
        'Click button "Close" in the dialog',
        'Click button "Settings"',
    ]
    with_more(project, "game.uit", 'check checkbox "Purple" is not checked')
    project.uit("run", "game.uit", status=0)


@pytest.mark.parametrize("output", ["timed.uit", "timed.xvs"])
def test_a_timed_recording_replays_to_the_same_pictures(project, record, output):
    project.write("content.txt", "x")
    person = record(output, "--timed", "--", *FORM, "content.txt")
    person.clicks('button "Count"')
    person.presses("F9")
    person.clicks('field "User"')
    person.types("Ab")
    person.presses("F9")
    person.finishes("001")
    first, second = sorted(project.folder.rglob("timed*.png"))
    assert first.read_bytes() != second.read_bytes()
    command = [*FORM, "content.txt"] if output.endswith(".uit") else FORM
    project.uit("run", output, "--", *command, status=0)
    second.write_bytes(first.read_bytes())
    project.uit("run", output, "--timeout", "1s", "--", *command, status=1)


MOVE = ("do_action", {"sentence": "Move the mouse to point 11, 10 in the main window"})


@pytest.mark.parametrize(
    "operations",
    [
        [("do_action", {"sentence": 'check button "Nope" does not exist'})],
        [("do_action", {"sentence": 'Move the mouse to button "Count" in the main window'})],
        [MOVE, MOVE, ("recording", {"op": "group", "from": 2, "to": 3, "say": "Moves"})],
    ],
    ids=["check", "element", "group"],
)
def test_a_step_that_xvs_cannot_hold_is_refused(project, record, operations):
    project.write("content.txt", "x")
    person = record("timed.xvs", "--timed", "--", *FORM, "content.txt")
    person.sees('button "Count"')
    for operation, arguments in operations:
        project.uit("agent", operation, json.dumps(arguments))
    person.process.send_signal(signal.SIGINT)
    assert "XVS holds only input to the main window" in person.process.communicate(timeout=60)[1]
    assert "snapshot" not in project.read("timed.xvs")


def test_a_timed_recording_holds_no_password(project, record):
    configure(project, *FORM)
    person = record("timed.uit", "--timed")
    person.clicks('password "Pass phrase"')
    person.types("qzqz")
    steps = person.finishes("secret")
    assert [step for step in steps if step.startswith(("Type", "Hold"))] == [
        'Type {secret("PASS_PHRASE")} into password "Pass phrase"'
    ]
