"""The scripts in this folder pass through the player and as generated C++, with the same calls on the driver."""

import itertools
import os
import re
import subprocess
from pathlib import Path

import pytest

from harness import BUILD, ROOT

HERE = Path(__file__).parent
PROGRAM = BUILD / "tests/language/language-tests"
PLUGIN = BUILD / "lib/tests/liblanguage-steps.so"


def calls_in(output):
    """A check that is asked again counts once, and each test has its own folders."""
    calls = re.findall(r"^uit: call (.*)", output, flags=re.M)
    return [re.sub(r'"/[^"]*/(scratch|home)/', r'"\1/', call) for call, _ in itertools.groupby(calls)]


def configure(project, plugin=PLUGIN):
    project.write("uit.toml", f"plugins = ['{plugin}']\n[app]\ncommand = ['{BUILD}/bin/order-desk']\n")


@pytest.mark.parametrize("script", sorted(HERE.glob("*.uit")), ids=lambda path: path.stem)
def test_both_make_the_same_calls(project, script):
    configure(project)
    played = project.uit("run", "-j1", "--config", "uit.toml", script, env={"UIT_TRACE": "1"}, status=0)
    compiled = subprocess.run([PROGRAM, "~[.]", f"{script.stem}: *"], env={**os.environ, "UIT_TRACE": "1"}, capture_output=True, text=True)
    assert compiled.returncode == 0, compiled.stdout
    assert len(calls_in(played.stderr)) > 5
    assert calls_in(played.stderr) == calls_in(compiled.stderr)


def test_a_compiled_test_fails_at_the_line_of_its_script():
    result = subprocess.run([PROGRAM, "statements: This one is skipped"], capture_output=True, text=True)
    line = (HERE / "statements.uit").read_text().splitlines().index('test "This one is skipped" @skip') + 2
    assert result.returncode == 1
    assert f"statements.uit:{line}: FAILED" in result.stdout
    assert "boom" in result.stdout


def test_a_long_statement_and_an_empty_loop_are_shown_at_their_lines():
    result = subprocess.run([PROGRAM, "statements: Failures name their lines"], capture_output=True, text=True)
    first = (HERE / "statements.uit").read_text().splitlines().index('test "Failures name their lines" @skip') + 1
    shown = "".join(result.stdout.split())
    assert f"statements.uit:{first + 4}:FAILED" in shown and "divisionbyzero" in shown
    assert f"statements.uit:{first + 2}:note" in shown and "empty-check" in shown


def test_generated_code_is_plain_and_fits_the_page(project):
    project.uit("compile", "--to", "cpp", "-o", "out", HERE, ROOT / "examples/order-desk/uitest", status=0)
    sources = [path for path in (project.folder / "out").rglob("*") if path.suffix in (".cpp", ".h")]
    assert len(sources) > 8
    for path in [*sources, BUILD / "include/uit/steps.h"]:
        code = path.read_bytes()
        assert [line for line in code.splitlines() if len(line) > 120 and not line.startswith(b"#")] == []
        assert not re.search(rb"uit::op::|maybe_unused|uit_vocabulary_\d|\) \{\s*\}\n\n", code), path


def test_the_manual_shows_what_is_generated(project):
    manual = (ROOT / "docs/cpp.md").read_text()
    script, code = re.search(r"```uit\n(.*?)```.*?```cpp\n(.*?)```", manual, flags=re.S).groups()
    project.write("books.uit", script.encode())
    project.uit("compile", "--to", "cpp", "-o", "out", "books.uit", status=0)
    assert project.read("out/books.cpp").replace(f"{project.folder}/", "") == code


@pytest.fixture
def user(project):
    configure(project)
    project.write("a.uit", 'use class\ntest "t"\n  Shout "a"\nend\n')
    return project


def test_a_plugin_outlives_comments_and_line_ends(user):
    user.write("class.uitv", ("# A new comment\n" + (HERE / "class.uitv").read_text()).replace("\n", "\r\n").encode())
    user.uit("run", status=0)


def test_a_stale_plugin_is_refused_by_name(user):
    user.write("class.uitv", (HERE / "class.uitv").read_text().replace("times: int = 2", "times: int = 3").encode())
    message = user.uit("run", status=2).stderr
    assert "liblanguage-steps.so is stale" in message and "vocabulary class" in message


def test_a_missing_plugin_is_named_and_matters_only_to_its_steps(user):
    configure(user, "missing.so")
    user.write("class.uitv", (HERE / "class.uitv").read_bytes())
    assert "missing.so" in user.uit("run", status=2).stderr
    user.write("a.uit", 'use class\ntest "t"\n  Note 1\nend\n')
    user.uit("run", status=0)
