"""A report is that of the last run, and replaces nothing but a report."""

import xml.etree.ElementTree as ElementTree

import pytest

from running.support import running, wait_until

GREEN = 'test "t"\n  check {true}\nend\n'
ENDLESS = 'test "t"\n  Write "" to the file "{here}/started"\n  Wait 5 min\nend\n'
FLAGS = "--report", "report", "--junit", "junit.xml"


@pytest.fixture
def green(project):
    project.write("a.uit", GREEN)
    project.uit("run", "a.uit", *FLAGS, status=0)
    return project


def assert_no_verdict_is_left(project):
    assert [name for name in ("junit.xml", "report/results.json", "report/index.html") if (project.folder / name).exists()] == []
    project.uit("merge", "-o", "merged", "report", status=2)


@pytest.mark.parametrize(
    "file, content, more",
    [("a.uit", 'test "t"\n  No such sentence\nend\n', []), ("uit.toml", "[", []), ("a.uit", GREEN, ["--tag", "none"])],
)
def test_a_run_that_cannot_start(green, file, content, more):
    green.write(file, content)
    green.uit("run", "a.uit", *FLAGS, *more, status=2)
    assert_no_verdict_is_left(green)


def test_a_killed_run(green):
    green.write("a.uit", ENDLESS)
    with running(green, "run", "a.uit", *FLAGS) as run:
        wait_until((green.folder / "started").exists)
        run.kill()
    assert_no_verdict_is_left(green)


def test_an_interrupted_run_is_an_error_in_junit(green):
    green.write("a.uit", ENDLESS)
    with running(green, "run", "a.uit", *FLAGS) as run:
        wait_until((green.folder / "started").exists)
        run.terminate()
        run.communicate(timeout=60)
    junit = ElementTree.parse(green.folder / "junit.xml").getroot()
    assert junit.get("errors") == "1" and "interrupted" in junit.find(".//error").get("message")


def test_a_merge_that_reads_nothing(green):
    green.uit("merge", "-o", "report", "--junit", "junit.xml", "missing", status=2)
    assert_no_verdict_is_left(green)


def test_listing_and_merging_in_place_keep_the_report(green):
    green.uit("run", "a.uit", "--list", *FLAGS, status=0)
    assert "1 passed" in green.uit("merge", "-o", "report", "report", status=0).stdout


def test_a_linked_junit_file_stays_a_link(green):
    (green.folder / "link.xml").symlink_to("junit.xml")
    green.uit("run", "missing.uit", "--junit", "link.xml", status=2)
    assert green.read("junit.xml") == ""
    green.uit("run", "a.uit", "--junit", "link.xml", status=0)
    assert "<testcase" in green.read("junit.xml")


@pytest.mark.parametrize(
    "command, mine",
    [
        (["run", "--junit", "b.uit", "a.uit"], "b.uit"),
        (["run", "--report", "site", "a.uit"], "site/index.html"),
        (["run", "--report", "site", "a.uit"], "site/results.json"),
        (["merge", "-o", "merged", "--junit", "pom.xml", "report"], "pom.xml"),
        (["merge", "-o", "site", "report"], "site/index.html"),
    ],
)
def test_a_persons_file_is_not_replaced(green, command, mine):
    green.write(mine, GREEN)
    assert mine in green.uit(*command, status=2).stderr
    assert green.read(mine) == GREEN
