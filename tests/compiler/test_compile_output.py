"""uit compile replaces its own output, and nothing that a person made."""

import pytest


def script(key):
    return f'test "login"\n  Press "{key}"\nend\n'


def write_input(project, to, key):
    project.write("in/login.uit", script(key))
    if to != "uit":
        return "in/login.uit"
    project.uit("compile", "--to", "json", "-o", "in", "in/login.uit", status=0)
    return "in/login.json"


@pytest.mark.parametrize(
    "to, name, content",
    [
        ("cpp", "login.cpp", "int main() {}\n"),
        ("cpp", "vocabularies.inc", "// mine\n"),
        ("cpp", "Makefile", "all: app\n"),
        ("uit", "login.uit", script("F9")),
        ("json", "login.json", '{"user": "ada"}\n'),
        ("json", "login.json", '{"version": 2, "name": "login", "start": "reset", "steps": []}\n'),
    ],
)
def test_a_persons_file_is_replaced_only_by_force(project, to, name, content):
    command = "compile", "--to", to, "-o", "out", "--depfile", "out/Makefile", write_input(project, to, "F1")
    mine = project.write(f"out/{name}", content)
    assert f"out/{name}" in project.uit(*command, status=2).stderr
    assert (list(mine.parent.iterdir()), mine.read_text()) == ([mine], content)
    project.uit(*command, "--force", status=0)
    assert mine.read_text() != content


@pytest.mark.parametrize("to", ["cpp", "json", "uit"])
def test_earlier_output_is_replaced(project, to):
    for key in ("F1", "F2"):
        project.uit("compile", "--to", to, "-o", "out", "--depfile", f"out/{to}.d", write_input(project, to, key), status=0)
        assert f'"{key}"' in project.read(f"out/login.{to}")


def test_a_script_that_was_edited_since_is_kept(project):
    command = "compile", "--to", "uit", "-o", "out", write_input(project, "uit", "F1")
    project.uit(*command, status=0)
    project.write("out/login.uit", script("F9"))
    project.uit(*command, status=2)
    assert project.read("out/login.uit") == script("F9")
