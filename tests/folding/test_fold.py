"""uit fold: patterns, stop rules, and what a rewritten file keeps."""

import json
import textwrap

import pytest

from harness import ROOT

SHOP = r"""
vocabulary shop

act add "Add {product: text}"
  match also
    Choose "Add" from the context menu of row where "Name" is {product}
  end
  Click item {product} in tab starting "Order"
  Click button "Add"
end

act count "Count {qty: int} of {product: text}"
  Enter "{qty} pcs" into cell "Qty" in row where "Name" is {product}
end

act addMany "Add {qty: int} of {product: text}"
  Add {product}
  Count {qty} of {product}
end

act rate "Rate it"
  match
    maybe Click button "More"
    Click button "* stars"
    Click button "Send\*"
    maybe Answer "Thanks"
  end
  Press "F7"
end

act signIn "Sign in with {word: secret}"
  Type {word} into password "Word"
end

act save "Save it"
  Press "Ctrl+S"
end

act store "Store it"
  Press "Ctrl+S"
end

act leave "Leave it"
  suggest only
  Press "Escape"
end

act branches "Tidy up"
  if button "Tidy" exists
    Click button "Tidy"
  end
end
"""
PEN = 'Click item "Pen" in the list in tab "Order 7"'
ADD = 'Click button "Add" in the main window'
THREE = 'Enter "3 pcs" into cell "Qty" in row where "Size" is "A" and "Name" is "Pen"'


def script(lines):
    return 'use shop\n\ntest "t"\n' + "".join(f"  {line}\n" for line in lines) + "end\n"


@pytest.fixture
def shop(project):
    project.write("shop.uitv", SHOP)
    return project


@pytest.mark.parametrize(
    "raw, folded",
    [
        ([PEN, ADD], ['Add "Pen"']),
        ([PEN, ADD, THREE], ['Add 3 of "Pen"']),
        (['Choose "Add…" from the context menu of row where "Name" is "Pen"', THREE], ['Add 3 of "Pen"']),
        ([PEN, ADD, THREE.replace("Pen", "Ink")], ['Add "Pen"', 'Count 3 of "Ink"']),
        ([PEN, PEN, ADD], [PEN, 'Add "Pen"']),
        (['Add "Pen"', THREE], ['Add "Pen"', 'Count 3 of "Pen"']),
        (['Click button "4 stars"', 'Click button "Send*"'], ["Rate it"]),
        (['Click button "More"', 'Click button "5 stars"', 'Click button "Send*"', 'Answer "Thanks"'], ["Rate it"]),
        ([PEN, 'Click button "Add (Ctrl+N)"'], ['Add "Pen"']),
        ([PEN, 'Click button "Add>"'], ['Add "Pen"']),
        ([PEN, 'Click button "Add\u00a0："'], ['Add "Pen"']),
        ([PEN, 'Click button "Add ...:"'], ['Add "Pen"']),
        ([THREE.replace('"Name"', '"Name:"')], ['Count 3 of "Pen"']),
        (['Type {secret("WORD")} into password "Word"'], ['Sign in with {secret("WORD")}']),
        (["repeat 2 times", PEN, ADD, "end"], ["repeat 2 times", 'Add "Pen"', "end"]),
    ],
)
def test_folds(shop, raw, folded):
    shop.write("t.uit", script(raw))
    shop.uit("fold", "t.uit", status=0)
    assert shop.read("t.uit") == script(folded)


@pytest.mark.parametrize(
    "raw",
    [
        [PEN, 'check button "Add" exists', ADD],
        [PEN, f'"Put it in": {ADD}'],
        [PEN, 'group "Rest"', ADD, 'Press "Tab"', "end"],
        [PEN, ADD + " within 30 s"],
        [PEN.replace("Order 7", "Invoice"), ADD],
        [THREE.replace("3 pcs", "three pcs")],
        [THREE.replace("3 pcs", "007 pcs")],
        [PEN.replace('"Pen"', '""'), ADD],
        ['Click button "4 stars"', 'Click button "Send it"'],
        [PEN, 'Click button "< Add >"'],
        ['Click button "Tidy"'],
        ['Press "F7"'],
    ],
)
def test_stays_raw(shop, raw):
    shop.write("t.uit", script(raw))
    assert shop.uit("fold", "t.uit", status=0).stdout == "nothing to fold\n"
    assert shop.read("t.uit") == script(raw)


def test_says_why_a_tie_or_a_suggestion_stays(shop):
    shop.write("t.uit", script(['Press "Ctrl+S"', 'Press "Escape"']))
    result = shop.uit("fold", "t.uit", status=0)
    assert result.stderr.splitlines() == [
        "t.uit:4: note: this step could be `Save it` (shop:save) or `Store it` (shop:store), which is a tie",
        "t.uit:5: note: this step could be `Leave it` (shop:leave), which is suggest only",
    ]
    assert result.stdout == "nothing to fold\n"


@pytest.mark.parametrize("start, line_end", [("", "\n"), ("\ufeff", "\r\n")])
def test_keeps_comments_constants_and_line_ends(shop, start, line_end):
    def saved(text):
        return (start + textwrap.dedent(text).lstrip().replace("\n", line_end)).encode()

    path = shop.write("t.uit", saved(f"""
        # About pens
        const pen = "Pen"
        test "t"
          # before
          {PEN.replace('"Pen"', "{pen}")} # first
          # between
          {ADD} # last
        end
        """))
    shop.uit("fold", "--check", "t.uit", status=1)
    shop.uit("fold", "t.uit", status=0)
    assert path.read_bytes() == saved("""
        use shop

        # About pens
        const pen = "Pen"
        test "t"
          # before
          # first
          # between
          Add {pen} # last
        end
        """)


def test_leaves_the_columns_of_examples(shop):
    text = script([PEN.replace('"Pen"', "{what}"), ADD, "examples", "| what |", '| "A" |', '| "B" |']).replace('"t"', '"{what}"')
    shop.write("t.uit", text)
    shop.uit("fold", "t.uit", status=0)
    assert shop.read("t.uit") == text


def test_leaves_a_broken_file(shop):
    text = script([PEN, ADD, "Clack it"])
    shop.write("t.uit", text)
    assert "t.uit:6" in shop.uit("fold", "t.uit", status=1).stderr
    assert shop.read("t.uit") == text


def test_folds_a_recording_and_keeps_its_checks(project):
    project.write("order-desk.uitv", (ROOT / "examples/order-desk/uitest/vocabulary/order-desk.uitv").read_bytes())
    checks = [{"target": {"role": "button", "name": "Checkout"}, "state": ["disabled"]}]
    steps = [
        {"action": "menu", "path": ["File", "New order"]},
        {"action": "type", "target": {"role": "text", "name": "Customer"}, "text": "Ada"},
        {"action": "press", "keys": "Enter", "checks": checks},
        {"action": "press", "say": "Go on", "keys": "Tab"},
    ]
    project.write("r.json", json.dumps({"version": 2, "name": "r", "start": "reset", "steps": steps}))
    project.uit("fold", "r.json", status=0)
    opened = {"action": "do", "say": "Open a new order for Ada", "step": "order-desk:openNewOrder", "params": {"customer": "Ada"}}
    assert json.loads(project.read("r.json")) == {
        "version": 3,
        "name": "r",
        "start": "reset",
        "requires": ["order-desk"],
        "steps": [{**opened, "checks": checks}, steps[3]],
    }


def fold_with(project, vocabulary, text, status=0):
    project.write("v.uitv", "vocabulary v\n" + vocabulary)
    project.write("t.uit", text)
    return project.uit("fold", ".", status=status).stderr


@pytest.mark.parametrize(
    "body, raw, folded",
    [
        ('Choose "File" > {n} from the menu', 'Choose "File" > "a.txt" from the menu', 'Use it with "a.txt"'),
        ('Click row where {n} is "1"', 'Click row where "A" is "2" and "B" is "1"', 'Use it with "B"'),
        ("Type {n}", "Type {who}", "Use it with {who}"),
        ("Type {n}", 'Type "Dr {who}"', 'Type "Dr {who}"'),
    ],
)
def test_what_a_parameter_captures(project, body, raw, folded):
    text = 'use v\nconst who = "Ada"\ntest "t"\n  %s\nend\n'
    fold_with(project, f'act go "Use it [with {{n: text = "x"}}]"\n  {body}\nend\n', text % raw)
    assert project.read("t.uit") == text % folded


def test_a_use_that_would_change_another_line_is_not_added_and_other_files_still_fold(project):
    project.write("u.uit", 'test "u"\n  Press "F1"\nend\n')
    text = 'test "t"\n  Press "F1"\n  Quit the app\nend\n'
    said = fold_with(project, 'act help "Ask"\n  Press "F1"\nend\nact quit "Quit the app"\n  Press "F4"\nend\n', text, 1)
    assert "`Quit the app` would be v:quit, not uit-app:quit" in said
    assert project.read("t.uit") == text
    assert "Ask" in project.read("u.uit")
