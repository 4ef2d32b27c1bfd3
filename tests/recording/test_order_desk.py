"""Each act of Order Desk's vocabulary, done with real X input in the ways that a person would, is its sentence."""

import pytest
from recording_support import PAPER, ask, configure, do, steps_of

from running.support import wait_until

PEN = "Gel pen, black"
OPENED = 'Open a new order for "Ada Shop Ltd"'


def cell(column, product, table="Products"):
    return f'cell "{column}" in row where "Product" is "{product}" in table "{table}"'


class Shopper:
    """Does one thing after another, and expects each to add just its sentence."""

    def __init__(self, project, record):
        configure(project)
        self.project, self.person, self.expected = project, record("desk.uit", "--no-palette"), []

    def has_done(self, sentence, replacing=0):
        self.expected[len(self.expected) - replacing :] = [sentence]
        try:
            wait_until(lambda: steps_of(self.project.read("desk.uit")) == self.expected)
        finally:
            assert steps_of(self.project.read("desk.uit")) == self.expected

    def has_help(self, sentence, step, **params):
        assert ask(self.project, "do_action", {"action": do(step, **params)})["passed"]
        self.has_done(sentence)

    def replays(self):
        self.person.finishes("end")
        self.project.uit("run", "desk.uit", status=0)


@pytest.fixture
def shopper(project, record):
    return Shopper(project, record)


def test_opening_a_new_order(shopper):
    person = shopper.person
    person.clicks('tab "Orders"')
    shopper.has_done('Click tab "Orders"')
    for start in [["ctrl+n"], ["alt+f", "n"], ["alt+f", "Return"]]:
        person.presses(*start)
        person.sees('tab "New order"')
        person.types("Ada Shop Ltd")
        person.presses("Return")
        shopper.has_done(OPENED)
    for pick in [lambda: person.clicks('item "Ada Shop Ltd"'), lambda: person.presses("Down", "Return")]:
        person.presses("ctrl+n")
        person.sees('tab "New order"')
        person.types("ad")
        person.sees('item "Ada Shop Ltd"')
        pick()
        shopper.has_done(OPENED)
    shopper.replays()


def test_filling_the_cart(shopper):
    person = shopper.person
    shopper.has_help(OPENED, "openNewOrder", customer="Ada Shop Ltd")
    for column in ["SKU", "Product", "Price"]:
        person.clicks(cell(column, PEN))
        person.clicks('button "Add to cart"')
        shopper.has_done(f'Add "{PEN}" to the cart')
    person.clicks(cell("Price", PEN), button=3)
    person.clicks('menuitem "Add to cart"')
    shopper.has_done(f'Add "{PEN}" to the cart')
    person.clicks(cell("Product", PAPER), times=2)
    shopper.has_done(f'Add "{PAPER}" to the cart')
    person.clicks(cell("Qty", PAPER, "Cart"))
    person.presses("4", "Return")
    shopper.has_done(f'Add 4 × "{PAPER}" to the cart', replacing=1)
    person.clicks(cell("Qty", PEN, "Cart"), times=2)
    person.sees('the spinbox in table "Cart"')
    person.presses("7", "Tab")
    shopper.has_done(f'Set the quantity of "{PEN}" to 7')
    person.clicks(cell("Qty", PAPER, "Cart"), times=2)
    person.sees('the spinbox in table "Cart"')
    person.presses("Up")
    person.clicks(cell("Product", PEN))
    person.clicks('button "Add to cart"')
    shopper.expected.append(f'Set the quantity of "{PAPER}" to 5')
    shopper.has_done(f'Add "{PEN}" to the cart')
    shopper.replays()


def test_a_row_of_the_cart_is_not_taken_for_a_product(shopper):
    shopper.has_help(OPENED, "openNewOrder", customer="Ada Shop Ltd")
    for product in PEN, PAPER:
        shopper.has_help(f'Add "{product}" to the cart', "addToCart", product=product)
    shopper.person.clicks(cell("Product", PEN, "Cart"))
    shopper.person.clicks('button "Add to cart"')
    assert shopper.person.finishes("Click button")[-1] == 'Click button "Add to cart"'


@pytest.mark.parametrize("key", [None, "Return", "alt+n"])
def test_checking_out(shopper, key):
    person = shopper.person
    shopper.has_help(OPENED, "openNewOrder", customer="Ada Shop Ltd")
    shopper.has_help(f'Add "{PEN}" to the cart', "addToCart", product=PEN)
    person.clicks('button "Checkout"')
    for page in ['field "Street"', "radio number 1", 'field "PO number"']:
        person.sees(page)
        if "PO" in page:
            person.clicks(page)
            person.types("PO-7")
        person.presses(key) if key else person.clicks('button "Next"')
    shopper.has_done('Check out with PO number "PO-7"')
    person.sees('button "Place order"')
    person.presses(key.replace("+n", "+p")) if key else person.clicks('button "Place order"')
    person.clicks('button "Place order" in dialog "Confirm the order"')
    shopper.has_done("Place the order")
    shopper.replays()


def test_opening_an_order(shopper):
    person = shopper.person
    person.clicks('cell "Customer" in row where "Order" is "SO-1001"', times=2)
    shopper.has_done('Open order "SO-1001"')
    person.clicks('tab "Orders"')
    person.clicks('cell "Total" in row where "Order" is "SO-1002"', times=2)
    shopper.has_done('Open order "SO-1002"')
    person.clicks('tab "Orders"')
    person.clicks('cell "Customer" in row where "Order" is "SO-1001"')
    person.presses("Return")
    shopper.has_done('Open order "SO-1001"')
    shopper.replays()


def test_a_person_an_agent_and_uit_fold_agree(project, record):
    clicks = [cell("Product", PEN), 'button "Add to cart"']
    project.write("raw.uit", 'test "t"\n' + "".join(f"  Click {target}\n" for target in clicks) + "end\n")
    shopper = Shopper(project, record)
    shopper.has_help(OPENED, "openNewOrder", customer="Ada Shop Ltd")
    ask(project, "batch", {"steps": [do("click", target=target) for target in clicks]})
    shopper.has_done(f'Add "{PEN}" to the cart')
    for target in clicks:
        shopper.person.clicks(target)
    shopper.has_done(f'Add "{PEN}" to the cart')
    project.uit("fold", "raw.uit", status=0)
    assert steps_of(project.read("raw.uit")) == shopper.expected[-1:]
