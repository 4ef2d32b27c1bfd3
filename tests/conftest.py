import subprocess

import pytest

from harness import Project


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


@pytest.fixture(scope="module")
def display():
    """An X server with no window manager."""
    # Without -noreset the server refuses the next app while it starts over after the last one.
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1024x24", "-nolisten", "tcp", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        yield ":" + server.stdout.readline().strip()
        server.terminate()


def pytest_sessionfinish(session, exitstatus):
    """A run in which nothing passed exits with 77, which CTest shows as skipped."""
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        if "skipped" in outcomes and "passed" not in outcomes:
            session.exitstatus = 77
