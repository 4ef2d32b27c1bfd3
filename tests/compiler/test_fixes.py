"""--fix mends a slip of the finger, says so, and never changes what a line means."""

import json

import pytest

SHOP = """vocabulary shop
act import "Import the cart"
end
act more "Increase the quantity"
end
act wipe "Delete all orders"
end
act mode "Go async"
end
act ship "Ship by {way: one of "inland", "1000", "Größe", "post", "port"}"
end
check shipped "The order is now shipped"
  check label "Shipped" exists
end
"""


def fix(project, line, command="check", *flags):
    project.write("shop.uitv", SHOP)
    project.write("a.uit", f'use shop\nconst minimum = 1\ntest "t"\n  {line}\n  check {{minimum == 1}}\nend\n')
    result = project.uit(command, "--fix", "a.uit", *flags)
    return project.read("a.uit").splitlines()[3].strip(), result


@pytest.mark.parametrize("command", ["check", "lint"])
@pytest.mark.parametrize(
    "line",
    [
        "Export the cart",
        "Decrease the quantity",
        "check the order is not shipped",
        'check field "Name" mismatches "x"',
        "Delete orders",
        "Go sync",
        "Import teh cart",
        "Import the card",
        'Ship by "island"',
        'Ship by "10000"',
        'Ship by "posrt"',
        'check button "OK" is unabled',
        "check {maximum == 1}",
    ],
)
def test_another_word_is_only_suggested(project, line, command):
    after, result = fix(project, line, command)
    assert (after, result.returncode) == (line, 1)
    assert "  suggestion: " in result.stderr and "fix" not in result.stderr


@pytest.mark.parametrize(
    "line, meant",
    [
        ("Increase the quantitiy", "Increase the quantity"),
        ("Increse the quantity", "Increase the quantity"),
        ("Improt the cart", "Import the cart"),
        ("Import cart", "Import the cart"),
        ('Ship by "Gröeß"', 'Ship by "Größe"'),
        ("check {minimmu == 1}", "check {minimum == 1}"),
    ],
)
def test_a_slip_of_the_finger_is_mended_and_printed(project, line, meant):
    after, result = fix(project, line)
    assert (after, result.returncode) == (meant, 0)
    [printed] = result.stderr.splitlines()
    assert printed.startswith("a.uit:4:") and ": fixed: " in printed


def test_json_stays_json_and_keeps_suggestions_apart_from_fixes(project):
    _, result = fix(project, "Improt the cart\n  Export the cart", "check", "--format", "json")
    assert result.stderr == "a.uit:4:3: fixed: write `Import` (was `Improt`) [unknown-sentence]\n"
    [left] = json.loads(result.stdout)
    assert "fix" not in left and left["suggestion"]["edits"][0]["replacement"] == "Import"
