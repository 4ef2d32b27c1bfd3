"""The palette, tested with uit. Its steps come from an agent, and its picks from real X input."""

import json

from recording_support import PAPER, ask, configure, do, steps_of, wait_until

from harness import BUILD, UIT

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


def test_a_picked_element_offers_the_vocabulary_s_check_first(project, record):
    configure(project)
    person = record("picked.uit")
    project.uit("agent", "batch", json.dumps({"steps": [do("openNewOrder", customer="Ada"), do("addToCart", product="Gel pen, black")]}), status=0)
    # The palette's first button, at the top right of the screen.
    person.xdotool("mousemove", 1600 - 400 + 25, 14, "click", 1)
    wait_until(lambda: ask(project, "status")["picking"])
    before = person.windows()
    person.clicks('label "Total" in tab starting "New order"')
    wait_until(lambda: person.windows() > before)
    person.presses("Down", "Return")
    assert person.finishes("check")[-1] == 'check the cart total is "€1.44"'
