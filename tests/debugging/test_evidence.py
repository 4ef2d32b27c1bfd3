"""Pictures of steps, a crash's backtrace, and the differences of texts."""

import re

import pytest
from PyQt6.QtGui import QImage

from harness import ROOT
from running.support import quoted, results


def run(project, body, *flags, status=1, env=None):
    project.write("a.uit", f'use counting\ntest "t"\n{body}\nend\n'.encode())
    output = project.uit("run", "a.uit", "--report", "report", *flags, status=status, env=env).stdout
    return results(project)["tests"][0], output


def picture(project, holder, folder="report"):
    return QImage(str(project.folder / folder / holder["screenshot"]))


def count_in(project, step, folder="report"):
    return picture(project, step, folder).pixelColor(1, 1).red() if "screenshot" in step else None


def is_marked(image):
    return any(image.pixel(x, y) == 0xFFE61E5A for x in range(0, image.width(), 3) for y in range(image.height()))


def test_each_act_has_the_screen_after_it_also_before_a_crash(counting):
    body = 'Add 2 more\ncheck the count is 2\nWrite "" to the file "x"\nClick button "Write to nowhere"\nAdd one'
    test, _ = run(counting, body)
    assert [count_in(counting, step) for step in test["steps"]] == [2, None, 2, None, None]
    first = test["steps"][0]
    assert [count_in(counting, step) for step in first["steps"] if step["text"] == "Add one"] == [1, 2]
    assert count_in(counting, first["appStart"]) == 0 and first["appStart"]["seconds"] > 0
    assert first["target"]["width"] > 5 * first["target"]["height"] and "target" not in test["steps"][2]
    counting.uit("merge", "report", "-o", "merged", status=1)
    assert count_in(counting, results(counting, "merged")["tests"][0]["steps"][0], "merged") == 2


def test_a_picture_is_what_a_screenshot_shows(counting):
    test, _ = run(counting, 'Type "Ada" into field "Name"\nClick button "Ask"\ncheck {1 == 2}')
    # No element is to blame, so the failure's screenshot marks none.
    taken, painted_anew = picture(counting, test["steps"][1]), picture(counting, test["failures"][0])
    taken.setColorSpace(painted_anew.colorSpace())
    assert taken == painted_anew


def test_a_quick_app_has_pictures(project):
    project.write("main.qml", "import QtQuick\nWindow { visible: true; width: 90; height: 60; color: '#000000'\n"
                  "Text { text: 'Paint'; MouseArea { anchors.fill: parent; onClicked: parent.Window.window.color = '#0a0000' } } }")
    project.write("main.py", "from PyQt6 import QtGui, QtQml\napp = QtGui.QGuiApplication([])\n"
                  f"engine = QtQml.QQmlApplicationEngine('{project.folder}/main.qml')\napp.exec()\n")
    project.write("a.uit", 'test "t"\n  Click element "Paint"\nend\n')
    project.uit("run", "a.uit", "--report", "report", "--pictures", "all", "--", "/usr/bin/python3", "main.py", status=0)
    assert picture(project, results(project)["tests"][0]["steps"][0]).pixelColor(80, 50).red() == 10


def test_the_last_fifty_acts_are_kept(counting):
    test, _ = run(counting, "Add one\n" * 53 + "check {1 == 2}")
    assert [count_in(counting, step) for step in test["steps"][:-1]] == [None] * 3 + list(range(4, 54))


@pytest.mark.parametrize("flags, passed, failed", [([], 0, 1), (["--pictures", "all"], 1, 1), (["--pictures", "off"], 0, 0)])
def test_which_tests_have_pictures(counting, flags, passed, failed):
    body = 'Add one\nend\ntest "u"\nAdd one\ncheck {1 == 2}'
    run(counting, body, "--reuse-app", *flags)
    first, second = results(counting)["tests"]
    assert [int("screenshot" in step) for step in (first["steps"][0], second["steps"][1])] == [passed, failed]
    assert count_in(counting, second["steps"][1]) in (2, None)


def test_pictures_need_a_report(counting):
    assert "--report" in counting.uit("run", "--pictures", "all", status=2).stderr


def test_a_screenshot_marks_only_the_failed_steps_own_target(counting):
    for line, marked in ("check the count is 5", True), ('Click button "Never"', False), ('check the file "x" exists', False):
        test, _ = run(counting, f"Add one\n{line} within 100 ms")
        assert is_marked(picture(counting, test["failures"][0])) == marked, line


def test_each_step_has_what_the_app_printed_during_it(counting):
    body = 'Click button "Greet"\nType {secret("WORD")} into field "Name"\nClick button "Greet"\ncheck {1 == 2}'
    test, _ = run(counting, body, env={"WORD": "hunter2"})
    assert [step.get("output") for step in test["steps"]] == ["hello \n", None, "hello •••••\n", None]
    assert "starting up" in test["steps"][0]["appStart"]["output"]


@pytest.mark.parametrize(
    "button, signal, function",
    [("Write to nowhere", "SIGSEGV", "writeToNowhere"), ("Give up", "SIGABRT", "giveUp"), ("Overflow", "SIGSEGV", "callItself")],
)
def test_a_crash_has_a_backtrace(counting, button, signal, function):
    test, output = run(counting, f'Click button "{button}"')
    assert test["failures"][0]["message"].startswith(f"the app has crashed with {signal}")
    lines = re.findall(rf"#\d+ .*{function}.* at .*counting_app\.cpp:(\d+)$", output, flags=re.M)
    assert function in (ROOT / "tests/debugging/counting_app.cpp").read_text().split("\n")[int(lines[0]) - 1]
    assert f"::{function}()" in counting.read("report/index.html")


def test_text_of_several_lines_fails_with_a_diff(counting):
    lines = [f"This is line {number}" for number in range(1, 401)]
    seen = "\n".join([*lines[:2], "A new line", *lines[2:299], "This is lime 300", *lines[300:]])
    body = f'Type {quoted(seen)} into field "Notes" directly\ncheck field "Notes" shows {quoted(chr(10).join(lines))} within 0 ms'
    _, output = run(counting, body.replace("\nThis", "\\nThis").replace("\nA new", "\\nA new"))
    assert re.search(r"  - expected, \+ seen\n(.*?)  screenshot", output, flags=re.S)[1].split("\n") == [
        *["  @ line 1", "    This is line 1", "    This is line 2", "  + A new line", "    This is line 3", "    This is line 4"],
        *["  @ line 299", "    This is line 298", "    This is line 299", "  - This is line 300", "  + This is lime 300"],
        *["    This is line 301", "    This is line 302", ""],
    ]


def test_a_long_text_is_cut_to_where_it_differs(counting):
    body = f'let long = "{"é" * 3000}"\nType "{{long}}cat{{long}}" into field "Name" directly\n'
    _, output = run(counting, body + 'check field "Name" shows "{long}cow{long}" within 0 ms')
    assert re.search(r'expected: "…é{30}cowé{60,70}…"\n  seen:     "…é{30}caté{60,70}…"\n', output), output


def test_files_that_differ_have_a_diff(counting):
    body = 'Write "a\\nb\\nc\\n" to the file "x"\nWrite "a\\nc\\nd \\n" to the file "y"\n'
    _, output = run(counting, body + 'check the file "x" equals the file "y" within 0 ms')
    assert '    a\n  + b\n    c\n  - "d "\n' in output
