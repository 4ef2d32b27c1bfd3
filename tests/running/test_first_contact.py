"""uit init, uit inspect and uit doctor."""

import re
import shutil
import subprocess

import pytest

from harness import BUILD, Project
from running.support import ORDER_DESK, UNRULY, processes_of, tally, write_tests


def test_init_writes_a_project_that_passes_and_can_be_moved(project):
    (project.folder / "old").mkdir()
    old = Project(project.folder / "old")
    shutil.copy(ORDER_DESK, old.folder / 'my "app"')
    old.uit("init", "--", './my "app"', status=0)
    assert 'check window "Order Desk" exists' in old.read("uitest/first.uit")
    new = Project(old.folder.rename(project.folder / "new"))
    assert tally(new.uit("run", status=0)) == "1 passed, 0 failed"
    new.uit("run", "--timeout", "300ms", "--", UNRULY, status=1)


def test_init_without_an_app_and_a_second_time(project):
    project.uit("init", status=0)
    assert tally(project.uit("run", status=0)) == "1 passed, 0 failed"
    before = project.read("uit.toml")
    assert "exists already" in project.uit("init", "--", ORDER_DESK, status=2).stderr
    assert project.read("uit.toml") == before


def test_init_writes_nothing_for_an_app_that_does_not_start(project):
    assert "unknown option" in project.uit("init", "--", UNRULY, "x", "--refuse", status=2).stderr
    assert list(project.folder.iterdir()) == []


def test_each_inspected_target_matches_one_element(project):
    tree = project.uit("inspect", "--", UNRULY, project.folder, status=0).stdout
    assert processes_of(project) == []
    targets = [line.split("  # ")[0].strip() for line in tree.splitlines()]
    assert {'window "Unruly"', 'button "Save"', 'field "Word"', 'label "Saved"'} <= set(targets)
    assert len([target for target in targets if "Twin" in target]) == 2
    write_tests(project, {"t": "\n".join(f"check {target} is enabled" for target in targets)})
    project.uit("run", "a.uit", status=0)


def test_inspect_after_a_line(project):
    write_tests(project, {"first": 'Click button "Crash"', "second": 'Click button "Save"\n' * 2 + 'Click button "No" within 0 ms'})

    def saved(line, status=0):
        result = project.uit("inspect", "--after", f"a.uit:{line}", status=status)
        return re.search(r'label "Saved" +# shows "(\d)"', result.stdout)[1]

    assert [saved(5), saved(6), saved(7), saved(8, status=1)] == ["0", "1", "2", "2"]
    assert "SIGSEGV" in project.uit("inspect", "--after", "a.uit:3", status=1).stderr
    for place, words in ("a.uit:1", "not in a test"), ("a.uit:99", "no line 99"), ("a.uit", "FILE:LINE"):
        assert words in project.uit("inspect", "--after", place, status=2).stderr


def test_doctor_on_a_sound_app(project):
    assert re.search(r"Qt 6\.\d+.*can drive", project.uit("doctor", "--", UNRULY, status=0).stdout, re.S)


def diagnosis(project, *command, **env):
    return project.uit("doctor", "--timeout", "1s", "--", *command, env=env, status=1).stdout


@pytest.mark.parametrize(
    "command, words",
    [
        (["no-such-app"], "not on the PATH"),
        (["sleep", "600"], "not a Qt 6 app"),
        (["/usr/bin/python3", "-c", "from PyQt5.QtWidgets import *; QApplication([]).exec()"], "uses Qt 5"),
        (["/usr/bin/python3", "-c", "import PyQt7"], "Python module"),
        ([UNRULY, "-platform", "absent"], "lacks the platform plugin"),
        ([UNRULY, "-platform", "xcb"], "set display = \"x11\""),
    ],
)
def test_doctor_names_the_cause(project, command, words):
    assert words in diagnosis(project, *command)


def test_doctor_on_a_static_qt(project):
    # Debian has no static Qt. This stands in for one: it holds a message of Qt's own, and links no Qt library.
    project.write("app.c", 'const char* m = "no Qt platform plugin could be initialized"; int main() { return 1; }')
    subprocess.run(["cc", "app.c", "-o", "app"], cwd=project.folder, check=True)
    assert "linked statically" in diagnosis(project, "./app")


def test_doctor_on_a_probe_for_a_newer_qt(project):
    probe = shutil.copytree(BUILD / "lib" / "uit", project.folder / "probe")
    [plugin] = (probe / "plugins" / "generic").iterdir()
    # A plugin's note holds the version of its layout, then Qt's major and minor version.
    newer, count = re.subn(rb"(qt-project!\0+[\x00\x01]\x06).", rb"\1\077", plugin.read_bytes(), flags=re.S)
    assert count == 1
    plugin.write_bytes(newer)
    report = diagnosis(project, UNRULY, UIT_PROBE_DIR=str(probe))
    assert "built for a newer Qt" in report
    assert "UIT_PROBE_DIR" in report
