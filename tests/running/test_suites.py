"""Choosing, ordering, repeating and spreading tests."""

import contextlib
import os
import pty
import re
import signal
import subprocess

import pytest
import yaml

from harness import ROOT, UIT
from running.support import processes_of, quoted, results, running, statuses, tally, wait_until, write_tests

PASS = 'Write "" to the file "x"'
FAIL = "check {1 == 2}"
# The first attempt leaves the file that lets the second pass.
FLAKY = 'Run ["sh", "-c", "test -e \\"$0\\" || ! touch \\"$0\\"", "{here}/tried"]'


def titles_run(result):
    return re.findall(r"^(?:PASS|FAIL|FLAKY) +\S+: (.*) \([\d.]+ m?s", result.stdout, re.M)


def test_tags_names_and_skips(project):
    write_tests(project, {("a", "@smoke"): PASS, ("ab", "@smoke", "@slow"): PASS, "b": PASS, ("c", "@skip"): FAIL})
    assert tally(project.uit("run", ".", status=0)) == "3 passed, 0 failed, 1 skipped"
    assert titles_run(project.uit("run", ".", "--tag", "smoke", status=0)) == ["a", "ab"]
    assert titles_run(project.uit("run", ".", "--tag", "@slow", status=0)) == ["ab"]
    assert titles_run(project.uit("run", ".", "--tag", "smoke", "--skip-tag", "slow", status=0)) == ["a"]
    assert titles_run(project.uit("run", ".", "--tag", "smoke", "--name", "b", status=0)) == ["ab"]
    assert "no test" in project.uit("run", ".", "--tag", "smok", status=2).stderr


@pytest.mark.parametrize(
    "flag", ["-j0", "-jx", "--repeat=0", "--retries=-1", "--shard=0/2", "--shard=3/2", "--shard=1", "--shard=1/2x"]
)
def test_a_bad_number_is_refused(project, flag):
    write_tests(project, {"a": PASS})
    result = project.uit("run", ".", flag, status=2)
    assert flag[:2] in result.stderr
    assert titles_run(result) == []


def test_every_repetition_counts(project):
    write_tests(project, {"steady": PASS, "flaky": FLAKY})
    result = project.uit("run", ".", "--repeat", 3, "--report", "report", status=1)
    assert tally(result) == "5 passed, 1 failed"
    assert [(test["title"], test["repetition"]) for test in results(project)["tests"]] == [
        (title, n) for title in ("steady", "flaky") for n in (1, 2, 3)
    ]
    assert titles_run(project.uit("run", ".", "--last-failed", status=0)) == ["flaky"]


def test_a_test_that_passes_on_a_retry_is_flaky(project):
    write_tests(project, {"flaky": FLAKY, "broken": FAIL, "steady": PASS})
    result = project.uit("run", ".", "--retries", 2, "--report", "report", "--junit", "junit.xml", status=1)
    assert tally(result) == "2 passed, 1 failed"
    assert "1 flaky" in result.stdout
    assert [(test["status"], test["attempts"], len(test["earlierFailures"])) for test in results(project)["tests"]] == [
        ("flaky", 2, 1),
        ("failed", 3, 2),
        ("passed", 1, 0),
    ]
    assert project.read("junit.xml").count("<flakyFailure ") == 1


def test_last_failed_remembers_across_partial_runs(project):
    gate = 'check the file "{here}/%s" exists within 0 ms'
    write_tests(project, {"one": gate % "one", "two": gate % "two", "fine": PASS})
    assert "no test" in project.uit("run", ".", "--last-failed", status=2).stderr
    project.uit("run", ".", status=1)
    project.uit("run", ".", "--name", "fine", status=0)
    project.write("one", "")
    assert titles_run(project.uit("run", "a.uit", "--last-failed", status=1)) == ["one", "two"]
    assert titles_run(project.uit("run", ".", "--last-failed", status=1)) == ["two"]
    project.write(".uit/history-1", b"\xff rubbish")
    assert tally(project.uit("run", ".", status=1)) == "2 passed, 1 failed"


def test_workers_start_the_longest_tests_first(project):
    log = 'Run ["sh", "-c", "echo %s >> \\"$0\\"", "{here}/order"]\n'
    tests = {title: log % title + PASS for title in ("a", "b", "c")}
    # The long ones wait for each other, so no short one can start between them.
    for title, other in ("y", "z"), ("z", "y"):
        tests[title] = log % title + f'check the file "{{here}}/order" contains "{other}"\nWait 1 s'
    write_tests(project, tests)
    project.uit("run", ".", "--name", "a", "--name", "b", "--name", "c", status=0)
    project.uit("run", ".", "--name", "y", "--name", "z", "-j", 2, status=0)
    (project.folder / "order").unlink()
    project.uit("run", ".", "-j", 2, status=0)
    assert sorted(project.read("order").split()[:2]) == ["y", "z"]


def test_reuse_keeps_the_app_and_resets_it(project):
    project.write(
        "desk.uitv",
        """
        vocabulary desk
        act tidy "Tidy up"
          provides reset
          Type "" into field "Word"
        end
        """,
    )
    use = 'check field "Word" shows ""\ncheck the file "x" does not exist\nType "a" into field "Word"\n' + PASS
    saved = 'Click button "Save"\ncheck label "Saved" shows "%d"\n'
    script = write_tests(
        project,
        {
            "first": saved % 1 + use,
            "second": "Start the app\n" + saved % 2 + use,
            "fails": FAIL,
            "fresh after a failure": saved % 1,
            "own arguments": 'Start the app with ["x"]\ncheck label "Arguments" shows "x"',
            "none again": 'check label "Arguments" shows ""',
            "own variable": 'Set the environment variable "MOOD" to "x"\ncheck label "Mood" shows "x"',
            "none either": 'check label "Mood" shows ""',
        },
    )
    script.write_text("use desk\n" + script.read_text())
    project.uit("run", "a.uit", "--reuse-app", "--report", "report", status=1)
    assert [title for title, status in statuses(project).items() if status != "passed"] == ["fails"]
    assert processes_of(project) == []


def test_headed_and_demo_use_the_display(project):
    write_tests(project, {"t": 'Click button "Save"\nlet d = the output of ["printenv", "DISPLAY"]\ncheck {d != ""}'})
    environment = {name: value for name, value in os.environ.items() if "DISPLAY" not in name and "QT_QPA" not in name}
    for flag in "--headed", "--demo":
        command = ["xvfb-run", "-a", UIT, "run", "a.uit", flag]
        assert subprocess.run(command, cwd=project.folder, env=environment).returncode == 0
    blind = subprocess.run([UIT, "run", "a.uit", "--headed"], cwd=project.folder, env=environment, capture_output=True)
    assert blind.returncode == 2
    assert b"DISPLAY" in blind.stderr


def on_a_terminal(project, *arguments, **variables):
    ours, theirs = pty.openpty()
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **variables}
    subprocess.run([UIT, *arguments], cwd=project.folder, env=environment, stdout=theirs)
    os.close(theirs)
    shown = b""
    # A terminal hands its bytes on in pieces, and ends them with an error.
    with open(ours, "rb", buffering=0) as terminal, contextlib.suppress(OSError):
        while piece := terminal.read(4096):
            shown += piece
    return shown.decode()


def test_progress_and_colour_only_on_a_terminal(project):
    write_tests(project, {"one": PASS, "two": PASS})
    shown = on_a_terminal(project, "run", ".")
    assert "[1/2] two" in shown
    assert "\033[32mPASS" in shown
    assert "\033[32m" not in on_a_terminal(project, "run", ".", NO_COLOR="1")
    piped = project.uit("run", ".", status=0).output
    assert "\033" not in piped
    assert "[1/2]" not in piped


def write_many(project):
    titles = []
    for file, count in ("a", 7), ("b/c", 1), ("d", 3):
        write_tests(project, {f"{file} {n}": PASS for n in range(count)}, name=f"{file}.uit")
        titles += [f"{file} {n}" for n in range(count)]
    return titles


@pytest.mark.parametrize("count", [1, 3, 13])
def test_shards_are_even_and_cover_each_test_once(project, count):
    titles = write_many(project)
    shards = [titles_run(project.uit("run", ".", f"--shard={i + 1}/{count}", status=0)) for i in range(count)]
    assert sorted(sum(shards, [])) == sorted(titles)
    assert max(map(len, shards)) - min(map(len, shards)) <= 1
    again = project.uit("run", project.folder / "d.uit", "b", "./a.uit", f"--shard=1/{count}", status=0)
    assert sorted(titles_run(again)) == sorted(shards[0])


def run_shards(project, count, *more, status=0, prefix="shard"):
    for index in range(1, count + 1):
        project.uit("run", ".", f"--shard={index}/{count}", "--report", f"{prefix}{index}", *more, status=status)


def test_a_report_that_was_missing_is_still_missed_by_the_next_merge(project):
    write_tests(project, {"one": PASS})
    project.uit("run", "a.uit", "--report", "linux", status=0)
    project.uit("merge", "-o", "both", "linux", "windows", status=2)
    assert "both is incomplete: cannot read windows" in project.uit("merge", "-o", "all", "both", status=2).stderr


def test_merge_joins_shards_and_names_a_missing_one(project):
    titles = write_many(project)
    run_shards(project, 3)
    result = project.uit("merge", "-o", "report", "shard3", "shard1/results.json", "shard2", "shard2", status=0)
    assert tally(result) == "11 passed, 0 failed"
    assert list(statuses(project)) == titles

    result = project.uit("merge", "-o", "part", "shard1", "shard3", status=2)
    assert "shard 2/3 is missing" in result.stderr
    assert "shard 2/3 is missing" in project.read("part/index.html")
    assert tally(project.uit("merge", "-o", "whole", "part", "shard2", status=0)) == "11 passed, 0 failed"

    write_tests(project, {"new": PASS}, name="0.uit")
    project.uit("run", ".", "--shard=2/3", "--report", "shard2", status=0)
    assert "different lists" in project.uit("merge", "-o", "mixed", "shard1", "shard2", "shard3", status=2).stderr


def test_merge_sets_tests_against_platforms(project):
    write_tests(project, {"both": PASS, "one": 'check {env("WHERE") == "old"}\nClick button "Save"'})
    for where, status in ("old", 0), ("new", 1):
        project.uit("run", ".", "--report", where, "--platform", where, env={"WHERE": where}, status=status)
    result = project.uit("merge", "-o", "report", "--junit", "junit.xml", "old", "new", status=1)
    assert re.search(r"\[1\] old, Qt 6\.\d+\.\d+\n\[2\] new\n", result.stdout)
    assert re.search(r"passed +passed +2 of 2 +a.uit: both\npassed +failed +1 of 2 +a.uit: one\n", result.stdout)
    assert tally(result) == "3 passed, 1 failed"
    assert "<td>1 of 2</td>" in project.read("report/index.html")
    assert 'name="a.uit on new"' in project.read("junit.xml")


def test_merge_keeps_two_runs_of_one_platform_apart_and_carries_their_evidence(project):
    write_tests(project, {"t": 'check label "Never" exists within 0 ms'})
    for name in "monday", "tuesday":
        project.uit("run", ".", "--report", name, status=1)
    result = project.uit("merge", "-o", "report", "monday", "tuesday", status=1)
    assert "(monday)" in result.stdout and "(tuesday)" in result.stdout
    pictures = {project.folder / "report" / test["failures"][0]["screenshot"] for test in results(project)["tests"]}
    assert [picture.read_bytes()[:4] for picture in pictures] == [b"\x89PNG"] * 2


@pytest.mark.parametrize(
    "change, words",
    [
        (lambda text: text[: len(text) // 2], "cannot read the report shard1/results.json"),
        (lambda text: text.replace('"version":1', '"version":2'), "version 2"),
        (lambda text: "[]", "not written by"),
        (lambda text: text.replace('"run":0', '"run":5'), "not listed"),
        (lambda text: text.replace('"run":0', '"run":5e22'), "impossible number"),
    ],
)
def test_merge_says_what_is_wrong_with_a_report(project, change, words):
    write_tests(project, {"a": PASS, "b": PASS})
    run_shards(project, 2)
    project.write("shard1/results.json", change(project.read("shard1/results.json")).encode())
    assert words in project.uit("merge", "-o", "report", "shard1", "shard2", status=2).stderr
    assert list(statuses(project)) == ["b"]


def test_merge_copies_no_file_from_outside_a_report(project):
    write_tests(project, {"a": FAIL})
    project.uit("run", ".", "--report", "run", status=1)
    project.write("private.txt", "private words")
    edited = project.read("run/results.json").replace('"reason"', '"output":"../private.txt","reason"')
    project.write("run/results.json", edited.encode())
    project.uit("merge", "-o", "report", "run", status=1)
    assert "private" not in project.read("report/index.html")


def uit_lines(node):
    if isinstance(node, str):
        return [node] if re.match(r"(exec )?uit ", node) else []
    children = node.values() if isinstance(node, dict) else node if isinstance(node, list) else []
    return [line for child in children for line in uit_lines(child)]


@pytest.mark.parametrize("example", ["github-actions.yml", "gitlab-ci.yml", "kubernetes-job.yaml"])
def test_the_commands_of_the_ci_examples(project, example):
    titles = write_many(project)
    project.write("uit.toml", 'tests = ["."]\n')
    run, *merge = uit_lines(yaml.safe_load((ROOT / "examples" / "ci" / example).read_text()))

    def shell(line, **variables):
        variables = {name: str(value) for name, value in variables.items()}
        environment = {**os.environ, "PATH": f"{UIT.parent}:{os.environ['PATH']}", **variables}
        subprocess.run(["sh", "-c", line], cwd=project.folder, env=environment, check=True)

    (project.folder / "shards").mkdir()
    for n in 1, 2, 3:
        shell(run, SHARD=n, CI_NODE_INDEX=n, CI_NODE_TOTAL=3, JOB_COMPLETION_INDEX=n - 1, RESULTS=project.folder)
        if example.startswith("github"):  # What its upload and download steps do.
            (project.folder / "report").rename(project.folder / "shards" / str(n))
    shell(merge[0] if merge else "uit merge -o report shards/*")
    assert list(statuses(project)) == titles


def test_a_test_is_the_same_from_outside_its_project(project):
    project.write("inner/uit.toml", "")
    write_tests(project, {"t": "check {false}"}, name="inner/a.uit")
    project.uit("run", "inner", "--report", "report", status=1)
    assert results(project)["tests"][0]["file"] == "a.uit"


def test_a_shard_with_none_of_the_last_failures_passes(project):
    write_tests(project, {"t": "check {false}"})
    project.uit("run", status=1)
    assert sorted(project.uit("run", "--last-failed", "--shard", f"{n}/2").returncode for n in (1, 2)) == [0, 1]


def test_a_merge_keeps_no_evidence_of_an_earlier_one(project):
    write_tests(project, {"t": 'check button "Nothing" exists within 0 ms'})
    for _ in range(2):
        project.uit("run", "--report", "one", status=1)
        project.uit("merge", "-o", "all", "one", status=1)
    folders = [folder.name for folder in (project.folder / "all/uit-evidence").iterdir()]
    assert folders and all(f"uit-evidence/{name}/" in project.read("all/results.json") for name in folders)


def test_one_interruption_ends_a_loop_that_asks_nothing_of_the_app(project):
    write_tests(project, {"t": f'Write "" to the file {quoted(project.folder / "began")}\nwhile {{true}}\nend'})
    with running(project, "run", "--report", "report") as process:
        wait_until((project.folder / "began").exists)
        process.send_signal(signal.SIGINT)
        process.wait(60)
    assert results(project)["runs"][0]["interrupted"]
