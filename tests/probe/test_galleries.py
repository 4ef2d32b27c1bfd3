"""Every role and sentence passes, with no display and on an X server that has no window manager."""

import os
import re
import subprocess

import pytest

from galleries import GALLERIES, HERE
from harness import ROOT


@pytest.fixture(scope="module")
def display():
    readable, writable = os.pipe()
    # Without -noreset the server refuses the next app while it starts over after the last one.
    command = ["Xvfb", "-displayfd", str(writable), "-screen", "0", "1280x1024x24", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, pass_fds=[writable]) as server, open(readable) as number:
        os.close(writable)
        yield ":" + number.readline().strip()
        server.terminate()


def count_of_tests(folder):
    return sum(len(re.findall("^test ", script.read_text(), re.M)) for script in folder.glob("*.uit"))


@pytest.mark.parametrize("toolkit", GALLERIES)
def test_offscreen(project, toolkit):
    result = project.uit("run", HERE / toolkit, "-j", 2, "--", GALLERIES[toolkit], status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / toolkit)} passed, 0 failed\n")


@pytest.mark.parametrize("toolkit", GALLERIES)
def test_under_xvfb(project, display, toolkit):
    environment = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    result = project.uit("run", HERE / toolkit, "--headed", "--", GALLERIES[toolkit], env=environment, status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / toolkit)} passed, 0 failed\n")


@pytest.mark.parametrize("folder", ["real-apps", "more-apps"])
def test_real_apps(project, folder):
    result = project.uit("run", ROOT / "examples" / folder, "-j", 2, status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(ROOT / 'examples' / folder)} passed, 0 failed\n")
