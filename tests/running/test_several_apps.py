"""Apps that restart themselves, second apps, and programs in the background."""

import json

from running.support import FAMILY, processes_of, results, write_tests

SECOND = f'Start another app called "second" with {json.dumps([*FAMILY, "second"])}\n'
TO_CHILD = 'Click button "Child"\nSwitch to the app "child"\n'


def expect_passes(project, tests):
    write_tests(project, tests, app=FAMILY)
    project.uit("run", "a.uit", "-j", "2", status=0)


def expect_failures(project, tests):
    """Each test is a body, and words of its failure."""
    write_tests(project, {title: body for title, (body, _) in tests.items()}, app=FAMILY)
    project.uit("run", "a.uit", "-j", "2", "--report", "report", status=1)
    for test in results(project)["tests"]:
        assert test["status"] == "failed" and tests[test["title"]][1] in json.dumps(test["failures"]), test


def test_a_restart_is_followed(project):
    body = """
        Click button "{0}"
        check the app has exited
        check label "first 2" exists
        check not the app has exited
        Click button "{0}"
        check label "first 3" exists
        Click button "Mark"
        check label "first marked" exists
        Quit the app
        check the app has exited with code 0
    """
    expect_passes(project, {way: body.format(way) for way in ("Detach", "Exec", "Once more")})


def test_an_unusual_start_gets_the_probe(project):
    body = 'Start the app with ["first", "1", "{}"]\nClick button "Mark"\ncheck label "first marked" exists'
    expect_passes(project, {way: body.format(way) for way in ("trial", "variable", "paths")})


def test_steps_go_to_the_app_that_was_switched_to(project):
    second = """
        check label "first 1" exists
        Switch to the app "second"
        Click button "Mark"
        Switch to the app "main"
        check label "first 1" exists
        Quit the app
        Switch to the app "second"
        check label "second marked" exists
        Restart the app
        check label "second 1" exists
    """
    child = """
        check label "child 1" exists
        Click button "Leave"
        check the app has exited
        Switch to the app "main"
        check label "child ended" exists
    """
    expect_passes(project, {"second": SECOND + second, "child": TO_CHILD + child + TO_CHILD + 'Click button "Mark"'})


def test_what_is_not_the_app_is_not_taken_for_it(project):
    leave = 'Click button "Leave"\ncheck the app has exited'
    failures = {
        "another program": ('Click button "Hand over"\ncheck button "Mark" exists\n' * 2, "the app has exited"),
        "no such name": ('Switch to the app "nobody" within 100 ms', 'the apps are \\"main\\"'),
        "taken name": (SECOND + SECOND, "there already is an app"),
        "second crashes": (SECOND + 'Switch to the app "second"\nClick button "Abort"\nSwitch to the app "main"', "SIGABRT"),
        "child crashes": (TO_CHILD + 'Click button "Abort"\ncheck the app has exited', "crashed or been killed"),
        "child's status": (TO_CHILD + leave + " with code 0", "cannot learn its exit status"),
        "child's restart": (TO_CHILD + "Restart the app", "another app has started"),
        "no such program": ('Run ["no-such-program"] in the background', "it is not on the PATH"),
    }
    expect_failures(project, failures)


def test_a_program_in_the_background_ends_with_its_test(project):
    line = f'Run ["sh", "-c", "echo > ready; while sleep 1; do :; done", "{project.folder}"] in the background'
    expect_passes(project, {"t": line + '\ncheck the file "ready" exists'})
    assert processes_of(project) == []
