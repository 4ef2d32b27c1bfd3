"""Patterns that are derived from `code` bodies when their plugin is built."""

import shutil

from harness import BUILD, ROOT


def traced(project):
    shutil.copy(ROOT / "tests/folding/notes.uitv", project.folder)
    shutil.copy(BUILD / "tests/folding/libnotes-steps.so", project.folder)
    project.write("uit.toml", 'plugins = ["libnotes-steps.so"]')
    project.write("t.uit", 'test "t"\n  Type "Milk (2)" into field "Note"\n  Click button "Add"\nend\n')
    return project


def test_the_build_leaves_a_pattern(project):
    shutil.copy(BUILD / "tests/folding/libnotes-steps.so.patterns", traced(project).folder)
    project.uit("fold", "t.uit", status=0)
    assert project.read("t.uit") == 'use notes\n\ntest "t"\n  Note 2 of "Milk"\nend\n'


def test_a_body_without_a_pattern_is_named(project):
    result = traced(project).uit("trace", "--plugin", "libnotes-steps.so", "notes.uitv", status=0)
    assert result.stdout.splitlines() == [
        "note: notes:doubled has no pattern: its steps depend on its values",
        "note: notes:copied has no pattern: its body reads from the app",
        "note: notes:crashed has no pattern: its body crashed, or ran past the limit of 5 s",
    ]


def test_the_patterns_of_another_version_are_not_used(project):
    shutil.copy(BUILD / "tests/folding/libnotes-steps.so.patterns", traced(project).folder)
    project.write("notes.uitv", project.read("notes.uitv").replace("{count: int} of", "{count: number} of"))
    assert project.uit("fold", "t.uit", status=0).stdout == "nothing to fold\n"
