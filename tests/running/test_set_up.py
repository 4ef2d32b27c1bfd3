"""`before all` and `whenever`."""

import sys
from pathlib import Path

import pytest

from running.support import CARELESS, UNRULY, incidents, quoted, results, statuses, tally

COUNT = 'Run ["sh", "-c", `printf x >> "$0"`, "{here}/runs"]\n'
NOTICES = f"""app {quoted(sys.executable)} {quoted(Path(__file__).with_name("notices_app.py"))}
whenever dialog "Update" exists
  Answer "OK"
end
whenever dialog "Tip" exists
  Answer "OK"
end
"""


def script(before_all, *tests):
    bodies = "".join(f'test "t{number}"{body}\nend\n' for number, body in enumerate(tests))
    return f"before all\n{before_all}\nend\n{bodies}".encode()


def test_each_test_has_a_fresh_copy_at_the_same_paths(project, tmp_path_factory):
    prepare = """Write "{home} {scratch}" to the file "{home}/paths"
        Run ["sh", "-c", "mkdir d; echo a > d/old; touch -d 2001-01-01 d/old; chmod 500 d; ln -s d/old link; mkfifo pipe"]
        Run ["sh", "-c", "touch $TMPDIR/gone"]
        Set the environment variable "ONLY_THERE" to "1"
        """
    test = """
        check the file "{home}/paths" contains "{home} {scratch}"
        check the file "spoilt" does not exist
        let facts = the output of ["sh", "-c", "stat -c %a d; date -r d/old +%Y; readlink link; ls $TMPDIR; echo =$ONLY_THERE="]
        check {facts == "500\\n2001\\nd/old\\n=="  or facts == "500\\n2001\\nd/old\\n==\\n"}
        Write "" to the file "spoilt"
        Run ["rm", "{home}/paths", "link"]"""
    project.write("a.uit", script(COUNT + prepare, test, test))
    temporary = tmp_path_factory.mktemp("t")
    project.uit("run", "a.uit", "--repeat", 2, "--reuse-app", env={"TMPDIR": str(temporary)}, status=0)
    assert project.read("runs") == "x"
    assert list(temporary.glob("uit-??????")) == []


def test_it_runs_once_for_each_file_and_worker_and_not_for_skipped_tests(project):
    for name in "ab":
        project.write(f"{name}.uit", script(f'{COUNT}Write "{name}" to the file "who"', *[f'\ncheck the file "who" contains "{name}"'] * 6))
    project.write("c.uit", script(COUNT, " @skip"))
    project.uit("run", ".", "--repeat", 2, status=0)
    assert project.read("runs") == "xx"
    project.uit("run", "a.uit", "-j", 2, status=0)
    assert project.read("runs") in ("xxx", "xxxx")


def test_its_failure_fails_each_test_of_its_file_alone(project):
    project.write("a.uit", script(COUNT + "check {1 == 2}", "", " @fails\ncheck {1 == 2}"))
    project.write("b.uit", b'test "other"\nend\n')
    result = project.uit("run", ".", "--report", "report", status=1)
    assert statuses(project) == {"t0": "failed", "t1": "failed", "other": "passed"}
    assert result.output.count("a.uit:3: error") == 2 and "`before all` has failed" in result.output
    assert project.read("runs") == "x"


def test_a_retry_tries_it_again(project):
    project.write("a.uit", script(COUNT + 'check the file "{here}/runs" contains "xx" within 0 ms', "", ""))
    project.uit("run", "a.uit", "--retries", 1, "--report", "report", status=0)
    assert statuses(project) == {"t0": "flaky", "t1": "passed"}


def test_its_incidents_are_those_of_the_first_test(project):
    project.write("a.uit", script('Write "" to the file "a"\ncheck not the file "b" contains "x"', "", ""))
    project.uit("run", "a.uit", "--report", "report", "--", CARELESS, status=0)
    assert incidents(project) == {"t0": ["empty-check"], "t1": []}
    assert tally(project.uit("run", "a.uit", "--strict", "--", CARELESS, status=1)).startswith("0 passed, 2 failed")


@pytest.mark.parametrize(
    "waiting",
    [
        'Click button "Deploy"\ncheck label "Deployed" exists',
        'check label "Built" exists',
        'let text = the text of label id "result"',
    ],
    ids=["act", "check", "read"],
)
def test_a_notice_is_answered_before_an_act_and_while_a_step_waits(project, waiting):
    test = f'test "t"\nClick button "Build"\n{waiting}\nlet clicks = the contents of the file "clicks"\ncheck {{clicks == "x"}}\nend\n'
    project.write("a.uit", (NOTICES + test).encode())
    project.uit("run", "a.uit", "--strict", "--report", "report", status=0)
    [build, waited, *_] = results(project)["tests"][0]["steps"]
    assert [step["text"] for step in build["steps"]] == ['whenever dialog "Tip" exists']
    assert [step["text"] for step in waited["steps"]] == ['whenever dialog "Update" exists']


def test_a_step_that_cannot_be_done_still_fails_and_so_does_a_body(project):
    tests = 'test "a"\nClick button "Nowhere" within 500 ms\nend\ntest "b"\nWrite "" to the file "bell"\nClick button "Build"\nend\n'
    project.write("a.uit", (NOTICES + 'whenever the file "bell" exists\ncheck {1 == 2}\nend\n' + tests).encode())
    output = project.uit("run", "a.uit", status=1).output
    assert "NOT_FOUND" in output and "CHECK_FAILED" in output
    assert 'whenever the file "bell" exists' in output and "check {1 == 2}" in output


def test_asking_neither_starts_the_app_early_nor_hides_its_end(project):
    project.write(
        "a.uit",
        b"""whenever dialog "Never" exists
        end
        test "exit"
          Set the environment variable "A" to "1"
          Start the app with []
          Click button "Exit"
          check the app has exited with code 3
        end
        test "crash"
          Click button "Crash"
          Write "" to the file "after"
        end""",
    )
    project.uit("run", "a.uit", "--report", "report", "--", UNRULY, project.folder, status=1)
    assert statuses(project) == {"exit": "passed", "crash": "failed"}
