"""uit launch, and --attach."""

import contextlib
import os
import signal
import subprocess

from harness import UIT
from running.support import FAMILY, UNRULY, running, wait_until, write_tests


@contextlib.contextmanager
def launched(project, *command):
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen"}
    words = [UIT, "launch", "--", *command]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(words, cwd=project.folder, env=environment, text=True, start_new_session=True, **pipes) as app:
        try:
            yield app
        finally:
            with contextlib.suppress(ProcessLookupError):
                os.killpg(app.pid, signal.SIGKILL)


def play(project, body, status):
    project.write("a.uit", f'test "t"\n{body}\nend\n'.encode())
    return project.uit("run", "a.uit", "--attach", status=status).output


def test_the_app_keeps_its_state_and_stays(project):
    with launched(project, *FAMILY) as app:
        play(project, 'check label "first 1" exists\nFreeze the clock\nClick button "Mark"', 0)
        assert 'label "first marked"' in project.uit("inspect", "--attach", status=0).stdout
        assert "cannot restart an app that it is attached to" in play(project, "Restart the app", 1)
        assert "CAPABILITY_GAP" in play(project, 'check not the app\'s output contains "error"', 1)
        assert "one test at a time" in project.uit("run", "a.uit", "--attach", "-j", "2", status=2).stderr
        assert app.poll() is None
        play(project, "Quit the app\ncheck the app has exited", 0)
        assert app.wait(60) == 0


def test_a_crash_fails_the_test(project):
    with launched(project, *FAMILY):
        assert "the app has crashed" in play(project, 'Click button "Abort"\ncheck the app has exited', 1)


def test_two_apps_of_one_folder_are_not_chosen_from(project):
    with launched(project, *FAMILY):
        play(project, "Start the app", 0)
        with launched(project, "sh", "-c", "echo; read line") as other:
            other.stdout.readline()
            assert "2 launched apps are running" in play(project, "Start the app", 1)


def test_time_stands_still_at_a_breakpoint(project):
    """The debugger stays for longer than the test's whole time limit."""
    project.write("uit.toml", 'timeout = "1 s"\ntest_timeout = "3 s"\n')
    write_tests(project, {"t": 'Start the app within 1 min\nClick button "Save"\ncheck button "Save" exists'})
    orders = ["set breakpoint pending on", "tbreak QAbstractButton::clicked", "run", "shell sleep 4.5", "echo held\\n", "continue"]
    gdb = ["gdb", "-q", "-batch", "-nx", *(word for order in orders for word in ("-ex", order)), "--args"]
    with launched(project, *gdb, UNRULY, project.folder) as debugger, running(project, "run", "a.uit", "--attach") as run:
        assert run.wait(120) == 0, run.stdout.read()
        wait_until(lambda: debugger.stdout.readline() == "held\n")
