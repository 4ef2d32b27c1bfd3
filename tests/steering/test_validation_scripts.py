import shutil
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


def results(project):
    return [test.get("result") for test in ElementTree.parse(project.folder / "uitest/viewer-result.xml").getroot()]


def test_a_list_runs_and_each_event_and_time_matters(viewer):
    assert "2 passed, 0 failed" in viewer.uit("run", "--", VIEWER, status=0).output
    assert results(viewer) == ["pass", "pass"]
    assert len(list(viewer.folder.glob("uitest/*-newest-00?.png"))) == 5
    ferry = viewer.read("uitest/ferry.xvs")
    for old, new in [('time="1500"', 'time="1520"'), ('"1.000000"', '"-1"'), ('x="100"', 'x="101"')]:
        viewer.write("uitest/ferry.xvs", ferry.replace(old, new))
        viewer.uit("run", "--timeout", "3s", "uitest/viewer.xvl", "--", VIEWER, status=1)
        assert results(viewer) == ["pass", "fail"]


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
    (b'<TestValidationScript><snapshot time="1"/></TestValidationScript>', 1, "file", "bad-validation-script"),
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
