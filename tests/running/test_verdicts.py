"""A test ends, and a negative check holds, only once the app has had its say. @fails covers only the app's bugs."""

from running.support import (
    CARELESS,
    incidents,
    processes_of,
    results,
    run_careless,
    statuses,
    tally,
    write_tests,
)

FAREWELL = 'Set the environment variable "FAREWELL" to "{here}/farewell"\n'


def test_the_app_runs_its_last_code(project):
    run_careless(project, {"t": FAREWELL + 'Click button "Inform"'}, status=0)
    assert project.read("farewell") == "bye"


def test_end_kill_gives_it_no_chance(project):
    project.write("uit.toml", '[app]\nend = "kill"\n')
    run_careless(project, {"t": FAREWELL + 'Click button "Corrupt"'}, "--strict", status=0)
    assert not (project.folder / "farewell").exists()


def test_an_app_that_does_not_end_is_killed(project):
    run_careless(project, {"t": 'Click button "Linger"'}, "--strict", app=[CARELESS, project.folder], status=0)
    assert processes_of(project) == []


def test_quit_and_restart_close_the_main_window_first(project):
    body = 'Click button "Float"\n{} the app\ncheck the app\'s output contains "the dock is open" within 1 s'
    run_careless(project, {verb: body.format(verb) for verb in ("Quit", "Restart")}, status=0)


def test_a_negative_check_waits_until_the_app_is_idle(project):
    checks = "the dialog does not exist", "not the dialog exists", 'button "Warn" is not focused\ncheck not the dialog exists'
    tests = {
        f"{cause} {index}": f'Click button "Alert by a {cause}"\ncheck {check} within 0 ms'
        for cause in ("timer", "thread")
        for index, check in enumerate(checks)
    }
    assert tally(run_careless(project, tests, status=1)) == "0 passed, 6 failed"
    assert {test["failures"][0]["reason"] for test in results(project)["tests"]} == {"CHECK_FAILED"}


def test_a_test_ends_when_the_app_is_idle(project):
    run_careless(project, {cause: f'Click button "Alert by a {cause}"' for cause in ("timer", "thread")}, status=0)
    assert incidents(project) == {"timer": ["open-alert"], "thread": ["open-alert"]}


def test_an_app_that_never_rests_is_waited_for_once(project):
    # Fifty waits of a second would be over the test's time limit.
    project.write("uit.toml", 'test_timeout = "25 s"\n')
    body = 'Click button "Never rest"\nrepeat 50 times\ncheck the dialog does not exist\nend'
    run_careless(project, {"t": body}, "--strict", status=0)


def test_a_frozen_timer_is_not_waited_for(project):
    body = 'Freeze the clock\nClick button "Alert by a timer"\ncheck the dialog does not exist'
    run_careless(project, {"t": body}, "--strict", status=0)


def test_throughout(project):
    tests = {
        "holds": 'check label id "status" shows "Ready" throughout 200 ms',
        "breaks": 'Click button "Fail in a while"\ncheck label id "status" shows "Ready" throughout 1 min',
        "is not there": 'check label id "none" shows "Ready" throughout 1 min',
        "on real time": 'Freeze the clock\ncheck the dialog does not exist throughout 200 ms',
    }
    run_careless(project, tests, status=1)
    found = {test["title"]: test for test in results(project)["tests"]}
    assert [title for title, status in statuses(project).items() if status == "passed"] == ["holds", "on real time"]
    assert found["holds"]["steps"][0]["seconds"] >= 0.2
    assert {found[title]["failures"][0]["reason"] for title in ("breaks", "is not there")} == {"CHECK_FAILED"}
    assert found["breaks"]["failures"][0]["seen"] == '"Failed"'


WRONG = 'check label id "status" shows "Done" within 0 ms'


def test_fails_prints_its_reason(project):
    result = run_careless(project, {("t", "@fails"): WRONG}, status=0)
    assert 'a.uit:3: note: failed as expected: label id "status" shows other text [CHECK_FAILED]' in result.stdout


def test_fails_is_not_satisfied_by_a_set_up_error(project):
    bodies = {
        "secret": 'Type {secret("UIT_TEST_UNSET")} into the field',
        "fixture": 'Copy the file "{here}/none.txt" to "a.txt"',
        "reference": 'check label id "status" looks like "none"',
    }
    result = run_careless(project, {(title, "@fails"): f"{body}\n{WRONG}" for title, body in bodies.items()}, status=1)
    assert tally(result) == "0 passed, 3 failed"
    assert result.stdout.count("the tag @fails does not cover this run") == 3


def test_fails_covers_a_crash_unless_strict(project):
    tests = {("t", "@fails"): 'Click button "Crash"\n' + WRONG}
    run_careless(project, tests, status=0)
    assert "a crash is never the known bug" in run_careless(project, tests, "--strict", status=1).stdout


def test_fails_never_writes_a_reference(project):
    checks = 'check label id "status" looks like "s" within 0 ms\ncheck the main window has the structure "s" within 0 ms'
    run_careless(project, {"good": checks}, "--update-snapshots", status=0)
    references = {path: path.read_bytes() for path in (project.folder / "snapshots").rglob("s.*")}
    spoil = 'Click button "Log out"\nClick button "Ask"\nAnswer "Yes"\n'
    tests = {(check, "@fails"): spoil + check for check in checks.split("\n")}
    run_careless(project, tests, "--update-snapshots", status=0)
    assert len(references) == 2
    assert {path: path.read_bytes() for path in references} == references


def test_a_reused_app_is_reset_before_its_files_go(project):
    tests = {
        "first": 'Click button "Open the log"\nClick button "Ask"',
        "second": 'check label id "status" shows "Asked" within 0 ms\ncheck the file "app.log" does not exist',
    }
    run_careless(project, tests, "--reuse-app", status=0)


def test_a_secret_is_hidden_before_its_line_and_without_its_line_break(project):
    body = 'Click button "Tell the token"\n' + WRONG + '\nType {secret("CARELESS_TOKEN")} into the field'
    result = run_careless(project, {"t": body}, "--junit", "report/j.xml", env={"CARELESS_TOKEN": "hunter2\n"}, status=1)
    assert "token <•••••>" in result.stdout
    assert "hunter2" not in result.output
    assert [path for path in (project.folder / "report").rglob("*.*") if b"hunter2" in path.read_bytes()] == []


def test_init_writes_a_strict_project_that_does_not_assert_an_error_box(project):
    assert "It has run out" in project.uit("init", "--", CARELESS, "--broken", status=0).stderr
    assert "No licence" not in project.read("uitest/first.uit")
    assert "open-alert" in project.uit("run", status=1).stdout
    project.uit("run", "--", CARELESS, status=0)


def test_inspect_after_leaves_the_app_running(project):
    write_tests(project, {"t": 'Click button "Alert"'}, app=[CARELESS])
    assert 'dialog "Trouble"' in project.uit("inspect", "--after", "a.uit:3", status=0).stdout
