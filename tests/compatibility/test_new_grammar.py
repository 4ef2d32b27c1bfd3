"""Sentences and words of targets that came after release 0.1 take no line from a project that was written for it."""

import json

import pytest

# Each row: the project's sentences, and a line that must call the first of them.
OWN_SENTENCES = [
    (["Tap {thing: text}"], 'Tap "OK"'),
    (["Tap {thing: target}"], 'Tap button "OK"'),
    (["Swipe left on {thing: target}"], "Swipe left on the list"),
    (["Run {command: list of text} in the background"], 'Run ["server"] in the background'),
    (["Click the tray icon"], "Click the tray icon"),
    (["Click text {words: text}"], 'Click text "Edit"'),
    (["Open text {words: text}", "Open {thing: target}"], 'Open text "Edit"'),
    (["Open {thing: target} of class {name: text}", "Open {thing: target}"], 'Open field of class "Editor"'),
    (["Open item containing {words: text}", "Open {thing: target}"], 'Open item containing "pen"'),
    (["Open the focused field", "Open {thing: target}"], "Open the focused field"),
    (["Open {thing: target} icon {name: text}", "Open {thing: target}"], 'Open button icon "trash"'),
    (["Open {thing: target} having {part: target}", "Open {thing: target}"], 'Open element having label "Hall"'),
]


def write_project(project, sentences, line):
    steps = "".join(f'act own{index} "{sentence}"\n  Press "F1"\nend\n' for index, sentence in enumerate(sentences))
    project.write("shop.uitv", "vocabulary shop\n" + steps)
    project.write("a.uit", f'use shop\ntest "a"\n  {line}\nend\n')


@pytest.mark.parametrize("sentences, line", OWN_SENTENCES)
def test_a_project_keeps_its_line(project, sentences, line):
    write_project(project, sentences, line)
    project.uit("check", ".", status=0)
    project.uit("compile", "--to", "cpp", "-o", "out", "a.uit", status=0)
    generated = "".join(file.read_text() for file in (project.folder / "out").glob("a.*"))
    assert "shop::own0(" in generated


def test_a_released_standard_line_keeps_its_step(project):
    write_project(project, ["The {thing: target}"], 'let caption = the text of label "Total"')
    project.uit("compile", "--to", "cpp", "-o", "out", "a.uit", status=0)
    assert "uit_ui::textOf(" in "".join(file.read_text() for file in (project.folder / "out").glob("a.*"))


def test_an_overlap_in_released_words_is_still_an_error(project):
    write_project(project, ["Open label {words: text}", "Open {thing: target}"], 'Press "F1"')
    findings = project.uit("check", "--format", "json", "shop.uitv", status=1).stdout
    assert "both match the line" in json.dumps(json.loads(findings))
