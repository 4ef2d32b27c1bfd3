"""GPAC's validation scripts (XVS) and their lists (XVL)."""

import shutil
import sys
from xml.etree import ElementTree

import pytest

from steering.scenes import TIMED_APP, VIEWER, VIEWER_EXAMPLE


def script(body, file="a.svg"):
    return f'<TestValidationScript file="{file}">\n{body}\n</TestValidationScript>\n'.encode()


@pytest.fixture
def viewer(project):
    for folder in ("content", "uitest"):
        shutil.copytree(VIEWER_EXAMPLE / folder, project.folder / folder, ignore=shutil.ignore_patterns("*.png", "*.xml"))
    project.uit("run", "--update-snapshots", "--", VIEWER, status=0)
    return project


def verdicts(project):
    return [test.get("result") for test in ElementTree.parse(project.folder / "uitest/viewer-result.xml").getroot()]


def test_a_list_runs_and_each_event_and_time_matters(viewer):
    assert "2 passed, 0 failed" in viewer.uit("run", "--", VIEWER, status=0).output
    assert verdicts(viewer) == ["pass", "pass"]
    assert len(list(viewer.folder.glob("uitest/*-newest-00?.png"))) == 5
    ferry = viewer.read("uitest/ferry.xvs")
    for old, new in [('time="1500"', 'time="1520"'), ('"1.000000"', '"-1"'), ('x="100"', 'x="101"')]:
        viewer.write("uitest/ferry.xvs", ferry.replace(old, new))
        viewer.uit("run", "uitest/viewer.xvl", "--", VIEWER, status=1)
        assert verdicts(viewer) == ["pass", "fail"]


def test_a_list_has_a_failure_on_any_screen_as_its_result(viewer):
    assert "2 passed, 2 failed" in viewer.uit("run", "--screen=900x700", "--screen=1920x1080", "--", VIEWER, status=1).output
    assert verdicts(viewer) == ["fail", "fail"]


def test_each_test_of_a_list_has_a_title_of_its_own(project):
    for name in ("s.xvs", "s (2).xvs"):
        project.write(name, "<TestValidationScript/>")
    tests = "".join(f'<Test scenario="{name}.xvs"/>' for name in ("s", "s", "s (2)"))
    project.write("a.xvl", f"<TestSuiteValidationScript>{tests}</TestSuiteValidationScript>")
    listed = project.uit("run", "--list", "a.xvl", status=0).stdout.splitlines()
    assert len({line for line in listed if line.startswith("a.xvl")}) == 3


def test_a_converted_list_passes_on_the_same_images(viewer):
    viewer.uit("compile", "--to", "uit", "-o", "scripts", "uitest/viewer.xvl", status=0)
    assert "  Advance the clock to 4749 ms\n" in viewer.read("scripts/viewer.uit")
    assert "2 passed" in viewer.uit("run", "scripts", "--", VIEWER, status=0).output


def test_keys_type_once_and_a_recorded_click_is_not_doubled(project):
    project.write("a.svg", "")
    project.write("a.xvs", script("""
        <keydown time="1" key_identifier="U+0031" shift="true"/><textInput time="1" unicode-char="33"/>
        <keyup time="1" key_identifier="U+0031"/><textInput time="1" unicode-char="252"/>
        <mousedown time="2.5" x="1" y="2" button="Right" ctrl="true"/><mouseup time="2.5" x="1" y="2" button="Right"/>
        <click time="2.5" x="1" y="2"/>"""))
    project.uit("compile", "--to", "uit", "-o", ".", "a.xvs", status=0)
    assert [line.strip() for line in project.read("a.uit").splitlines()[3:-1]] == [
        "Advance the clock to 1 ms", 'Hold "Shift"', 'Hold "!"', 'Release "Shift"', 'Release "!"', 'Press "ü"',
        "Advance the clock to 2.5 ms", 'Hold "Ctrl"', "Move the mouse to point 1, 2 in the main window",
        "Press the right mouse button", 'Release "Ctrl"', "Release the right mouse button"]
    project.uit("run", "a.xvs", "--", TIMED_APP, status=0)


@pytest.mark.parametrize("content, line, message, name", [
    (script('<snapshot time="1">'), 3, "this is not XML", "bad-xml"),
    (script("<snapshot time=”1”/>"), 2, "typographic quote", "bad-xml"),
    (script('<tap time="1"/>'), 2, "there is no element <tap>", "bad-validation-script"),
    (script('<snapshot time="1" imag="a.png"/>'), 2, "has no attribute", "bad-validation-script"),
    (script('<snapshot time="soon"/>'), 2, "time must be a number", "bad-validation-script"),
    (script('<snapshot time="nan"/>'), 2, "time must be a number", "bad-validation-script"),
    (script('<snapshot time="9"/>\n<snapshot time="3"/>'), 3, "before the element above", "bad-validation-script"),
    (script('<keydown time="1" key_identifier="Hyperspace"/>'), 2, "there is no key", "bad-validation-script"),
    (script("", file="gone.svg"), 1, "gone.svg does not exist", "bad-validation-script"),
    (script("") + b"<more/>", 4, "outside the root element", "bad-xml"),
    (b'<!DOCTYPE x [<!ENTITY e SYSTEM "a.svg">]>\n' + script("&e;"), 1, "declares an entity", "bad-xml"),
    (script("", file=""), 1, "file", "bad-validation-script"),
    (script('<snapshot time="1" next-frame="yes"/>'), 2, "next-frame must be", "bad-validation-script"),
    (b"", 1, "the root element must be", "bad-validation-script"),
])
def test_a_fault_is_one_error_at_its_line(project, content, line, message, name):
    project.write("a.svg", "")
    project.write("a.xvs", content)
    output = project.uit("check", "a.xvs", status=1).output
    assert output.startswith(f"a.xvs:{line}:") and message in output and output.count("error:") == 1, output
    assert f"[{name}]" in output


def test_a_byte_order_mark_and_crlf_change_nothing(project):
    project.write("a.svg", "")
    project.write("a.xvs", b"\xef\xbb\xbf" + script('<snapshot time="1"/>\n<tap/>').replace(b"\n", b"\r\n"))
    assert project.uit("check", status=1).output.startswith("a.xvs:3:2:")


def test_fmt_and_lint_leave_these_files_alone(project):
    project.write("a.svg", "")
    project.write("b.uit", 'test "It"\n  check the main window exists\nend\n')
    project.write("a.xvs", content := script('<click time="1" x="1" y="1"/>'))
    project.uit("fmt", ".", status=0)
    project.uit("lint", "a.xvs", status=0)
    assert project.read("a.xvs").encode() == content


def test_a_snapshot_that_differs_is_taken_once(viewer):
    viewer.write("uitest/ferry.xvs", viewer.read("uitest/ferry.xvs").replace('time="1500"', 'time="1520"'))
    calls = viewer.uit("run", "uitest/ferry.xvs", "--", VIEWER, env={"UIT_TRACE": "1"}, status=1).stderr.splitlines()
    pictures = [call for call in calls if "equalsImage" in call]
    assert pictures and len(pictures) == len(set(pictures))


TICKER = """
from PyQt6.QtCore import Qt, QTimer
from PyQt6.QtWidgets import QApplication, QLabel, QVBoxLayout, QWidget

class Ticker(QWidget):
    def keyPressEvent(self, event):
        print(f"<{Qt.Key(event.key()).name}>", flush=True)

    def wheelEvent(self, event):
        print(f"<wheel at {event.position().x():.0f}>", flush=True)

app = QApplication([])
window, label = Ticker(), QLabel("waiting")
QVBoxLayout(window).addWidget(label)
window.resize(200, 100)
QTimer.singleShot(700, lambda: label.setText("ready"))
window.show()
app.exec()
"""


def trace(project, body):
    """A script as GPAC's trace mode writes it, with no file."""
    project.write("ticker.py", TICKER)
    project.write("a.xvs", f"<TestValidationScript >\n{body}\n</TestValidationScript>")
    return "--", sys.executable, "ticker.py"


def test_next_frame_and_structure_snapshots(project):
    app = trace(project, '<snapshot time="5" structure="before.txt"/><snapshot time="5" next-frame="true" structure="after.txt" image=""/>')
    project.uit("run", "a.xvs", "--update-snapshots", *app, status=0)
    assert "waiting" in project.read("before.txt") and "ready" in project.read("after.txt")
    assert [path.name for path in project.folder.glob("*-reference-*")] == ["a-reference-000.png"]
    project.uit("run", "a.xvs", *app, status=0)
    project.write("after.txt", project.read("before.txt"))
    assert "has another structure" in project.uit("run", "a.xvs", *app, status=1).stdout


KEYS = """Accept Again AllCandidates Alphanumeric Alt AltGraph Apps Attn BeginPage BrowserBack BrowserFavorites BrowserForward
BrowserHome BrowserRefresh BrowserSearch BrowserStop CapsLock ChannelDown ChannelUp Clear CodeInput Compose Control Convert Copy
Crsel Cut Down End Enter EPG EraseEof Execute Exsel F1 F24 FinalMode Find FullWidth HalfWidth HangulMode HanjaMode Help Hiragana
Home Info Insert JapaneseHiragana JapaneseKatakana JapaneseRomaji JunjaMode KanaMode KanjiMode Katakana LaunchApplication1
LaunchApplication2 LaunchMail Left MediaNextTrack MediaPlayPause MediaPreviousTrack MediaStop Meta ModeChange Nonconvert NumLock
PageDown PageUp Paste Pause Play PreviousCandidate PrintScreen Process Props Record Right RomanCharacters Scroll Select SelectMedia
Shift Stop Text Undo Unknown Up VolumeDown VolumeMute VolumeUp Win Zoom U+0018 U+002B U+002C""".split()


def test_all_of_gpacs_keys_and_a_wheel_with_rubbish_coordinates_reach_the_app(project):
    keys = "".join(f'<key{way} time="1" key_identifier="{key}"/>' for key in KEYS for way in ("down", "up"))
    wheel = '<mousemove time="2" x="42" y="20"/><wheel time="3" x="1" y="1689397248" wheel_pos="1.000000"/>'
    app = trace(project, keys + wheel)
    project.uit("compile", "--to", "uit", "-o", ".", "a.xvs", status=0)
    seen = ["Key_AltGr", "Key_Menu", "Key_Print", "Key_ScrollLock", "Key_VolumeUp", "Key_Multi_key", "Key_unknown", "wheel at 42"]
    checks = "".join(f'  check the app\'s output contains "<{each}>"\n' for each in seen)
    project.write("a.uit", project.read("a.uit").removesuffix("end\n") + checks + "end\n")
    project.uit("run", "a.uit", *app, status=0)
