"""The server's life: messages, positions, buffers, and changes on disk."""

import json
import random

import pytest
from lsp_client import Editor, Refused, position_of, with_edits

from harness import ROOT, UIT

A = "tests/a.uit"
SHOP = "words/shop.uitv"
SOUND = 'use shop\n\ntest "A"\n  Add 1 × "Pen" to the cart\n  check the total is "1"\nend\n'
EMOJI_LINE = '  "😀é😀": Add "three" × "Pen" to the cart'
EMOJI = f'use shop\ntest "A"\n{EMOJI_LINE}\nend\n'


def framed(body):
    return b"Content-Length: %d\r\n\r\n%s" % (len(body), body)


@pytest.mark.parametrize(
    "data, code",
    [
        (framed(b"{not json"), -32700),
        (framed(b""), -32700),
        (framed(b'"\xff"'), -32700),
        (framed(b"[" * 100_000 + b"]" * 100_000), -32600),
        (framed(b'{"id": 1, "method": "workspace/symbol", "params": {"query": "", "x": %s}}' % (b"[" * 99 + b"]" * 99)), -32600),
        (framed(b"7"), -32600),
        (framed(b'{"id": 1.5}'), -32600),
        (framed(b'{"id": {}, "method": "shutdown"}'), -32600),
        (framed(b'{"id": "x", "method": "no/such"}'), -32601),
        (framed(b'{"id": "x", "method": "textDocument/hover"}'), -32602),
        (framed(b'{"id": "x", "method": "textDocument/hover", "params": {"textDocument": {"uri": 1}}}'), -32602),
        (b"rubbish\r\n", -32700),
        (b"Content-Type: x\r\n\r\n{}", -32700),
        (b"Content-Length: -1\r\n\r\n", -32700),
        (b"Content-Length: 99999999999\r\n\r\n", -32700),
        (b'Content-Length: 3\r\n\r\n{"id": 1}', -32700),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_a_malformed_message_gets_an_error_and_the_server_goes_on(editor, data, code):
    editor.write(data)
    assert editor.receive()["error"]["code"] == code
    editor.set(A, EMOJI)
    assert editor.errors(A) == ["wrong-type"]


def test_a_malformed_notification_is_logged_and_leaves_the_buffer_alone(editor):
    editor.set(A, SOUND)
    editor.next_diagnostics(A)
    editor.notify("textDocument/didChange", textDocument={"uri": editor.uri(A)}, contentChanges=[{"text": "x"}, {}])
    assert editor.receive()["method"] == "window/logMessage"
    assert [symbol["name"] for symbol in editor.ask("documentSymbol", A)] == ["A"]


def test_the_order_of_start_and_end(project):
    with Editor(UIT, project.folder, capabilities=None) as editor:
        with pytest.raises(Refused, match="-32002"):
            editor.request("shutdown")
        editor.request("initialize", capabilities={})
        assert editor.request("shutdown") is None
        with pytest.raises(Refused, match="-32600"):
            editor.request("workspace/symbol", query="")
        editor.notify("exit")
        assert editor.process.wait(60) == 0
    project.uit("lsp", status=1)


@pytest.mark.parametrize(
    "offered, agreed, codec, width",
    [
        (None, "utf-16", "utf-16-le", 2),
        (["x", "utf-8"], "utf-8", "utf-8", 1),
        (["utf-32", "utf-16"], "utf-32", "utf-32-le", 4),
    ],
)
def test_an_emoji_before_an_error_does_not_shift_it(editor, offered, agreed, codec, width):
    start = len(EMOJI_LINE[: EMOJI_LINE.index('"three"')].encode(codec)) // width
    place = {"start": {"line": 2, "character": start}, "end": {"line": 2, "character": start + 7}}
    with Editor(UIT, editor.folder, {"general": {"positionEncodings": offered}}) as other:
        assert other.capabilities["positionEncoding"] == agreed
        other.set(A, EMOJI)
        assert [diagnostic["range"] for diagnostic in other.diagnostics(A)] == [place]
        other.notify(
            "textDocument/didChange", textDocument={"uri": other.uri(A)}, contentChanges=[{"range": place, "text": "3"}]
        )
        assert other.errors(A) == []


def test_crlf_and_a_byte_order_mark_change_nothing(editor):
    editor.set(A, EMOJI)
    clean = editor.diagnostics(A)
    editor.set(A, "\ufeff" + EMOJI.replace("\n", "\r\n"))
    assert editor.diagnostics(A) == clean != []


def test_an_unsaved_edit_to_a_vocabulary_reaches_open_scripts_and_goes_with_its_buffer(editor):
    editor.set(A, SOUND)
    assert editor.errors(A) == []
    editor.set(SHOP, editor.text(SHOP).replace("to the cart", "to the basket"))
    assert [diagnostic["code"] for diagnostic in editor.next_diagnostics(A)] == ["unknown-sentence"]
    editor.close(SHOP)
    assert editor.errors(A) == []


@pytest.mark.parametrize("told", [True, False])
def test_a_vocabulary_that_is_deleted_or_comes_back_updates_open_scripts(editor, project, told):
    editor.set(A, SOUND)
    assert editor.errors(A) == []
    (project.folder / "away").mkdir()
    for old, new, codes in [(SHOP, "away/shop.uitv", ["unknown-vocabulary"]), ("away/shop.uitv", SHOP, [])]:
        (project.folder / old).rename(project.folder / new)
        if told:
            editor.notify(
                "workspace/didChangeWatchedFiles", changes=[{"uri": editor.uri(SHOP), "type": 3 if codes else 1}]
            )
            assert editor.errors(A) == codes
        else:
            assert [diagnostic["code"] for diagnostic in editor.next_diagnostics(A)] == codes


def test_buffers_with_no_file_count(editor):
    editor.set("untitled:Untitled-1", 'use fresh\ntest "A"\n  Wave\nend\n')
    assert editor.errors("untitled:Untitled-1") == ["unknown-vocabulary"]
    editor.set("words/fresh.uitv", 'vocabulary fresh\nact wave "Wave"\n  Click button "Wave"\nend\n')
    assert editor.errors("untitled:Untitled-1") == []


def test_a_bad_project_is_shown_until_it_is_mended(editor, project):
    good = project.read("uit.toml")
    project.write("uit.toml", "tests = [\n")
    editor.set(A, SOUND)
    [diagnostic] = editor.diagnostics(A)
    assert diagnostic["code"] == "bad-project" and "uit.toml" in diagnostic["message"]
    project.write("new.toml", good).rename(project.folder / "uit.toml")
    assert editor.next_diagnostics(A) == []


def test_lint_findings_follow_the_apps_source(editor, project):
    project.write("uit.toml", 'sources = ["src"]\n')
    project.write("src/main.cpp", 'auto* save = new QPushButton(tr("&Save order"));\n')
    editor.set(A, 'test "A"\n  check button "Save order" exists\nend\n')
    assert editor.diagnostics(A) == []
    project.write("src/main.cpp", 'auto* save = new QPushButton(tr("&Save orders"));\n')
    editor.notify("workspace/didChangeWatchedFiles", changes=[{"uri": editor.uri("src/main.cpp"), "type": 2}])
    [warning] = editor.diagnostics(A)
    assert warning["severity"] == 2 and editor.text_at(A, warning["range"]) == '"Save order"'


def test_memory_stays_level(editor):
    vocabulary = editor.text(SHOP)

    def edit(numbers):
        for number in numbers:
            editor.set(A, SOUND.replace("Pen", f"Pen {number}") + f"# {'x' * 4000}\n")
            if number % 5 == 0:
                editor.set(SHOP, vocabulary.replace("Puts", f"Puts {number}"))
                editor.set(f"tests/{number}.uit", editor.text(A))
                editor.close(f"tests/{number}.uit")
            assert editor.errors(A) == []
        return editor.resident_kib()

    settled = edit(range(100))
    assert edit(range(100, 700)) - settled < 512


def test_every_request_is_answered_in_damaged_files(editor):
    chance = random.Random(5)
    samples = sorted((ROOT / "examples/order-desk/uitest").rglob("*.uit*"))
    editor.set("words/order-desk.uitv", samples[-1].read_text())
    for _ in range(60):
        sample = chance.choice(samples)
        name, text = f"tests/damaged{sample.suffix}", sample.read_text()
        for _ in range(3):
            at = chance.randrange(len(text))
            text = (
                text[:at]
                + chance.choice(['"', "{", "}", "[", "`", "\\", "😀", "\n", '"""\n', "", " "])
                + text[at + chance.randrange(9) :]
            )
        editor.set(name, text)
        position = position_of(text, min(at + 1, len(text)))
        for feature in ("completion", "hover", "definition", "documentHighlight", "prepareRename"):
            try:
                editor.ask(feature, name, position=position)
            except Refused as refusal:
                assert "standard library" in str(refusal), json.dumps(text)
        editor.ask("documentSymbol", name)
        assert min(editor.ask("semanticTokens/full", name)["data"], default=0) >= 0
        everything = {"start": position_of(text, 0), "end": position_of(text, len(text))}
        for action in editor.ask("codeAction", name, range=everything):
            for uri, edits in action["edit"]["changes"].items():
                assert with_edits(editor.text(uri), edits) != editor.text(uri)
        editor.close(name)


def test_a_position_is_whole_numbers(editor):
    editor.set(A, SOUND)
    with pytest.raises(Refused, match="two whole numbers"):
        editor.ask("hover", A, position={"line": 1e300, "character": 0})
