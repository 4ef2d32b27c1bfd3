"""Each way of going wrong fails at the right line with the right reason, and leaves nothing running."""

from pathlib import Path

import pytest

from running.support import CRASH, UNRULY, processes_of, results, statuses, tally, write_tests


def failure_of(project, body, line, reason, **options):
    write_tests(project, {"t": body}, **options)
    result = project.uit("run", "a.uit", "--timeout", "1s", "--report", "report", status=1)
    [failure] = results(project)["tests"][0]["failures"]
    assert (failure["trace"][0]["line"], failure["reason"]) == (line, reason), result.output
    assert f"a.uit:{line}: error: {failure['message']} [{reason}]" in result.stdout
    assert tally(result) == "0 passed, 1 failed"
    assert processes_of(project) == []
    return failure


def test_a_wrong_name(project):
    failure = failure_of(project, 'Click button "Save"\nClick button "Svae"', 4, "NOT_FOUND")
    assert any('button "Save"' in note for note in failure["notes"])
    assert (project.folder / "report" / failure["screenshot"]).read_bytes().startswith(b"\x89PNG")
    assert 'button "Save"' in project.read("report/" + failure["tree"])


def test_a_wrong_value(project):
    failure = failure_of(project, 'Click button "Save"\ncheck label "Saved" shows "2"', 4, "CHECK_FAILED")
    assert (failure["expected"], failure["seen"]) == ('"2"', '"1"')


def test_two_matches(project):
    failure_of(project, 'Click button "Save"\nClick button "Twin"', 4, "AMBIGUOUS")


def test_a_crash_fails_the_next_step_and_names_the_act(project):
    failure = failure_of(project, 'Click button "Crash"\ncheck button "Save" does not exist', 4, "APP_ERROR")
    assert CRASH in failure["message"]
    assert "it ended during the step at a.uit:3" in failure["notes"]
    assert "the app wrote: last words" in failure["notes"]
    assert "screenshot" not in failure
    assert "last words" in project.read("report/" + failure["output"])


def test_a_crash_in_the_last_step(project):
    assert CRASH in failure_of(project, 'Click button "Save"\nClick button "Crash"', 4, "APP_ERROR")["message"]


@pytest.mark.linux
def test_a_crash_behind_a_launcher(project):
    launcher = ["/bin/sh", "-c", '"$0" "$1"; exit $?', UNRULY, project.folder]
    assert CRASH in failure_of(project, 'Click button "Crash"', 3, "APP_ERROR", app=launcher)["message"]


def test_an_exit_is_no_crash(project):
    failure = failure_of(project, 'Click button "Exit"\nClick button "Save"', 4, "APP_ERROR")
    assert failure["message"] == "the app has exited with code 3"


def test_a_hang(project):
    failure = failure_of(project, 'Click button "Hang"\nClick button "Save"', 3, "APP_ERROR")
    assert "hangs" in failure["message"]
    assert "blocked" in failure["notes"][0]


@pytest.mark.parametrize("step", ["Start the app", 'Click button "Save"'])
def test_an_app_that_ends_as_it_starts(project, step):
    failure = failure_of(project, f'Write "" to the file "x"\n{step}', 4, "APP_ERROR", mode="--refuse")
    assert failure["message"].startswith("the app never started: it exited with code 64")
    assert "the app wrote: unknown option" in failure["notes"]


@pytest.mark.linux
def test_an_app_that_is_not_there(project):
    failure = failure_of(project, 'Click button "Save"', 3, "APP_ERROR", app=["/no/such app"])
    assert failure["message"] == 'cannot start "/no/such app": No such file or directory'


def test_an_app_that_sticks_as_it_starts(project):
    assert "hangs as it starts" in failure_of(project, "Start the app", 3, "APP_ERROR", mode="--stick")["message"]


@pytest.mark.linux
def test_an_app_without_qt(project):
    failure = failure_of(project, "Start the app", 3, "APP_ERROR", app=["sleep", "600"])
    assert "never loaded the probe: it is not a Qt 6 app" in failure["message"]


@pytest.mark.linux
def test_a_qt_5_app(project):
    code = "from PyQt5.QtWidgets import QApplication; QApplication([]).exec()"
    failure = failure_of(project, "Start the app", 3, "APP_ERROR", app=["/usr/bin/python3", "-c", code, project.folder])
    assert "it uses Qt 5" in failure["message"]


def test_an_app_that_will_not_quit(project):
    assert "has not ended" in failure_of(project, 'Click button "Stay"\nQuit the app', 4, "APP_ERROR")["message"]


def test_a_crash_in_the_second_of_five_tests_leaves_a_whole_report(project):
    write_tests(project, {f"t{n}": f'Click button "{"Crash" if n == 2 else "Save"}"' for n in range(1, 6)})
    result = project.uit("run", "a.uit", "--report", "report", "--junit", "junit.xml", status=1)
    assert tally(result) == "4 passed, 1 failed"
    assert statuses(project) == {"t1": "passed", "t2": "failed", "t3": "passed", "t4": "passed", "t5": "passed"}
    assert project.read("junit.xml").count("<testcase ") == 5
    assert project.read("report/index.html").count('<details class="test"') == 5


def test_a_flood_of_output_keeps_its_end(project):
    body = 'Click button "Flood" within 1 min\ncheck the app\'s output contains "the flood is over" within 1 min\ncheck {1 == 2}'
    output = Path(project.folder, "report", failure_of(project, body, 5, "CHECK_FAILED")["output"])
    assert output.stat().st_size < 17 << 20
    assert "bytes are left out" in output.read_text()
    assert (project.folder / "report/index.html").stat().st_size < 1 << 20


def test_a_widget_that_is_deleted_in_the_middle_of_a_click(project):
    write_tests(project, {"t": 'Click button "Vanish"\ncheck button "Vanish" does not exist'})
    project.uit("run", "a.uit", status=0)


@pytest.mark.parametrize("app", ["./missing", "/bin/false"])
def test_an_app_that_never_starts_is_not_the_failure_that_a_test_expects(project, app):
    write_tests(project, {("t", "@fails"): 'check label "Saved" shows "9"'}, app=[app])
    assert tally(project.uit("run", "a.uit", status=1)) == "0 passed, 1 failed"


@pytest.mark.parametrize("body", ["Wait 600 ms\nWait 600 ms", 'check the file "never" exists within 1 min'])
def test_the_tests_own_time_limit_holds_and_is_named(project, body):
    project.write("uit.toml", 'test_timeout = "1 s"\n')
    write_tests(project, {"t": body})
    assert "time limit of 1 s" in project.uit("run", "a.uit", status=1).stdout
