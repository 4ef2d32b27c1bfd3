"""Files as people save and type them give the same result as clean ones, or a message that names the cause."""

import re

import pytest

CLEAN = {
    "uit.toml": 'tests = ["tests"]\nvocabularies = ["steps"]\n',
    "steps/shop.uitv": '''vocabulary shop
act add "Add {qty: int} café’s {product: text} [in {box: one of "S", "M" = "S"}]" # a comment
  Type {product}
end
''',
    "tests/a.uit": '''use shop
test "t"
  Press "F1"
  Add 3 café's "pen"
  Type """
    one
      two
    """
  check button "OK" is enabled within 2 s
end
''',
    "tests/b.json": '{"version": 2, "name": "b",\n "steps": [{"action": "press", "keys": "A"}]}\n',
}
SOURCES = ("steps/shop.uitv", "tests/a.uit")


def outside_quotes(change):
    return lambda text: re.sub(r'""".*?"""|"[^"\n]*"|[^"]+', lambda part: part[0] if part[0][0] == '"' else change(part[0]), text, flags=re.S)


def result_of(project, files):
    for name, text in files.items():
        project.write(name, text if isinstance(text, bytes) else text.encode())
    project.uit("compile", "--to", "json", "-o", "out", "tests/a.uit", "tests/b.json", status=0)
    return project.read("out/t.json") + project.read("out/b.json")


@pytest.mark.parametrize("names, change", [
    (CLEAN, lambda text: "\ufeff" + text),
    (CLEAN, lambda text: text.replace("\n", "\r\n")),
    (CLEAN, lambda text: text.rstrip("\n")),
    (CLEAN, lambda text: text + "\n\n \n"),
    (SOURCES, lambda text: text.replace("\n", "\r")),
    (SOURCES, outside_quotes(lambda text: text.replace(" ", "\t"))),
    (SOURCES, outside_quotes(lambda text: text.replace(" ", "\u00a0"))),
    (SOURCES, outside_quotes(lambda text: text.replace("\n  ", "  \n"))),
    (SOURCES, lambda text: text.replace("é", "e\u0301")),
    (["tests/a.uit"], outside_quotes(str.upper)),
    (["tests/a.uit"], lambda text: re.sub(r'"(\w+)"', r"“\1”", text)),
    (["steps/shop.uitv"], lambda text: re.sub(r'"(\w)"', r"“\1”", text).replace('"Add', "“Add").replace(']"', "]”")),
    (["steps/shop.uitv"], lambda text: re.sub(r'"(\w)"', r'\\"\1\\"', text)),
], ids="bom crlf no-last-newline blank-lines cr tabs no-break-spaces no-indentation decomposed upper-case curly curly-sentence escaped".split())
def test_the_result_is_the_same(project, names, change):
    clean = result_of(project, CLEAN)
    changed = {name: change(CLEAN[name]) for name in names}
    assert changed != {name: CLEAN[name] for name in names}
    assert result_of(project, changed) == clean


@pytest.mark.parametrize("name", CLEAN)
@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "cp1252"])
def test_another_encoding_is_one_error(project, name, encoding):
    result_of(project, CLEAN)
    project.write(name, (CLEAN[name] + "# é\n").encode(encoding))
    result = project.uit("check", "tests")
    assert result.returncode != 0
    assert result.stderr.count("error:") == 1 and "save it as UTF-8" in result.stderr


@pytest.mark.parametrize("text, cause", [
    ("tests = [“tests”]", "straight quotes"),
    ('test = ["tests"]', "did you mean tests?"),
    ('tests = "tests"', "list of strings"),
    ('vocabularies = ["nowhere"]', "nowhere"),
    ("timeout = 5", "duration in quotes"),
    ('[app]\ncommand = ["C:\\Users\\app"]', "single quotes"),
])
def test_a_bad_uit_toml_names_its_cause(project, text, cause):
    project.write("uit.toml", text.encode())
    project.write("a.uit", "")
    message = project.uit("check", "a.uit", status=2).stderr
    assert "uit.toml" in message and cause in message


def test_a_fix_keeps_the_byte_order_mark_and_the_line_ends(project):
    path = project.write("a.uit", '\ufefftest "t"\r\n  Clik button OK\r\n'.encode())
    project.uit("check", "--fix", "a.uit", status=0)
    assert path.read_bytes() == '\ufefftest "t"\r\n  Click button "OK"\r\nend\r\n'.encode()


def test_keywords_are_keywords_only_in_their_place(project):
    sentences = ["Use coupon", "End the shift", "Test the connection", "Return {x: text}", "Check out", "Open ticket #{x: int}",
                 "Act as {x: text}", "Note: {x: text}", "Let it be", "Group by size", "Print pages {x: int}-{y: int}"]
    project.write("v.uitv", "vocabulary v\n" + "".join(f'act s{n} "{each}"\nend\n' for n, each in enumerate(sentences)))
    lines = [each.replace("{x: text}", '"a"').replace("#{x: int}", "#{1 + 1}").replace("{x: int}-{y: int}", "1-2") for each in sentences]
    project.write("a.uit", 'use v\ntest "t"\n' + "\n".join(lines) + " # done\nend\n")
    project.uit("compile", "--to", "json", "-o", ".", "a.uit", status=0)
    assert re.findall(r'"v:s(\d+)"', project.read("t.json")) == [str(n) for n in range(len(sentences))]


def test_a_folder_holds_other_json_too(project):
    project.write("package.json", '{"name": "x", "version": "1"}')
    project.write("a.uit", 'test "t"\nend\n')
    project.uit("check", ".", status=0)
    assert "nowhere.uit" in project.uit("check", "nowhere.uit", status=2).stderr
