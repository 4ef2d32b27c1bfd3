"""The server gives each editor only what that says it can take."""

import os

import pytest
from lsp_client import Editor

from harness import UIT

LINE_3 = {"start": {"line": 2, "character": 0}, "end": {"line": 2, "character": 0}}


@pytest.fixture
def plain(editor):
    with Editor(UIT, editor.folder, capabilities={}, flags=[f"--clientProcessId={os.getpid()}"]) as other:
        yield other


def script(line):
    return f'use shop\ntest "t"\n  {line}\n  check the total is "1"\nend\n'


def test_documentation_is_plain_text(plain):
    hover = plain.ask("hover", "tests/a.uit", script('Bu‸y 1 "Ink"'))["contents"]
    assert hover["kind"] == "plaintext" and "`" not in hover["value"] and "Puts a product in" in hover["value"]
    answer = plain.ask("completion", "tests/a.uit", script("Bu‸"))
    items = answer["items"] if isinstance(answer, dict) else answer
    assert {item["documentation"]["kind"] for item in items if "documentation" in item} == {"plaintext"}


def test_symbols_are_flat(plain):
    plain.set("tests/a.uit", script('group "Inner"\n    Press "F1"\n  end'))
    symbols = plain.ask("documentSymbol", "tests/a.uit")
    assert [(each["name"], each.get("containerName"), each["location"]["uri"]) for each in symbols] == [
        ("t", None, plain.uri("tests/a.uit")),
        ("Inner", "t", plain.uri("tests/a.uit")),
    ]


def test_a_quick_fix_is_a_command(plain):
    plain.set("tests/a.uit", script('Clickk button "OK"'))
    command = plain.ask("codeAction", "tests/a.uit", range=LINE_3, context={"diagnostics": []})[0]
    assert plain.capabilities["codeActionProvider"] is True
    assert command["command"] in plain.capabilities["executeCommandProvider"]["commands"]
    plain.request("workspace/executeCommand", command=command["command"], arguments=command["arguments"])
    assert plain.text("tests/a.uit") == script('Click button "OK"')


def test_prepare_rename_is_offered_only_to_who_asks(editor, plain):
    assert (editor.capabilities["renameProvider"], plain.capabilities["renameProvider"]) == ({"prepareProvider": True}, True)


def test_a_misspelt_label_has_a_quick_fix_also_beside_an_error(editor, project):
    project.write("src/main.cpp", '"&Checkout…", "Product name", "Add", "Total", "Customer"')
    project.write("uit.toml", 'sources = ["src"]\n' + project.read("uit.toml"))
    editor.set("tests/a.uit", script('Click button "Chekout"\n  Clack it'))
    assert [each["code"] for each in editor.diagnostics("tests/a.uit")] == ["unknown-label", "unknown-sentence"]
    [action] = editor.ask("codeAction", "tests/a.uit", range=LINE_3, context={"diagnostics": []})
    editor.apply(action["edit"])
    assert editor.text("tests/a.uit") == script('Click button "Checkout"\n  Clack it')


@pytest.mark.parametrize("line", ["Empty the cart", "check not the cart is empty", "let _n = the size of the cart"])
def test_a_new_step_fails_for_its_missing_body(editor, project, line):
    editor.set("tests/a.uit", script(line))
    actions = editor.ask("codeAction", "tests/a.uit", range=LINE_3, context={"diagnostics": []})
    editor.apply(next(each for each in actions if each["title"] == "Declare this step in this file")["edit"])
    project.write("tests/a.uit", editor.text("tests/a.uit"))
    assert "the body of this step is missing" in project.uit("run", "tests/a.uit", status=1).stdout
