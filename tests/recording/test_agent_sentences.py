"""What spares an agent JSON and long answers."""

import json

import pytest
from recording_support import PAPER, ask, configure, do, steps_of

from harness import Project

OPEN = 'Open a new order for "Ada Shop Ltd"'


@pytest.fixture(scope="module")
def started(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("agent"))
    configure(project)
    project.uit("agent", "start", status=0)
    yield project
    project.uit("agent", "stop")


@pytest.fixture
def agent(started):
    ask(started, "recording", {"op": "start"})
    return lambda operation, **arguments: ask(started, operation, arguments)


def saved(agent, project):
    assert agent("recording", op="save", file="t.uit")["ok"]
    return steps_of(project.read("t.uit"))


def test_sentences_are_played_folded_and_saved_and_reads_give_their_value(agent, started):
    assert agent("do_action", sentence=OPEN)["recorded"] == OPEN
    steps = [
        f'Click cell "SKU" in row where "Product" is "{PAPER}"',
        {"sentence": 'Click button "Add to cart"', "timeout": 4000},
        'the number of rows in table "Cart"',
        do("columnValues", column="Product", target='table "Cart"'),
        'check the cart total is "€5.88"',
    ]
    results = agent("batch", steps=steps)["results"]
    assert [each.get("value") for each in results] == [None, None, 1, [PAPER], None]
    assert agent("do_action", sentence='the text of label "Total"')["value"] == "€5.88"
    assert agent("do_action", sentence='the text of label "Gone"', timeout=0)["reason"] == "NOT_FOUND"
    assert saved(agent, started) == [OPEN, f'Add "{PAPER}" to the cart', 'check the cart total is "€5.88"']


@pytest.mark.parametrize(
    "arguments, words",
    [
        ({"sentence": 'Clickk button "OK"'}, "write `Click`"),
        ({"sentence": 'Press "A"\nPress "B"'}, "one act, check or read"),
        ({"sentence": "let a = the text of the label"}, "one act, check or read"),
        ({"sentence": ""}, "one act, check or read"),
        ({"sentence": OPEN, "timeout": -1}, "milliseconds"),
        ({"sentence": OPEN, "action": {}}, "either"),
        ({"action": do("textOf")}, '"target" is missing'),
    ],
)
def test_a_mistake_is_named(started, arguments, words):
    assert words in ask(started, "do_action", arguments)["error"]


def test_a_path_is_a_list_and_only_a_long_timeout_is_saved(agent, started):
    assert agent("do_action", action={**do("chooseFromMenu", path=["File", "New order"]), "timeout": 4000})["passed"]
    assert agent("do_action", sentence='check table "Cart" exists', timeout=90_000)["passed"]
    assert saved(agent, started) == ['Choose "File" > "New order" from the menu', 'check table "Cart" exists within 90 s']


def test_the_vocabulary_in_short_and_filtered(agent):
    whole, short = agent("vocabulary"), agent("vocabulary", short=True)
    assert len(json.dumps(short)) < len(json.dumps(whole)) / 2
    assert len(short["steps"]) + len(short["standard"]) == len(whole["steps"])
    assert "check {target} shows {text}" in short["standard"]
    [step] = agent("vocabulary", short=True, filter="CUSTOMER opens")["steps"]
    assert step["folds"] == ['Choose "File" > "New order" from the menu', 'Type "<customer>" into field "Customer"', 'Press "Enter"']


def test_an_edit_answers_with_what_changed(agent):
    agent("batch", steps=[OPEN, f'Add "{PAPER}" to the cart', 'check table "Cart" has 1 row'])
    answer = agent("recording", op="reword", say="One ream", changes=True, **{"from": 2})
    assert ([(each["number"], each["say"]) for each in answer["steps"]], answer["from"], answer["removed"]) == ([(2, "One ream")], 2, 1)
    answer = agent("recording", op="delete", changes=True, **{"from": 1})
    assert (answer["steps"], answer["from"], answer["removed"], answer["total"]) == ([], 1, 1, 2)


def test_the_screen_is_narrowed(agent):
    agent("batch", steps=[OPEN, f'Add "{PAPER}" to the cart', 'Click button "Checkout"'])
    dialog, cart = (agent("describe_ui", **{"in": part})["tree"] for part in ("the dialog", 'table "Cart"'))
    assert 'field "Street"' in dialog and "Products" not in dialog
    assert PAPER in cart and "Street" not in cart
