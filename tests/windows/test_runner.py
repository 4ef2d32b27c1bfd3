"""Crashes, isolation and process trees, as only Windows has them."""

import os
import subprocess
from pathlib import PureWindowsPath

import pytest

from harness import BUILD
from running.support import UNRULY, quoted, tally, write_tests

NATIVE = BUILD / "tests" / "windows" / "native-app.exe"


def windows(*command):
    """What a program of Windows prints, outside any test."""
    return subprocess.run([*([] if os.name == "nt" else ["wine"]), *command], capture_output=True, encoding="latin-1").stdout


def run(project, tests, *flags, app=(NATIVE,), status=0):
    write_tests(project, tests, app=app)
    return project.uit("run", "a.uit", *flags, status=status)


@pytest.mark.parametrize("button, exception", [
    ("Write nowhere", "EXCEPTION_ACCESS_VIOLATION (0xC0000005)"),
    ("Abort", "STATUS_FATAL_APP_EXIT (0x40000015)"),
    ("Throw", ""),
])
def test_a_crash_is_reported_by_its_exception(project, button, exception):
    output = run(project, {"a": f'Click button "{button}"'}, status=1).stdout
    assert "crashed with " + exception in output
    assert "backtrace:" in output and "in native-app.exe" in output


def test_a_stack_overflow_is_a_crash(project):
    assert "crashed with EXCEPTION_STACK_OVERFLOW (0xC00000FD)" in run(project, {"a": 'Click button "Overflow"'}, status=1).stdout


def test_a_fatal_message_is_a_crash(project):
    output = run(project, {"a": 'Click button "Fatal"'}, status=1).stdout
    assert "crashed with STATUS_" in output and "the app wrote: fatal words\n" in output


def test_a_crash_behind_a_launcher(project):
    output = run(project, {"a": 'Click button "Write nowhere"'}, app=("cmd", "/c", f"{NATIVE}"), status=1).stdout
    assert "crashed with EXCEPTION_ACCESS_VIOLATION" in output


def test_each_test_has_a_registry_of_its_own_from_the_apps_first_line(project):
    body = f"""
        check label "Starts" shows "1"
        Restart the app
        check label "Starts" shows "2"
        Click button "Count elsewhere"
        let count = the output of [{quoted(NATIVE)}, "--count"]
        check {{count == "4"}}
        """
    before = windows("reg", "query", r"HKCU\Software\uit-tests", "/s")
    assert tally(run(project, {"a": body}, "--repeat", 4, "-j", 2)) == "4 passed, 0 failed"
    assert windows("reg", "query", r"HKCU\Software\uit-tests", "/s") == before


def test_each_test_gets_a_copy_of_the_registry_that_before_all_has_left(project):
    project.write("a.uit", """
        before all
          check label "Starts" shows "1"
        end
        test "a"
          check label "Starts" shows "2"
        end
        test "b"
          check label "Starts" shows "2"
        end
        """)
    project.uit("run", "a.uit", "--", NATIVE, status=0)


def test_the_profile_folders_are_in_the_tests_home(project):
    run(project, {"a": """
        check label "Home" shows "{home}"
        check label "Data" shows "{home}/AppData/Roaming/native-app"
        check label "Documents" shows "{home}/Documents"
        check label "Ini" shows "{home}/AppData/Roaming/uit-tests.ini"
        """})


def test_the_registry_key_and_the_folders_end_with_their_test_though_a_daemon_is_in_them(project):
    run(project, {"a": 'Click button "Spawn"\nWrite "{home}" to the file "{here}/home"'}, app=(UNRULY, "mark"))
    folder = PureWindowsPath(project.read("home")).parent
    assert folder.name not in windows("reg", "query", r"HKCU\Software\uit\homes")
    listing = windows("cmd", "/c", "dir", str(folder.parent))
    assert "<DIR>" in listing and folder.name not in listing


def test_names_and_arguments_may_be_in_any_script(project):
    words = ["größe 雪😀", 'a "b" \\', "%PATH%"]
    write_tests(project, {"a": f'check label "Arguments" shows {quoted("|".join(words))}'}, "雪 ü/größe.uit", (NATIVE, *words))
    assert "PASS  雪 ü/größe.uit: a" in project.uit("run", "雪 ü\\größe.uit", status=0).stdout


def test_a_batch_file_is_not_given_what_it_would_act_on(project):
    project.write("say.bat", b"@echo %1\r\n")
    output = run(project, {"a": 'let said = the output of ["{here}/say", "a&b"]\ncheck {said == "\\"a&b\\""}',
                           "b": 'Run ["{here}/say", "%PATH%"]'}, status=1).stdout
    assert "PASS  a.uit: a" in output and 'a batch file cannot be given "%PATH%" as it is' in output


def test_a_folder_is_copied_from_the_projects_drive(project):
    project.write("data/a.txt", "one")
    run(project, {"a": 'Copy the file "{here}/data" to "copy"\ncheck the file "copy/a.txt" exists'})


def test_x11_is_a_capability_gap(project):
    assert 'Windows has no display "x11" [CAPABILITY_GAP]' in run(project, {"a": "Start the app"}, "--display", "x11", status=1).stdout
