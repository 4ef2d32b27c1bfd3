"""Only a change that a plugin relies on makes it stale, and only for the tests that reach it."""

import json

import pytest

from harness import BUILD, ROOT
from running.support import ORDER_DESK, results, statuses

VOCABULARY = (ROOT / "examples/order-desk/uitest/vocabulary/order-desk.uitv").read_text()
SCRIPT = """use order-desk
test "imports"
  Open a new order for "Ada Shop Ltd"
  Write "2;Desk stapler" to the file "cart.txt"
  Import the cart from "cart.txt"
  check the cart total is "€20.40"
end
test "plain"
  check tab "Orders" exists
end
"""


def run_with(project, *replacements, status):
    vocabulary, script = VOCABULARY, SCRIPT
    for old, new in replacements:
        assert old in vocabulary
        vocabulary, script = vocabulary.replace(old, new), script.replace(old, new)
    project.write("order-desk.uitv", vocabulary)
    project.write("a.uit", script)
    project.write("uit.toml", f"plugins = [{json.dumps(str(BUILD / 'lib/liborder-desk-steps.so'))}]\n")
    project.uit("run", "a.uit", "--report", "report", "--", ORDER_DESK, status=status)


def test_rewording_adding_and_changing_what_it_does_not_call(project):
    run_with(
        project,
        ("Import the cart from", "Load the cart from"),
        ("Set the quantity of {product: text} to {qty: int}", "Make it {qty: int} of {product: text}"),
        ("Set the quantity of {product} to {qty}", "Make it {qty} of {product}"),
        ("act placeOrder", 'const extra = 1\nact rest "Take a rest"\n  Press "F1"\nend\n\nact placeOrder'),
        ('Answer "Place order"', 'Answer "Confirm"'),
        status=0,
    )


@pytest.mark.parametrize(
    "old, new, change",
    [
        ("copies: int = 1", "copies: int = 2", "the step importCart"),
        ('into cell "Qty"', 'into cell "Count"', "the step setQuantity"),
        ("act addToCart", "act putIntoCart", "the step addQtyToCart"),
        ('addButton = "Add to cart"', 'addButton = "Add"', "a constant"),
    ],
)
def test_a_change_that_it_relies_on_fails_the_tests_that_reach_it(project, old, new, change):
    run_with(project, (old, new), status=1)
    assert statuses(project) == {"imports": "failed", "plain": "passed"}
    message = results(project)["tests"][0]["failures"][0]["message"]
    assert f"is stale: {change} of the vocabulary order-desk has changed" in message
    assert message.endswith(f'cmake --build "{BUILD}" --target order-desk-steps')
