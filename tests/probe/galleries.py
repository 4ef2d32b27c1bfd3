"""Where the two galleries are, and how to read what a run of them did."""

import re
from pathlib import Path

from harness import APPS_BUILD
from running.support import results

HERE = Path(__file__).resolve().parent
GALLERIES = {toolkit: APPS_BUILD / "tests" / "probe" / f"{toolkit}-gallery" for toolkit in ("widgets", "quick")}


def count_of_tests(folder):
    return sum(len(re.findall("^test ", script.read_text(), re.M)) for script in folder.glob("*.uit"))


def script_of(tests):
    """A test for each title, page and list of lines."""
    blocks = (
        [f'test "{title}"', f'Start the app with ["{page}"]', 'Hover over label "Last"', *lines, "end"]
        for title, page, lines in tests
    )
    return "".join(line + "\n" for block in blocks for line in block).encode()


def failures_by_title(project):
    return {test["title"]: test["failures"] for test in results(project)["tests"]}
