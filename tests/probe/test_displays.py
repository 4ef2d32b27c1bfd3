"""The private X server, the pinned font, and what offscreen cannot draw or does differently."""

import os
import select
import subprocess
import sys

import pytest

from galleries import GALLERIES, HERE
from harness import UIT

PYTHON = sys.executable

LAMP = """
    import QtQuick
    import QtQuick.Controls

    ApplicationWindow {
        visible: true; width: 200; height: 200
        CheckBox { id: alarm; text: "Alarm" }
        Rectangle {
            objectName: "lamp"
            y: 100; width: 60; height: 60
            color: alarm.checked ? "red" : "green"
            layer.enabled: true
            layer.effect: ShaderEffect {}
        }
    }
    """

EDITOR = """
    import sys
    from PyQt6.QtGui import QFontInfo, QKeySequence
    from PyQt6.QtWidgets import QApplication, QLabel, QMainWindow

    app = QApplication(sys.argv)
    window = QMainWindow()
    label = QLabel(QFontInfo(app.font()).family())
    window.setCentralWidget(label)
    menu = window.menuBar().addMenu("File")
    close, quit = map(QKeySequence, sys.argv[1:] or [QKeySequence.StandardKey.Close, QKeySequence.StandardKey.Quit])
    menu.addAction("Close", close, lambda: label.setText("closed"))
    menu.addAction("Quit", quit, app.quit)
    menu.addAction("Clear", lambda: app.clipboard().clear())
    menu.addAction("Paste", lambda: label.setText(label.text() + f" {app.clipboard().mimeData().hasText()}"))
    window.show()
    app.exec()
    """

OPENGL = """
    import sys
    from PyQt6.QtOpenGLWidgets import QOpenGLWidget
    from PyQt6.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget

    app = QApplication(sys.argv)
    window = QWidget()
    layout = QVBoxLayout(window)
    layout.addWidget(QOpenGLWidget())
    layout.addWidget(QLabel("Scene"))
    window.show()
    app.exec()
    """


def play(project, lines, app, *flags, status=0):
    project.write("a.uit", f'test "It"\n{lines}\nend\n')
    return project.uit("run", "a.uit", *flags, "--", *app, status=status).output


@pytest.fixture
def lamp(project):
    return GALLERIES["quick"], project.write("lamp.qml", LAMP)


@pytest.fixture
def editor(project):
    return PYTHON, project.write("editor.py", EDITOR)


@pytest.mark.parametrize("check", ['element id "lamp" looks like "green"', 'the main window looks like "green"',
                                   'checkbox "Alarm" looks the same as element id "lamp"'])
def test_a_picture_that_offscreen_cannot_draw_is_refused(project, lamp, check):
    output = play(project, f"check {check}", lamp, "--update-snapshots", status=1)
    assert "CAPABILITY_GAP" in output and 'display = "x11"' in output
    assert not list(project.folder.rglob("green.png"))


def test_a_picture_without_that_part_is_taken(project, lamp):
    play(project, 'check the checkbox looks like "box"\ncheck the main window looks like "all" ignoring element id "lamp"',
         lamp, "--update-snapshots")


def test_x11_draws_a_shader_effect(project, lamp):
    project.write("uit.toml", '[app]\ndisplay = "x11"\n')
    play(project, """
        check element id "lamp" looks like "green"
        Tick checkbox "Alarm"
        check not element id "lamp" looks like "green"
        """, lamp, "--update-snapshots")


def test_doctor_and_init_choose_the_display_that_works(project, lamp):
    for app in lamp, (PYTHON, project.write("gl.py", OPENGL)):
        assert 'display = "x11"' in project.uit("doctor", "--display", "offscreen", "--", *app).output
        for name in "uit.toml", "uitest/first.uit":
            (project.folder / name).unlink(missing_ok=True)
        project.uit("init", "--", *app, status=0)
        assert 'display = "x11"' in project.read("uit.toml")
        project.uit("run", status=0)


def test_init_pins_the_font_and_skips_animations(project, editor):
    project.uit("init", "--", *editor, status=0)
    written = project.read("uit.toml")
    assert 'font = "' in written and 'animations = "skip"' in written and "x11" not in written
    project.uit("run", status=0)


def test_the_server_has_no_port_needs_its_key_and_ends_with_a_killed_run(project, editor):
    news = project.folder / "news"
    os.mkfifo(news)
    project.write("a.uit", f"""
        test "It"
          Run ["sh", "-c", "echo $DISPLAY $XAUTHORITY > {news}"]
          check button "Never" exists within 5 min
        end
        """)
    with subprocess.Popen([UIT, "run", "a.uit", "--display", "x11", "--", *editor], cwd=project.folder) as run:
        try:
            display, key = news.read_text().split()
            server, *arguments = subprocess.check_output(["pgrep", "-a", "-f", f"^Xvfb .*{key}"], text=True).split()
            assert "-nolisten tcp" in " ".join(arguments)
            for authority, status in (key, 0), ("/dev/null", 1):
                environment = {"DISPLAY": display, "XAUTHORITY": authority}
                ran = subprocess.run(["/usr/bin/xdotool", "getmouselocation"], env=environment, capture_output=True)
                assert (ran.returncode != 0) == status
            ending = os.pidfd_open(int(server))
        finally:
            run.kill()
    assert select.select([ending], [], [], 60)[0]


def test_a_missing_server_is_named(project, editor):
    project.write("a.uit", 'test "It"\nStart the app\nend\n')
    result = project.uit("run", "a.uit", "--display", "x11", "--", *editor, env={"PATH": "/nowhere"}, status=1)
    assert "needs Xvfb" in result.output


@pytest.mark.parametrize("font, status, said", [("DejaVu Serif", 0, "1 passed"), ("No Such Face", 1, "is not installed")])
def test_the_font_is_pinned(project, editor, font, status, said):
    project.write("uit.toml", f'[app]\nfont = "{font}"\n')
    assert said in play(project, f'check the label shows "{font}"', editor, status=status)


def test_the_settings_reach_generated_code(project):
    project.write("uit.toml", '[app]\nfont = "A \\"B\\""\ndisplay = "x11"\nanimations = "skip"\n')
    project.write("a.uit", 'test "It"\nStart the app\nend\n')
    project.uit("compile", "a.uit", "--to", "cpp", "-o", "out", status=0)
    code = "".join(path.read_text() for path in project.folder.rglob("a*.cpp"))
    assert "onX11 = true" in code and "skipsAnimations = true" in code and 'R"(A "B")"' in code


@pytest.mark.parametrize("display", ["offscreen", "x11"])
def test_the_clipboard_and_the_standard_keys_are_those_of_x11(project, editor, display):
    play(project, """
        Press "Ctrl+W"
        Choose "File" > "Paste" from the menu
        Put "a" on the clipboard
        Choose "File" > "Paste" from the menu
        Choose "File" > "Clear" from the menu
        Choose "File" > "Paste" from the menu
        check the label shows "closed False True False"
        Press "Ctrl+Q"
        check the app has exited with code 0
        """, editor, "--display", display)


def test_a_menu_still_looks_like_its_picture_with_the_former_standard_keys(project, editor):
    lines = 'Click menu "File"\ncheck the menu looks like "file" within 500 ms'
    play(project, lines, [*editor, "Ctrl+F4", ""], "--update-snapshots", "--timeout", "60s")
    play(project, lines + '\nPress "Escape"\nPress "Ctrl+W"\ncheck the label shows "closed"', editor)
    assert "does not look like" in play(project, lines, [*editor, "Ctrl+W", "Ctrl+Q"], status=1)


@pytest.mark.parametrize("toolkit", GALLERIES)
def test_the_galleries_on_x11(project, toolkit):
    script = {"widgets": "menus.uit", "quick": "popups.uit"}[toolkit]
    project.uit("run", HERE / toolkit / script, "--display", "x11", "-j", 2, "--timeout", "60s", "--", GALLERIES[toolkit],
                status=0)
