"""What an app does wrong while every step holds is an incident: printed, reported, and an error where asked for."""

import os
import subprocess
import sys
import xml.etree.ElementTree as ElementTree

import pytest

from harness import BUILD
from probe.galleries import GALLERIES
from running.support import CARELESS, incidents, results, run_careless, statuses, tally

NOTES = {
    "critical": 'Click button "Complain"',
    "exit-status": 'Click button "Give up"',
    "crash-on-exit": 'Click button "Corrupt"',
    "open-alert": 'Click button "Alert"',
    "empty-check": 'check not the file "app.log" contains "ERROR"',
}


def test_a_note_is_under_its_test_and_in_every_report(project):
    result = run_careless(project, NOTES, "--junit", "junit.xml", status=0)
    assert incidents(project) == {kind: [kind] for kind in NOTES}
    lines = result.stdout.splitlines()
    cases = {case.get("name"): case for case in ElementTree.parse(project.folder / "junit.xml").iter("testcase")}
    for kind in NOTES:
        [at] = [index for index, line in enumerate(lines) if line.startswith(f"PASS  a.uit: {kind} ")]
        assert f"note: {kind}: " in lines[at + 1]
        assert f"note: {kind}: " in cases[kind].findtext("system-err")
    [incident] = results(project)["tests"][0]["incidents"]
    assert (incident["message"], incident["line"]) == ("the disk is full", 3)
    assert "the disk is full" in project.read("report/index.html")
    project.uit("merge", "-o", "merged", "report", status=0)
    assert incidents(project, "merged") == incidents(project)


@pytest.mark.parametrize(
    "flags, env, toml", [(["--strict"], {}, ""), ([], {"UIT_STRICT": "1"}, ""), ([], {}, "strict = true\n")]
)
def test_strict_makes_each_note_an_error(project, flags, env, toml):
    project.write("uit.toml", toml)
    result = run_careless(project, {**NOTES, "warning": 'Click button "Warn"'}, *flags, env=env, status=1)
    assert statuses(project) == {**dict.fromkeys(NOTES, "failed"), "warning": "passed"}
    assert "a.uit:3: error: the incident critical is an error: the disk is full [APP_ERROR]" in result.stdout


def test_a_kind_that_the_project_names_keeps_its_level(project):
    project.write("uit.toml", 'strict = true\n[incidents]\ncritical = "note"\nwarning = "error"\nopen-alert = "off"\n')
    tests = {"critical": NOTES["critical"], "warning": 'Click button "Warn"', "off": NOTES["open-alert"]}
    run_careless(project, tests, status=1)
    assert statuses(project) == {"critical": "passed", "warning": "failed", "off": "passed"}
    assert incidents(project) == {"critical": ["critical"], "warning": ["warning"], "off": []}


def test_the_display_causes_no_warning(project):
    project.write("uit.toml", '[incidents]\nwarning = "error"\n')
    run_careless(project, {"t": 'Click button "Float"\nClick button "Inform"\nAnswer "OK"'}, status=0)


def test_ignore_searches_the_message(project):
    project.write("uit.toml", "[incidents]\nwarning = 'note'\nignore = ['disk is (?!slow)\\w+$']\n")
    run_careless(project, {"t": 'Click button "Warn"\nClick button "Complain"'}, status=0)
    assert incidents(project) == {"t": ["warning"]}


@pytest.mark.parametrize(
    "toml, words",
    [
        ('strict = "yes"', "strict must be true or false"),
        ('[incidents]\nleaks = "off"', "did you mean leak?"),
        ('[incidents]\nleak = "warning"', 'leak must be "off", "note" or "error"'),
        ('[incidents]\nignore = ["(a"]', '"(a" is not a regular expression'),
        ('[app]\nend = "quit"', 'end must be "exit" or "kill"'),
    ],
)
def test_a_wrong_setting_is_named(project, toml, words):
    project.write("uit.toml", toml)
    assert words in run_careless(project, {"t": "Start the app"}, status=2).stderr


def test_a_check_that_expects_the_incident_accepts_it(project):
    tests = {
        "output": 'Click button "Complain"\ncheck the app\'s output contains "is full"',
        "status": 'Click button "Give up"\ncheck the app has exited with code 3',
        "alert": 'Click button "Alert"\ncheck dialog "Trouble" contains "lost"',
        "no alert": 'Click button "Inform"',
        "other output": 'Click button "Warn"\nClick button "Complain"\ncheck the app\'s output contains "is slow"',
        "any status": 'Click button "Give up"\ncheck the app has exited',
    }
    run_careless(project, tests, status=0)
    assert {title: kinds for title, kinds in incidents(project).items() if kinds} == {
        "other output": ["critical"],
        "any status": ["exit-status"],
    }


def test_a_status_after_quit_and_restart(project):
    spoil = 'Click button "Spoil"\n'
    tests = {"quit": spoil + "Quit the app", "restart": spoil + "Restart the app", "ended by uit": spoil}
    run_careless(project, tests, status=0)
    assert incidents(project) == {"quit": ["exit-status"], "restart": ["exit-status"], "ended by uit": []}
    assert results(project)["tests"][0]["incidents"][0]["line"] == 4


def test_a_message_is_seen_behind_the_apps_own_handler(project):
    run_careless(project, {"t": 'Click button "Own handler"\nClick button "Complain"'}, status=0)
    assert incidents(project) == {"t": ["critical"]}


def test_sanitizers(project):
    tests = {name: f'Click button "{name}"' for name in ("Overrun", "Wrap", "Leak", "Warn")}
    # Only the leak of the app's own is of interest, not those of the system's fonts.
    project.write("leaks.txt", "leak:libfontconfig\nleak:libQt6\n")
    env = {"LSAN_OPTIONS": f"suppressions={project.folder}/leaks.txt:print_suppressions=0"}
    result = run_careless(project, tests, app=[f"{CARELESS}-sanitized"], env=env, status=1)
    assert incidents(project) == {"Overrun": ["sanitizer"], "Wrap": ["sanitizer"], "Leak": ["leak"], "Warn": []}
    assert statuses(project) == {"Overrun": "failed", "Wrap": "failed", "Leak": "passed", "Warn": "passed"}
    assert "heap-buffer-overflow" in result.stdout and "Shadow byte legend" not in result.stdout


def test_the_probe_leaks_nothing_of_its_own_in_another_language(project):
    env = {"ASAN_OPTIONS": f"log_path={project.folder}/sanitizer"}
    run_careless(project, {"t": 'Click button "Leak"'}, "--language", "en", app=[f"{CARELESS}-sanitized"], env=env, status=0)
    [log] = project.folder.glob("sanitizer.*")
    assert "4321 byte(s)" in log.read_text() and "libuit_probe" not in log.read_text()


def test_errors_in_qml(project):
    page = project.write(
        "page.qml",
        """
        import QtQuick
        import QtQuick.Controls
        ApplicationWindow {
          visible: true; width: 300; height: 300
          property var order: ({total: 1})
          Column {
            Button { text: "Handler"; onClicked: missing.call() }
            Button { text: "Binding"; onClicked: order = null }
            Button { text: "Later"; onClicked: timer.start() }
            Button { text: "Log"; onClicked: console.log("TypeError: only a word") }
            Label { text: order.total }
          }
          Timer { id: timer; interval: 60; onTriggered: missing.call() }
        }
        """,
    )
    tests = {name: f'Click button "{name}"' for name in ("Handler", "Binding", "Later", "Log")}
    run_careless(project, tests, app=[GALLERIES["quick"], page], status=0)
    assert incidents(project) == {**dict.fromkeys(tests, ["script-error"]), "Log": []}


def test_a_python_traceback(project):
    app = project.write(
        "app.py",
        """
        import sys, traceback
        from PyQt6.QtWidgets import QApplication, QPushButton
        sys.excepthook = traceback.print_exception
        app = QApplication([])
        button = QPushButton("Divide", clicked=lambda: 1 / 0)
        button.show()
        app.exec()
        """,
    )
    result = run_careless(project, {"t": 'Click button "Divide"'}, "--strict", app=[sys.executable, app], status=1)
    assert "the incident script-error is an error: ZeroDivisionError: division by zero" in result.stdout


def test_a_negative_check_that_looked_at_nothing(project):
    empty = {
        "property": 'check not the property "enabeld" of button "Warn" is {false}',
        "file": 'check not the file "a.txt" contains "x"',
        "column": 'check row where "Staus" is "Failed" in table "Jobs" does not exist',
        "outer": 'check button "Delete" in section "Amdin" does not exist',
        "outer under not": 'check not button "Delete" in section "Amdin" exists',
        "state": 'check label id "status" is not checked',
        "for": 'let none = the number of rows in table "Jobs"\nrepeat {none - 1} times\nStart the app\nend',
    }
    honest = {
        "no file": 'check the file "a.txt" does not exist',
        "no row": 'check row where "Status" is "Failed" in table "Jobs" does not exist',
        "no dialog": "check the dialog does not exist",
        "seen earlier": 'check section "Admin" exists\nClick button "Log out"\ncheck the button in section "Admin" does not exist',
        "a question": 'if button "Delete" in section "Amdin" exists\nQuit the app\nend',
    }
    result = run_careless(project, {**empty, **honest}, "--strict", status=1)
    assert incidents(project) == {**dict.fromkeys(empty, ["empty-check"]), **dict.fromkeys(honest, [])}
    assert tally(result) == f"{len(honest)} passed, {len(empty)} failed"


def test_a_reused_app_keeps_each_incident_with_its_test(project):
    tests = {"first": 'Click button "Complain"', "second": 'Click button "Corrupt"', "third": 'Click button "Complain"'}
    run_careless(project, tests, "--reuse-app", status=0)
    assert incidents(project) == {"first": ["critical"], "second": [], "third": ["critical", "crash-on-exit"]}


@pytest.mark.parametrize("strict, level", [("0", "note"), ("1", "error")])
@pytest.mark.parametrize("title, kind", [("A complaint", "critical"), ("An empty check", "empty-check")])
def test_a_compiled_test_has_the_same_incidents(strict, level, title, kind):
    command = [BUILD / "tests/running/careless-tests", f"*{title}"]
    result = subprocess.run(command, env={**os.environ, "UIT_STRICT": strict}, capture_output=True, text=True)
    assert (result.returncode != 0) == (strict == "1")
    assert f"{level}: {kind}" in " ".join((result.stdout + result.stderr).split())
