"""The palette, tested with uit. Its steps come from an agent, and its picks from real X input."""

import json
import subprocess
import sys
from pathlib import Path

from recording_support import PAPER, ask, configure, do, steps_of

from harness import BUILD, ROOT, UIT
from running.support import ORDER_DESK, wait_until

ADDED = f'◆ Add "{PAPER}" to the cart'


def agent_plays(project, *steps):
    words = [UIT, "--config", project.folder / "uit.toml", "agent", "batch", json.dumps({"steps": steps})]
    return "Run [" + ", ".join(f"`{word}`" for word in words) + "]"


def palette_script(project, body):
    configure(project)
    words = [BUILD / "lib/uit/uit-palette", project.folder / "out.uit", project.folder / "uit.toml"]
    project.write("palette.uit", "app " + " ".join(f"`{word}`" for word in words) + f'\ntest "Palette"\n{body}\nend\n')


def test_folds_and_edits(project):
    palette_script(
        project,
        f"""
        check button "Replay" is disabled
        {agent_plays(project, do("openNewOrder", customer="Ada"), do("click", target=f'cell "SKU" in row where "Product" is "{PAPER}"'))}
        check label starting "Could become" contains "Add … to the cart"
        {agent_plays(project, do("click", target='button "Add to cart"'))}
        check label starting "Recognised" contains "{PAPER}"
        check item `{ADDED}` > `Click button "Add to cart"` exists
        Click button "Undo" in element "Recognised"
        check tree "Steps" has 3 rows
        Click button "Redo"
        Click item `{ADDED}`
        Click button "Unfold"
        check tree "Steps" has 3 rows
        Click item number 2
        Click item number 3 holding "Shift"
        Click button "Fold"
        Choose `{ADDED}` from the menu
        Click item `{ADDED}`
        Click button "Reword"
        Type "Buy paper" into field "Wording"
        Answer "OK"
        Click item number 1
        Click button "Delete"
        check tree "Steps" has 1 row
        Click button "Undo" in toolbar "Recording"
        Click item number 1
        Click item "◆ Buy paper" holding "Shift"
        Click button "Group"
        Type "Start an order" into field "Title"
        Answer "OK"
        Click button "Replay"
        check label "The replay passed." exists
        Click button "Save"
        check label starting "Saved" exists
        Click button "Finish"
        check the app has exited with code 0
        """,
    )
    project.uit("run", "palette.uit", status=0)
    assert steps_of(project.read("out.uit")) == [
        'group "Start an order"',
        'Open a new order for "Ada"',
        f'"Buy paper": Add "{PAPER}" to the cart',
        "end",
    ]


def place_of(person, title):
    command = ["xdotool", "search", "--onlyvisible", "--name", title, "getwindowgeometry", "--shell"]
    lines = subprocess.run(command, env=person.env, capture_output=True, text=True).stdout.split()
    return {name.lower(): int(value) for name, value in (line.split("=") for line in lines)}


def uses_the_palette(person, keys):
    """Its buttons are not where the agent can see them, so this clicks its list and presses a shortcut."""
    palette = wait_until(lambda: place_of(person, "^Recording"))
    person.xdotool("mousemove", palette["x"] + 200, palette["y"] + 400, "windowfocus", "--sync", palette["window"], "key", keys)


def picks(person, target):
    uses_the_palette(person, "ctrl+k")
    wait_until(lambda: ask(person.project, "status")["picking"])
    box = ask(person.project, "describe_ui", {"target": target})
    x, y = person.sees(target)
    # Qt joins moves that come together, and drops one that ends where the last did.
    person.xdotool("mousemove", x - 1, y)
    person.sees(target)
    person.xdotool("mousemove", x, y)
    frame = wait_until(lambda: place_of(person, "uit highlight"))
    assert (frame["x"], frame["width"]) == (box["x"] - 2, box["width"] + 4)
    person.xdotool("click", 1)
    menu = wait_until(lambda: place_of(person, "^Checks$"))
    assert abs(menu["x"] - x) < 5 or menu["x"] + menu["width"] > 1590
    assert not place_of(person, "uit highlight")


def test_it_stands_beside_the_app_and_offers_checks_at_the_click(project, record):
    # xdotool types a € by changing the keyboard's layout for an instant, which Qt may miss.
    vocabulary = (ROOT / "examples/order-desk/uitest/vocabulary/order-desk.uitv").read_text()
    project.write("words/order-desk.uitv", vocabulary.replace("shows {total}", 'shows "€{total}"').encode())
    project.write("uit.toml", f'vocabularies = ["words"]\n[app]\ncommand = ["{ORDER_DESK}"]\n')
    person = record("picked.uit")
    project.uit("agent", "batch", json.dumps({"steps": [do("openNewOrder", customer="Ada"), do("addToCart", product="Gel pen, black")]}), status=0)
    app, palette = place_of(person, "^Order Desk"), wait_until(lambda: place_of(person, "^Recording"))
    assert 0 < palette["x"] - app["x"] - app["width"] < 40
    picks(person, 'label "Total" in tab starting "New order"')
    person.presses("Down", "Return")
    person.has_recorded("check")
    picks(person, 'button "Checkout"')
    person.presses("Up", "Up", "Return")
    person.has_recorded("looks like")
    for total in "9.99", "1.44":
        picks(person, 'button "Checkout"')
        person.presses("Up", "Right", "Return")
        dialog = wait_until(lambda: place_of(person, "^The cart total is"))
        person.xdotool("windowfocus", "--sync", dialog["window"], "type", total)
        person.presses("Return")
        wait_until(lambda: not place_of(person, "^The cart total is") and ask(project, "status"))
    total = 'check the cart total is "1.44"'
    assert person.finishes(f'000"\n  {total}')[2:] == [total, 'check button "Checkout" looks like "picked-000"', total]
    project.uit("run", "picked.uit", status=0)


def test_a_replay_has_the_password_that_was_just_typed(project, record):
    configure(project, sys.executable, Path(__file__).with_name("form_app.py"))
    person = record("form.uit")
    person.clicks('password "Pass phrase"')
    person.types("Tr0ub4dor")
    assert ask(project, "do_action", {"action": do("click", target='button "Count"')})["passed"]
    answer = ask(project, "recording", {"op": "replay"})
    assert answer["passed"], answer
    assert 'shows "9"' in ask(project, "describe_ui")["tree"] or 'label "9"' in ask(project, "describe_ui")["tree"]
    assert "Tr0ub4dor" not in "".join(person.finishes("Count"))


def test_after_a_failed_replay_new_steps_go_where_the_app_stands(project):
    opening, adding = do("openNewOrder", customer="Ada"), do("addToCart", product=PAPER)
    palette_script(
        project,
        f"""
        check button "Replay" is disabled
        {agent_plays(project, do("click", target='tab "Orders"'), opening, adding)}
        check text "3." in item `{ADDED}` exists
        Click item number 2
        Click button "Delete"
        Click button "Replay" within 60 s
        check label starting "Step 2 failed" exists within 60 s
        {agent_plays(project, opening)}
        check text "3." in item `{ADDED}` exists
        Click button "Replay" within 60 s
        check label "The replay passed." exists within 60 s
        Click button "Finish"
        check the app has exited with code 0
        """,
    )
    project.write("uit.toml", 'timeout = "3 s"\n' + project.read("uit.toml"))
    project.uit("run", "palette.uit", "--timeout", "30s", status=0)
    assert steps_of(project.read("out.uit")) == ['Click tab "Orders"', 'Open a new order for "Ada"', ADDED[2:]]
