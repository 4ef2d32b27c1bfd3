"""Reference pictures and structures: accepting them, comparing with them, and what a difference shows."""

import re
import sys

import pytest

from harness import ROOT
from running.support import results
from steering.scenes import QUICK_SCENE, play

LOOK = 'check the main window looks like "form"'
UPDATE = "--update-snapshots"


def references(project):
    return sorted(project.folder.glob("snapshots/*/*"))


@pytest.mark.parametrize("line", [LOOK, 'check the main window has the structure "form"'])
def test_a_missing_reference_fails_until_it_is_accepted(project, line):
    output = play(project, "form", line, status=1)
    assert "there is no reference" in output and UPDATE in output
    play(project, "form", line.replace("check", "check not"), UPDATE, status=1)
    assert references(project) == []
    play(project, "form", line, UPDATE)
    [reference] = references(project)
    written = reference.stat().st_mtime_ns
    play(project, "form", line)
    play(project, "form", line, UPDATE)
    assert reference.stat().st_mtime_ns == written


def test_another_font_is_another_platform(project):
    play(project, "form", LOOK, UPDATE, font=["DejaVu Sans"])
    output = play(project, "form", LOOK, status=1, font=["DejaVu Serif"])
    assert re.search(r"the font is dejavu-sans-\d+ there and dejavu-serif-\d+ here", output)
    play(project, "form", LOOK, UPDATE, font=["DejaVu Serif"])
    assert len(references(project)) == 2
    for reference in references(project):
        reference.parent.rename(re.sub(r"_qt-[\d.]+_", "_qt-6.0.0_", str(reference.parent)))
    assert "the Qt is qt-6.0.0 there" in play(project, "form", LOOK, status=1, font=["DejaVu Sans"])


@pytest.mark.parametrize("scene, subject, field, hovered", [
    ("form", "the main window", 'field "Name"', 'button "Count"'),
    ("form", "the main window", 'field "Notes"', 'button "Count"'),
    (QUICK_SCENE, 'element id "panel"', 'field id "entry"', 'field id "entry"'),
])
def test_the_caret_and_the_hover_highlight_are_left_out(project, scene, subject, field, hovered):
    start = f'Freeze the clock\nType "Ada" into {field}\n'
    look = f'check {subject} looks like "it" within 1 s\n'
    play(project, scene, start + "Hover over point 1, 1 in the main window\n" + look, UPDATE)
    play(project, scene, f"""{start}
        Hover over {hovered}
        {look}
        check not {subject} equals the image "{references(project)[0]}"
        Take a screenshot called "end"
        Press "Home"
        Take a screenshot called "start"
        check not the file "{project.folder}/screenshots/end.png" equals the file "{project.folder}/screenshots/start.png"
        {look}
        Advance the clock by 600 ms
        {look}""")


def test_a_difference_is_shown_in_the_report_and_survives_a_merge(project):
    play(project, "form", LOOK, UPDATE)
    output = play(project, "form", f'Click button "Count" directly\n{LOOK} within 50 ms', "--report", "report", status=1)
    assert re.search(r"\d+ of \d+ pixels differ", output)
    project.uit("merge", "-o", "merged", "report", status=1)
    for folder in ("report", "merged"):
        [failure] = results(project, folder)["tests"][0]["failures"]
        paths = [failure[key] for key in ("expectedImage", "seenImage", "differenceImage")]
        assert len({(project.folder / folder / path).read_bytes() for path in paths}) == 3
        assert all(f'<img src="{path}"' in project.read(f"{folder}/index.html") for path in paths)


def test_tolerance_and_ignored_parts(project):
    play(project, "form", LOOK, UPDATE)
    play(project, "form", f"""
        Set the property "text" of label "Count" to "8"
        {LOOK.replace("check", "check not")}
        {LOOK} ignoring label "Count"
        {LOOK.replace("check", "check not")} ignoring label "Left"
        {LOOK} with a tolerance of 0.5 percent
        {LOOK.replace("check", "check not")} with a tolerance of 0.001 percent give or take 9 shades
        {LOOK} give or take 254 shades
        check label "Left" looks the same as label "Right"
        check not label "Left" looks the same as label "Count"
        """)


def test_a_structure_is_text_that_says_what_differs(project):
    check = 'check the main window has the structure "form" within 200 ms'
    play(project, "form", f'Select "Pear" in list "Fruit"\n{check}', UPDATE)
    [reference] = references(project)
    assert '  list "Fruit"\n    item "Apple"\n    item "Pear" selected\n' in reference.read_text()
    reference.write_bytes(b"\xef\xbb\xbf" + reference.read_bytes().replace(b"\n", b"\r\n"))
    play(project, "form", f'Select "Pear" in list "Fruit"\n{check}')
    output = play(project, "form", f'Select "Pear" in list "Fruit"\nClick button "Count"\n{check}', status=1)
    assert re.search(r'expected: +label "Count" = "0"\n +seen: +label "Count" = "1"', output)


def test_the_next_frame_advances_once(project):
    next_frame = 'Freeze the clock\ncheck label "Ticks" looks like "ticks" at the next frame'
    play(project, "timers", next_frame + '\ncheck label "Ticks" shows "1"', UPDATE)
    play(project, "timers", next_frame)
    play(project, "timers", 'Freeze the clock\nAdvance the clock to 2 s\ncheck label "Ticks" looks like "ticks"', UPDATE)
    assert "pixels differ" in play(project, "timers", next_frame + " within 300 ms", status=1)


def test_the_next_frame_cannot_stand_in_a_check(project):
    project.write("a.uit", """
        check moved "It has moved"
          check the main window looks like "a" at the next frame
        end
        """)
    assert "[side-effect]" in project.uit("check", status=1).output


def test_a_screenshot_is_saved_and_a_name_stays_in_its_folder(project):
    play(project, "form", 'Take a screenshot called "start"')
    assert (project.folder / "screenshots" / "start.png").read_bytes().startswith(b"\x89PNG")
    assert "cannot be the name" in play(project, "form", 'check the main window looks like "../up"', UPDATE, status=1)


def test_one_update_does_not_give_a_reference_two_contents(project):
    twice = 'Freeze the clock\ncheck label "Ticks" looks like "same"\nAdvance the clock to 2 s\n'
    output = play(project, "timers", twice + 'check label "Ticks" looks like "same" within 0 ms', UPDATE, status=1)
    assert "has the same reference" in output


def test_a_trees_structure_has_its_depth_and_states(project):
    app = f'app "{sys.executable}" "{ROOT}/tests/probe/habits_app.py" "animated_tree"\n'
    project.write("a.uit", app + 'test "t"\n  Expand item "Fruit"\n  check the tree has the structure "tree"\nend\n')
    project.uit("run", UPDATE, status=0)
    [reference] = project.folder.rglob("tree.txt")
    assert reference.read_text().splitlines()[1:3] == ['  item "Fruit" expanded', '    item "Apple"']
