"""The sentences of uit-app and uit-files, passing and failing."""

import pytest

from running.support import results, write_tests

PASSING = {
    "arguments": """
        Start the app with ["a b", "$HOME", "ü"]
        check label "Arguments" shows "a b|$HOME|ü"
        Restart the app
        check label "Arguments" shows "a b|$HOME|ü"
    """,
    "the home outlasts a restart": """
        Click button "Save"
        Restart the app
        check label "Saved" shows "1"
        Quit the app
        check the app has exited
        check the app has exited with code 0
        Start the app
        check label "Saved" shows "1"
    """,
    "an exit": 'Click button "Exit"\ncheck the app has exited with code 3',
    "a crash": 'Click button "Crash"\ncheck the app has crashed\nStart the app\nClick button "Save"',
    "refused arguments": """
        Start the app with ["--refuse"]
        check the app has exited with code 64
        check the app's output contains "unknown option"
    """,
    "variables": """
        Set the environment variable "MOOD" to "calm = good"
        check label "Mood" shows "calm = good"
        let mood = the output of ["printenv", "MOOD"]
        check {mood == "calm = good"}
    """,
    "reset and wait": 'Reset the app\nClick button "Save"\nReset the app\nWait 5 ms\ncheck label "Saved" shows "1"',
    "files": """
        check the file "a/b.txt" does not exist
        Write "Grüße\\nzwei" to the file "a/b.txt"
        check the file "a" exists
        check the file "{scratch}/a/b.txt" contains "ße\\nzw"
        Copy the file "a/b.txt" to "c/d.txt"
        check the file "c/d.txt" equals the file "a/b.txt"
        Copy the file "a" to "e"
        let text = the contents of the file "e/b.txt"
        check {text == "Grüße\\nzwei"}
    """,
    "a copy can be written": """
        Run ["sh", "-c", "echo x > a; chmod 555 a"]
        Copy the file "a" to "b"
        let mode = the output of ["stat", "-c", "%a", "b"]
        check {mode == "755"}
    """,
    "CRLF": 'Run ["sh", "-c", `printf "a\\r\\nb" > x`]\ncheck the file "x" contains "a\\nb"',
    "a check waits for a program in the background": """
        Run ["sh", "-c", "mkfifo gate; (cat gate > late) &"]
        Run ["sh", "-c", "echo open > gate &"]
        check the file "late" contains "open"
    """,
    "no shell": 'let text = the output of ["echo", "$HOME; *"]\ncheck {text == "$HOME; *"}',
}

# The last line fails, with this reason and these words.
FAILING = [
    ("check the app has exited", "CHECK_FAILED", "still running"),
    ('Click button "Exit"\ncheck the app has exited with code 0', "CHECK_FAILED", "exited with code 3"),
    ('Click button "Crash"\ncheck the app has exited', "APP_ERROR", "SIGSEGV"),
    ("check the app has crashed", "CHECK_FAILED", "has not crashed"),
    ('Click button "Exit"\ncheck the app has crashed', "CHECK_FAILED", "has not crashed"),
    ('check the app\'s output contains "never"', "CHECK_FAILED", 'does not contain "never"'),
    ('Start the app\nStart the app with ["x"]', "BAD_INPUT", "already running"),
    ('Start the app with ["--refuse"]', "APP_ERROR", "exited with code 64"),
    ('Log in as "Ada"', "CAPABILITY_GAP", "provides login"),
    ('Navigate to "Orders"', "CAPABILITY_GAP", "provides navigate"),
    ("Close the screen", "CAPABILITY_GAP", "provides close"),
    ('Set the environment variable "A=B" to ""', "BAD_INPUT", "cannot be the name"),
    ("Wait 60 min", "BAD_INPUT", "time limit"),
    ('check the file "x" exists', "CHECK_FAILED", "there is no file"),
    ('Write "" to the file "x"\ncheck the file "x" does not exist', "CHECK_FAILED", "exists"),
    ('Write "abc" to the file "x"\ncheck the file "x" contains "B"', "CHECK_FAILED", "does not contain"),
    ('check the file "x" contains ""', "NOT_FOUND", "there is no file"),
    (
        'Write "a\\nb" to the file "x"\nWrite "a\\nc" to the file "y"\ncheck the file "x" equals the file "y"',
        "CHECK_FAILED",
        "in line 2",
    ),
    ('let text = the contents of the file "x"', "NOT_FOUND", "there is no file"),
    ('Run ["mkfifo", "x"]\ncheck the file "x" contains "a"', "BAD_INPUT", "not a regular file"),
    ('Run ["mkfifo", "x"]\nWrite "a" to the file "x"', "BAD_INPUT", "nothing reads from it"),
    ('Run ["truncate", "-s", "17M", "x"]\nlet text = the contents of the file "x"', "BAD_INPUT", "limit of 16 MiB"),
    ('Write "" to the file "x"\nWrite "" to the file "x/y"', "BAD_INPUT", "cannot write"),
    ('Copy the file "x" to "y"', "BAD_INPUT", "there is no file"),
    ('Write "" to the file "x/y"\nCopy the file "x" to "x/z"', "BAD_INPUT", "into itself"),
    ('Run ["sh", "-c", "exit 7"]', "APP_ERROR", "exited with code 7"),
    ('Run ["no-such-program"]', "APP_ERROR", "No such file"),
    ('Run ["sleep", "600"] within 50 ms', "APP_ERROR", "has not ended"),
    ('let text = the output of ["false"]', "APP_ERROR", "exited with code 1"),
]


def test_passing(project):
    write_tests(project, PASSING)
    assert f"{len(PASSING)} passed, 0 failed" in project.uit("run", "a.uit", "-j", 2, status=0).stdout


@pytest.fixture(scope="module")
def failures(module_project):
    for index, (body, _, _) in enumerate(FAILING):
        quick = " within 300 ms" if body.splitlines()[-1].startswith(("check", "let text = the contents")) else ""
        write_tests(module_project, {str(index): body + quick}, name=f"{index}.uit")
    module_project.uit("run", ".", "-j", 4, "--report", "report", status=1)
    return {int(test["title"]): test["failures"] for test in results(module_project)["tests"]}


@pytest.mark.parametrize("index", range(len(FAILING)))
def test_failing(failures, index):
    body, reason, words = FAILING[index]
    [failure] = failures[index]
    assert (failure["trace"][0]["line"], failure["reason"]) == (2 + len(body.splitlines()), reason), failure
    assert words in failure["message"]
