"""What the server answers to each request."""

import pytest
from lsp_client import Editor, Refused, with_edits

from harness import UIT

A = "tests/a.uit"
SHOP = "words/shop.uitv"
ON_DISK = "tests/on disk é.uit"


def script(line):
    return f'use shop\nconst pen = "Pen"\n\ntest "A"\n  let mine = 1\n  {line}\n  let later = 2\nend\n'


def offers(editor, text):
    return {item["label"]: item for item in editor.ask("completion", A, text)["items"]}


@pytest.mark.parametrize(
    "typed, label, line",
    [
        ("Ad‸", "Add {qty} × {product} to the cart", 'Add ${1:qty} × "${2:product}" to the cart'),
        ("cart ‸", "Add {qty} × {product} to the cart", 'Add ${1:qty} × "${2:product}" to the cart'),
        ("‸", "check the total is {amount}", 'check the total is "${1:amount}"'),
        ("check not the t‸", "check not the total is {amount}", 'check not the total is "${1:amount}"'),
        ('check the total is "1" ‸', "throughout", 'check the total is "1" throughout ${1:2} s'),
        ("if ‸", "the total is {amount}", 'if the total is "${1:amount}"'),
        ("let x = ‸", "the customer", "let x = the customer"),
        ('"😀": Bu‸', "Buy {qty} {product}", '"😀": Buy ${1:qty} "${2:product}"'),
        ("Add 3 × {pen} t‸", "to the cart as a {kind}", "Add 3 × {pen} to the cart as a ${1|gift,sample|}"),
        ("Add 3 × {pen} to the cart as a ‸", "sample", "Add 3 × {pen} to the cart as a sample"),
        ("Click ‸", 'button "Add"', 'Click button "Add"'),
        ('Click button "Add" in ‸', "{cart}", 'Click button "Add" in {cart}'),
        ('Click button "Add" ‸', "beside", 'Click button "Add" beside'),
        ('Click button "Add" ‸', "having", 'Click button "Add" having'),
        ("Click field of ‸", "class", "Click field of class"),
        ("Click the ‸", "focused", "Click the focused"),
        ("Click ‸", "text", "Click text"),
        ('Click field "Pro‸"', "Product name", 'Click field "Product name"'),
        ('Click field "Pro‸', "Product name", 'Click field "Product name"'),
        ('Click field "Pro‸fit" directly', "Product name", 'Click field "Product name" directly'),
        ('Buy 1 "‸"', "Ink", 'Buy 1 "Ink"'),
        ('Type "a {mi‸}"', "mine", 'Type "a {mine}"'),
    ],
)
def test_completion(editor, typed, label, line):
    edit = offers(editor, script(typed))[label]["textEdit"]
    assert with_edits(editor.text(A), [edit]) == script(line)


@pytest.mark.parametrize(
    "typed, label",
    [
        ('Type "x" into ‸', "button"),
        ('Click button "‸"', "Total"),
        ("Type {‸}", "later"),
        ("if ‸", "Buy {qty} {product}"),
        ("# Bu‸", "Buy {qty} {product}"),
    ],
)
def test_completion_leaves_out_what_does_not_fit(editor, typed, label):
    assert label not in offers(editor, script(typed))


def test_completion_outside_tests_and_in_an_unclosed_one(editor):
    assert list(offers(editor, "use ‸")) == ["shop"]
    assert {"test", "before all", "whenever"} <= set(offers(editor, script("") + "te‸"))
    conditions = offers(editor, "use shop\nwhenever ‸\nend\n")
    assert "the total is {amount}" in conditions and "Buy {qty} {product}" not in conditions
    assert "Buy {qty} {product}" in offers(editor, 'use shop\ntest "A"\n  Bu‸')


def test_completion_knows_the_labels_in_the_apps_source(editor, project):
    project.write("uit.toml", 'sources = ["src"]\n')
    project.write("src/main.cpp", 'auto* save = new QPushButton(tr("&Save as..."));\n')
    assert "Save as" in offers(editor, 'test "A"\n  Click button "‸"\nend\n')
    assert "Save as" in offers(editor, 'test "A"\n  Answer "‸"\nend\n')


def test_completion_without_snippets(editor):
    with Editor(UIT, editor.folder, {}) as plain:
        edit = offers(plain, script("‸"))["Add {qty} × {product} to the cart as a {kind}"]["textEdit"]
        assert edit["newText"] == 'Add qty × "product" to the cart as a gift'


def test_hover(editor):
    shown = editor.ask("hover", A, script('B‸uy 1 "Pen"'))["contents"]["value"]
    assert "{qty: int}" in shown and "Puts a product in" in shown and "shop:add" in shown
    assert 'const pen = "Pen"' in editor.ask("hover", A, script("Buy 1 {p‸en}"))["contents"]["value"]
    assert editor.ask("hover", A, script("‸")) is None


@pytest.mark.parametrize(
    "line, file, name",
    [
        ('Bu‸y 1 "Pen"', "shop.uitv", "add"),
        ("Click {ca‸rt}", "shop.uitv", "cart"),
        ('sh‸op: Buy 1 "Pen"', "shop.uitv", "shop"),
        ("mi‸ne = 3", "a.uit", "mine"),
        ("Cli‸ck {cart}", "ui.uitv", "click"),
    ],
)
def test_definition(editor, line, file, name):
    [place] = editor.ask("definition", A, script(line))
    assert place["uri"].endswith(file) and editor.text_at(place["uri"], place["range"]) == name
    editor.set(place["uri"], editor.text(place["uri"]))
    assert editor.errors(place["uri"]) == []


def test_references_reach_files_that_are_not_open(editor):
    places = editor.ask("references", A, script("B‸uy 4 {pen}"), context={"includeDeclaration": True})
    assert [editor.text_at(place["uri"], place["range"]) for place in places] == [
        "Buy 4 {pen}",
        'Add 2 × "😀 to the cart" to the cart as a sample',
        'Buy 1 "Ink"',
        "add",
    ]


def test_rewording_a_step_rewrites_its_uses(editor):
    text = script("A‸dd {mine + 1} × {pen} to the cart.")
    assert editor.ask("prepareRename", A, text)["placeholder"] == "Add {qty} × {product} to the cart [as a {kind}]"
    editor.apply(editor.ask("rename", A, text, newName="Put {product} [for a {kind}] in, {qty} of it"))
    assert editor.text(A) == script("Put {pen} in, {mine + 1} of it.")
    assert 'Put "😀 to the cart" for a sample in, 2 of it within 5 s\n' in editor.text(ON_DISK)
    assert 'Buy 1 "Ink"' in editor.text(ON_DISK)
    assert '"Put {product: text} [for a {kind: word of gift, sample = gift}] in, {qty: int} of it"' in editor.text(SHOP)
    assert editor.errors(A) == editor.errors(ON_DISK) == editor.errors(SHOP) == []


def test_rewording_keeps_check_and_not_and_writes_out_a_default(editor):
    editor.apply(
        editor.ask("rename", SHOP, editor.text(SHOP).replace("The total", "The to‸tal"), newName="The sum is {amount}")
    )
    assert 'check not the sum is "0"' in editor.text(ON_DISK)
    editor.apply(
        editor.ask("rename", A, script("A‸dd 1 × {pen} to the cart"), newName="Add a {kind} of {qty} {product}")
    )
    assert editor.text(A) == script("Add a gift of 1 {pen}")


@pytest.mark.parametrize(
    "old, new, count",
    [
        ("const ca‸rt", "basket", 2),
        ("vocabulary sh‸op", "store", 3),
        ("{pro‸duct: text}", "ware", 3),
        ("act a‸dd", "put", 1),
    ],
)
def test_rename(editor, old, new, count):
    editor.apply(editor.ask("rename", SHOP, editor.text(SHOP).replace(old.replace("‸", ""), old), newName=new))
    editor.set(ON_DISK, editor.text(ON_DISK))
    assert (editor.text(SHOP) + editor.text(ON_DISK)).count(new) == count
    assert editor.errors(SHOP) == editor.errors(ON_DISK) == []


@pytest.mark.parametrize(
    "line, new, reason",
    [
        ("Cli‸ck {cart}", "Tap {target}", "standard library"),
        ("B‸uy 1 {pen}", "Get {qty}", "leaves out {product}"),
        ("B‸uy 1 {pen}", "Get {qty} {product} {price}", "no parameter named price"),
        ("B‸uy 1 {pen}", "Get {qty} {product", "not a sentence"),
        ("B‸uy 1 {pen}", "Add {qty} × {product} to the cart", "would break"),
        ("Buy 1 {p‸en}", "two words", "would break"),
        ("Buy 1 {p‸en}", "", "would break"),
        ("Type {p‸en}\n  Click {cart}", "cart", "would"),
        ('let other = "x"\n  Type {p‸en}', "other", "would change what"),
    ],
)
def test_a_rename_that_would_do_harm_is_refused(editor, line, new, reason):
    with pytest.raises(Refused, match=reason):
        editor.ask("rename", A, script(line), newName=new)


def test_a_rename_that_would_break_a_recording_is_refused(editor, project):
    project.write("tests/b.uit", 'use shop\ntest "B"\n  Buy 1 "Ink"\nend\n')
    project.uit("compile", "--to", "json", "-o", "tests/recorded", "tests/b.uit", status=0)
    with pytest.raises(Refused, match=r"would break tests/recorded/.*\.json"):
        editor.ask("rename", SHOP, editor.text(SHOP).replace("act add", "act a‸dd"), newName="put")


def fixes(editor, line):
    editor.set(A, script(line))
    [diagnostic] = [each for each in editor.diagnostics(A) if each["severity"] == 1]
    return {action["title"]: action["edit"] for action in editor.ask("codeAction", A, range=diagnostic["range"])}


def test_a_quick_fix(editor):
    editor.apply(fixes(editor, 'the total is "3"')["Put `check` before it"])
    assert editor.text(A) == script('check the total is "3"')


@pytest.mark.parametrize("place, file", [("this file", A), ("shop", SHOP)])
@pytest.mark.parametrize(
    "line, declaration",
    [
        (
            'Ship 3 boxes of {pen} to "A" > "B" after 2 s',
            'act shipBoxesOfToAfter "Ship {count: int} boxes of {pen: text} to {value: path} after {value2: duration}"',
        ),
        ("check not the parcel has left within 5 s", 'check parcelHasLeft "The parcel has left"'),
        ('check the weight is "1"', 'check weightIs "The weight is {value: text}"'),
        ("let x = our parcel's weight", 'read ourParcelsWeight "Our parcel\'s weight" returns text'),
    ],
)
def test_declare_this_step(editor, line, declaration, place, file):
    editor.apply(fixes(editor, line)[f"Declare this step in {place}"])
    assert declaration + "\n  check the body of this step is written" in editor.text(file)
    assert editor.errors(A) == editor.errors(file) == []


OUTLINE = """
    # One
    # Two
    const n = 1
    test "Case {x}" @smoke
      group "Inner"
        Type "😀{n}" into field "F" directly
      end
    examples
      | x |
      | 1 |
      | 2 |
    end
    """


def test_symbols_folds_and_tests(editor):
    editor.set(A, OUTLINE)
    symbols = editor.ask("documentSymbol", A)
    assert [(each["name"], [child["name"] for child in each["children"]]) for each in symbols] == [
        ("n", []),
        ("Case {x}", ["Inner"]),
    ]
    assert sorted((fold["startLine"], fold["endLine"]) for fold in editor.ask("foldingRange", A)) == [
        (0, 1),
        (3, 10),
        (4, 5),
        (7, 10),
    ]
    assert [each["name"] for each in editor.request("workspace/symbol", query="TOTAL")] == [
        "The total is {amount: text}"
    ]
    tests = [
        (test["title"], test["range"]["start"]["line"])
        for each in editor.request("uit/tests")
        for test in each["tests"]
    ]
    assert tests == [("Case 1", 3), ("Case 2", 3), ("On disk", 2)]


def test_semantic_tokens(editor):
    editor.set(A, OUTLINE)
    kinds = editor.capabilities["semanticTokensProvider"]["legend"]["tokenTypes"]
    data = editor.ask("semanticTokens/full", A)["data"]
    line, column, tokens = 0, 0, []
    for down, right, length, kind, _ in zip(*[iter(data)] * 5):
        line, column = line + down, right + (0 if down else column)
        place = {"start": {"line": line, "character": column}, "end": {"line": line, "character": column + length}}
        tokens += [f"{kinds[kind]} {editor.text_at(A, place)}"] * (line == 5)
    assert tokens == [
        "function Type",
        'string "😀',
        "variable n",
        'string "',
        "function into",
        "type field",
        'string "F"',
        "keyword directly",
    ]


def test_formatting_keeps_comments_and_line_ends_and_leaves_a_broken_file_alone(editor):
    editor.set(A, 'test "😀"\r\n      Type "x" # why\r\nend')
    assert with_edits(editor.text(A), editor.ask("formatting", A)) == 'test "😀"\r\n  Type "x"  # why\r\nend\r\n'
    editor.set(A, 'test "A"\n      Type "x\nend\n')
    assert editor.ask("formatting", A) == []


def test_run_takes_a_whole_title(project):
    project.write("a.uit", "".join(f'test "{title}"\n  check {{true}}\nend\n' for title in ("-Cart", "-Cart 2")))
    assert project.uit("run", "--title=-Cart", status=0).stdout.endswith("1 passed, 0 failed\n")
