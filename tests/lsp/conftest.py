import pytest
from lsp_client import Editor

from harness import UIT


@pytest.fixture
def editor(project):
    """An editor on a project with the vocabulary `shop`, and one script on disk that uses it."""
    project.write("uit.toml", 'tests = ["tests"]\nvocabularies = ["words"]\n')
    project.write(
        "words/shop.uitv",
        """
        vocabulary shop
        about "The shop"

        const cart = table "Cart"

        act add "Add {qty: int} × {product: text} to the cart [as a {kind: word of gift, sample = gift}]"
          about "Puts a product in"
          alias "Buy {qty} {product}"
          Type {product} into field "Product name"
          Click button "Add"
        end

        check total "The total is {amount: text}"
          check label "Total" shows {amount}
        end

        read customer "The customer" returns text
          return the text of field "Customer"
        end
        """,
    )
    project.write(
        "tests/on disk é.uit",
        """
        use shop

        test "On disk"
          Add 2 × "😀 to the cart" to the cart as a sample within 5 s
          check not the total is "0"
          check {cart} exists
          shop: Buy 1 "Ink"
        end
        """,
    )
    with Editor(UIT, project.folder) as editor:
        yield editor
