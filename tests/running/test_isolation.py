"""Tests meet neither each other nor the user's desktop, and leave nothing behind."""

import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from harness import UIT
from running.support import UNRULY, processes_of, results, running, statuses, tally, wait_until, write_tests

SPAWN = 'Click button "Spawn"\ncheck the app\'s output contains "the daemon is up"\n'


def test_the_users_locale_time_zone_and_scale_change_nothing(project):
    write_tests(project, {"t": 'check label "Locale" contains "234.5 00:00"\ncheck label "Scale" shows "1"'})
    german = {name: "de_DE.UTF-8" for name in ("LANG", "LANGUAGE", "LC_ALL", "LC_NUMERIC")}
    desktop = {"TZ": "Asia/Tokyo", "QT_SCALE_FACTOR": "2", "QT_QPA_PLATFORM": "xcb"}
    project.uit("run", "a.uit", status=0)
    project.uit("run", "a.uit", "--timeout", "9.5s", env=german | desktop, status=0)


def test_settings_go_into_the_tests_own_home(project):
    body = """
        check label "Saved" shows "0"
        Click button "Save"
        check the file "{home}/.config/uit-tests/unruly-app.conf" contains "saved=1"
    """
    write_tests(project, {"first": body, "second": body})
    settings = project.write("home/.config/uit-tests/unruly-app.conf", "[General]\nsaved=7\n")
    home = project.folder / "home"
    project.uit("run", "a.uit", env={"HOME": str(home), "XDG_CONFIG_HOME": str(home / ".config")}, status=0)
    assert [file for file in home.rglob("*") if file.is_file()] == [settings]
    assert settings.read_text() == "[General]\nsaved=7\n"


def test_a_single_instance_app_runs_in_parallel(project):
    # Each test goes on only when both have their app.
    body = 'Click button "Save"\nWrite "" to the file "{here}/%s"\ncheck the file "{here}/%s" exists'
    write_tests(project, {"a": body % ("a", "b"), "b": body % ("b", "a")}, mode="--single")
    assert tally(project.uit("run", "a.uit", "-j", 2, "--repeat", 5, status=0)) == "10 passed, 0 failed"


@pytest.mark.parametrize("line", ['exec "$@"', '"$@"; exit $?', '"$@" &', 'setsid "$@" &', 'sleep 600 & "$@"'])
def test_the_app_behind_a_launcher_is_driven(project, line):
    project.write("launch", f"#!/bin/sh\n{line}\n").chmod(0o755)
    body = """
        Click button "Save"
        Restart the app
        check label "Saved" shows "1"
        Click button "Exit"
        check the app has exited with code 3
        Start the app
    """
    write_tests(project, {"t": body}, app=["./launch", UNRULY, project.folder])
    project.uit("run", "a.uit", status=0)
    assert processes_of(project) == []


def test_an_argument_that_names_a_file_is_found_from_the_scratch_folder(project):
    project.write("app.py", "from PyQt6.QtWidgets import *\na = QApplication([]); w = QLabel('Hi'); w.show(); a.exec()")
    project.write("a.uit", 'test "t"\n  check label "Hi" exists\nend\n')
    project.uit("run", "a.uit", "--", sys.executable, "app.py", status=0)
    project.write("uit.toml", f'tests = ["."]\n[app]\ncommand = ["{sys.executable}", "app.py"]\n')
    (project.folder / "below").mkdir()
    assert subprocess.run([UIT, "run"], cwd=project.folder / "below").returncode == 0


def test_lists_of_plugins_and_libraries_are_added_to(project):
    line = 'echo "$QT_PLUGIN_PATH; $LD_PRELOAD; $QT_QPA_GENERIC_PLUGINS" > seen; exec "$0"'
    launcher = ["/bin/sh", "-c", line, UNRULY]
    body = 'Click button "Save"\n' + "\n".join(
        f'check the file "seen" contains "{text}"' for text in ("plugins:/my/plugins;", "libm.so.6;", "uitprobe,mine")
    )
    write_tests(project, {"t": body}, app=launcher)
    mine = {"QT_PLUGIN_PATH": "/my/plugins", "LD_PRELOAD": "libm.so.6", "QT_QPA_GENERIC_PLUGINS": "mine"}
    project.uit("run", "a.uit", env=mine, status=0)


def test_a_daemon_and_the_folders_end_with_their_test(project):
    write_tests(project, {"t": SPAWN + 'Write "{home}" to the file "{here}/where"'})
    project.uit("run", "a.uit", status=0)
    assert processes_of(project) == []
    assert not Path(project.read("where")).parent.exists()


def write_endless_run(project):
    endless = SPAWN + 'Write "{home}" to the file "{here}/where"\ncheck label "Never" exists within 4 min'
    write_tests(project, {"done": 'Click button "Save"', "endless": endless, "waiting": 'Click button "Save"'})
    return project.folder / "where"


@pytest.mark.parametrize("interruption", [signal.SIGINT, signal.SIGTERM])
def test_an_interrupted_run_writes_its_reports_and_leaves_nothing(project, interruption):
    where = write_endless_run(project)
    with running(project, "run", "a.uit", "--report", "report", "--junit", "junit.xml") as run:
        wait_until(where.exists)
        assert len(processes_of(project)) >= 2
        os.killpg(run.pid, interruption)
        output, _ = run.communicate(timeout=60)
    assert run.returncode == 2
    assert "1 passed, 0 failed, 2 skipped" in output
    assert "interrupted" in output
    assert statuses(project) == {"done": "passed", "endless": "skipped", "waiting": "skipped"}
    assert results(project)["runs"][0]["interrupted"]
    assert project.read("junit.xml").count("<skipped ") == 2
    assert processes_of(project) == []
    assert not Path(where.read_text()).parent.exists()


def test_a_killed_run_leaves_nothing(project):
    where = write_endless_run(project)
    with running(project, "run", "a.uit") as run:
        wait_until(where.exists)
        assert len(processes_of(project)) >= 2
        os.killpg(run.pid, signal.SIGKILL)
    wait_until(lambda: processes_of(project) == [] and not Path(where.read_text()).parent.exists())


def test_a_temporary_folder_too_long_for_a_socket(project):
    folder = project.folder / ("long name " * 12)
    folder.mkdir()
    write_tests(project, {"t": 'Click button "Save"'})
    project.uit("run", "a.uit", env={"TMPDIR": str(folder)}, status=0)
