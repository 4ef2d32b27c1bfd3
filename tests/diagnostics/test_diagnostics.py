"""Each case in the .txt files holds its input and the output expected. UIT_UPDATE=1 rewrites the output.

    === a title
    --- a.uit            any number of files
    $ check a.uit        the command; by default, `check .`. `editor a.uit` opens the file in the language server
    ... its output
    --- fixed a.uit      the file after `--fix`, if that changes it
"""

import os
import re
import shlex
from pathlib import Path

import pytest

from harness import UIT, Project
from lsp.lsp_client import Editor

FILES = sorted(Path(__file__).parent.glob("*.txt"))
SHOP = """vocabulary shop
const cart = table "Cart"
act add "Add {qty: int} × {product: text} to the cart"
  Click item {product}
end
act checkOut "Check out"
  Click button "Checkout"
end
check totalIs "The cart total is {total: text}"
  check label "Total" shows {total}
end
read number "The order number" returns text
  return the text of label "Number"
end
act ship "Ship by {way: one of "air", "sea"}"
  Select {way} in combo "Shipping"
end
"""


def cases_in(path):
    return ["=== " + case for case in re.split(r"^=== ", path.read_text(encoding="utf-8"), flags=re.M)[1:]]


def shown_in_editor(project, name):
    with Editor(UIT, project.folder) as editor:
        editor.set(name, project.read(name))
        found = editor.diagnostics(name)
    lines = []
    for each in found:
        start, severity = each["range"]["start"], ["error", "warning", "note"][each["severity"] - 1]
        message = each["message"].replace(f"{project.folder}/", "")
        lines.append(f"{name}:{start['line'] + 1}:{start['character'] + 1}: {severity}: {message} [{each['code']}]\n")
    return "".join(lines)


def printed_by(project, command):
    result = project.uit(*shlex.split(command))
    signs_of_failure = [": error: ", '"error"', "::error"] + ([": warning: "] if command.startswith("lint") else [])
    assert result.returncode == (1 if any(sign in result.output for sign in signs_of_failure) else 0)
    return result.output


def replay(case, folder):
    given, _, rest = case.partition("\n$ ")
    command = rest.partition("\n")[0] or "check ."
    project = Project(folder)
    files = dict(zip(*[iter(re.split(r"^--- (.*)\n", given.rstrip("\n") + "\n", flags=re.M)[1:])] * 2))
    if any("use shop" in text or '"shop"' in text for text in files.values()) or "with shop" in given:
        project.write("shop.uitv", SHOP.encode())
    for name, text in files.items():
        project.write(name, re.sub(rb"<([0-9A-F]{2})>", lambda byte: bytes.fromhex(byte[1].decode()), text.encode()))
    in_editor = command.startswith("editor ")
    output = shown_in_editor(project, command.removeprefix("editor ")) if in_editor else printed_by(project, command)
    if "  fix: " in output and command.startswith("check"):
        project.uit(*shlex.split(command), "--fix")
        output += "".join(f"--- fixed {name}\n{project.read(name)}" for name in files if project.read(name) != files[name])
    return f"{given.rstrip()}\n$ {command}\n{output}\n"


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_output(path, tmp_path):
    seen = "".join(replay(case, tmp_path / str(index)) for index, case in enumerate(cases_in(path))).rstrip("\n") + "\n"
    if os.environ.get("UIT_UPDATE"):
        path.write_text(seen, encoding="utf-8")
    assert seen == path.read_text(encoding="utf-8")


def diagnostic_names(project):
    return [line.split()[0] for line in project.uit("explain", status=0).stdout.splitlines()]


def names_reported_in(case):
    """Only the output counts, which test_output holds equal to what uit really prints."""
    output = case.partition("\n$ ")[2].partition("\n--- fixed ")[0]
    return re.findall(r"^\S.*?:\d+:\d+: (?:error|warning|note): .* \[([a-z0-9-]+)\]$", output, flags=re.M)


def test_every_diagnostic_is_provoked_by_a_case(project):
    provoked = {name for path in FILES for case in cases_in(path) for name in names_reported_in(case)}
    assert [name for name in diagnostic_names(project) if name not in provoked] == []


def test_explain_prints_a_page_and_names_a_near_miss(project):
    assert "int(), number()" in project.uit("explain", "wrong-type", status=0).stdout
    assert "did you mean wrong-type?" in project.uit("explain", "wrong-tpye", status=2).stderr
