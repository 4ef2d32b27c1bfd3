"""The touch screen and the desktop, through the player and in recordings. CTest also runs the scripts as C++."""

import re
from pathlib import Path

import pytest
from probe.galleries import GALLERIES

from harness import ROOT
from running.support import results

HERE = Path(__file__).parent


def said_by(test):
    return "\n".join(f"{each['reason']}: {each['message']} {each['notes']}" for each in test["failures"])


def run_lines(project, settings, page, *lines, status=0, env=None):
    project.write("uit.toml", f"[app]\ncommand = ['{GALLERIES['widgets']}', '{page}']\n{settings}\n")
    project.write("a.uit", ('test "a"\n' + "".join(f"  {line}\n" for line in lines) + "end\n").encode())
    return project.uit("run", "a.uit", status=status, env=env).output


@pytest.mark.parametrize("toolkit", GALLERIES)
def test_each_sentence_passes_and_fails(project, toolkit):
    script = (HERE / f"{toolkit}.uit").read_text()
    project.write("a.uit", script.replace(" @fails", "").encode())
    project.write("uit.toml", (HERE / "uit.toml").read_bytes())
    project.uit("run", "a.uit", "-j", 2, "--report", "report", "--", GALLERIES[toolkit], status=1)
    expected = {title: rest for title, *rest in re.findall(r'^test "(.*)" @fails\n  about "(\w+): (.*)"', script, re.M)}
    for test in results(project)["tests"]:
        reason, words = expected.get(test["title"], ("", ""))
        assert test["status"] == ("failed" if reason else "passed"), (test["title"], said_by(test))
        assert said_by(test).startswith(reason) and words in said_by(test), (test["title"], said_by(test))


@pytest.mark.parametrize("vocabulary", ["touch", "desktop"])
def test_no_sentence_is_left_out(vocabulary):
    # A plain * would also match the folder .uit, which a run leaves.
    tests = re.findall(r"^test .*?^end", "".join(file.read_text() for file in HERE.glob("?*.uit")), re.M | re.S)
    passing = [line for test in tests if "@fails" not in test for line in test.splitlines()]
    failing = [test.splitlines()[-2] for test in tests if "@fails" in test]
    for sentence in re.findall(r'^(?:act|check) \w+ "([^["]*)', (ROOT / f"stdlib/{vocabulary}.uitv").read_text(), re.M):
        pattern = re.compile("  (check )?" + re.sub(r"\{.*?\}", ".+", sentence.strip()), re.I)
        assert any(map(pattern.match, passing)) and any(map(pattern.match, failing)), sentence


@pytest.mark.parametrize("toolkit, title", [("widgets", "Gestures"), ("widgets", "Files"), ("widgets", "The tray"), ("quick", "Swipes")])
def test_a_recording_holds_them(project, toolkit, title):
    project.write("uit.toml", (HERE / "uit.toml").read_bytes())
    script = (HERE / f"{toolkit}.uit").read_text()
    test = re.search(f'^test "{title}".*?^end\n', script, re.M | re.S)[0]
    project.write("a.uit", (script[: script.index('\ntest "')] + test).encode())
    project.uit("compile", "--to", "json", "-o", "json", "a.uit", status=0)
    project.uit("run", "json", "--", GALLERIES[toolkit], status=0)


@pytest.mark.parametrize(
    "page, lines, complaint",
    [
        ("touch", ["Freeze the clock", 'Long-press element id "pad" for 2 s', "Advance the clock to 1 s"], "it is at 2 s"),
        ("touch", ['Long-press element id "pad" for 60 min'], "over the test's time limit"),
        ("touch", ['Pinch element id "pad" to 0 percent'], "from 5 to 2000 percent"),
        ("desktop", ["Drop the files [] on the main window"], "no file is named"),
        ("desktop", ['Click button "Attach one"', 'Choose the files ["a", "b"]'], "takes one file"),
    ],
)
def test_what_cannot_be_meant_is_bad_input(project, page, lines, complaint):
    output = run_lines(project, "", page, *lines, status=1)
    assert complaint in output and "BAD_INPUT" in output


def test_without_the_setting_there_is_no_tray(project):
    lines = 'check label "Has no tray" exists', 'Click button "Sync"', 'check not the notification contains "Done"'
    output = run_lines(project, "", "desktop", *lines, status=1)
    assert "a.uit:4" in output and "CAPABILITY_GAP" in output and "tray = true" in output


def test_touch_input_makes_clicks_touches_and_leaves_the_mouse_its_own_acts(project):
    lines = ['Click element id "pad"', 'check label "Last" shows "touch 1"', 'Hover over element id "pad"']
    lines += ['check label "Last" shows "hovered"', 'Click button "Ask"', 'Answer "Yes"', 'check label "Last" shows "yes"']
    lines += ['Drag item "Row 9" to item "Row 2"', 'check label "Last" matches "dragged|flicked"']
    run_lines(project, 'input = "touch"', "touch", *lines)


def test_touches_land_on_a_scaled_screen(project):
    lines = 'Tap button "Ask"', 'Tap button "No"', 'check label "Last" shows "no"'
    run_lines(project, 'env = { QT_SCALE_FACTOR = "1.5" }', "touch", *lines)


@pytest.mark.parametrize("setting, complaint", [('input = "pen"', '"mouse" or "touch"'), ('tray = "yes"', "true or false")])
def test_a_wrong_setting_is_refused(project, setting, complaint):
    assert complaint in run_lines(project, setting, "touch", 'Press "F1"', status=2)


@pytest.mark.linux
def test_the_tray_menu_of_an_app_that_shows_its_window_at_each_click(project):
    project.write("app.py", """
        from PyQt6 import QtWidgets as W
        app = W.QApplication([], quitOnLastWindowClosed=False)
        label, menu = W.QLabel("Idle"), W.QMenu()
        menu.addAction("Sync", lambda: label.setText("Syncing"))
        icon = W.QSystemTrayIcon(app.style().standardIcon(W.QStyle.StandardPixmap.SP_DriveNetIcon), activated=label.show)
        icon.setContextMenu(menu)
        icon.show()
        label.show()
        app.exec()
        """)
    project.write("uit.toml", '[app]\ncommand = ["/usr/bin/python3", "./app.py"]\ntray = true\n')
    project.write("a.uit", 'test "a"\nClose the main window\nChoose "Sync" from the tray menu\ncheck text "Syncing" exists\nend\n')
    project.uit("run", "a.uit", status=0)
