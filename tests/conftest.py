import os
import subprocess
import tempfile
import threading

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


@pytest.fixture
def wayland():
    """The variables that lead to a compositor with no screen and no keyboard."""
    with tempfile.TemporaryDirectory() as folder:
        command = ["weston", "--backend=headless-backend.so", "--socket=test", "--width=1920", "--height=1080", "--idle-time=0"]
        with subprocess.Popen(command, env={**os.environ, "XDG_RUNTIME_DIR": folder}, stderr=subprocess.PIPE, text=True) as server:
            # It starts its shell once it listens.
            assert any("launching" in line for line in server.stderr)
            threading.Thread(target=server.stderr.read, daemon=True).start()
            yield {"XDG_RUNTIME_DIR": folder, "WAYLAND_DISPLAY": "test", "QT_QPA_PLATFORM": "wayland"}
            server.terminate()


def pytest_sessionfinish(session, exitstatus):
    """A run in which nothing passed exits with 77, which CTest shows as skipped."""
    outcomes = session.config.pluginmanager.get_plugin("terminalreporter").stats
    if exitstatus in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED):
        if "skipped" in outcomes and "passed" not in outcomes:
            session.exitstatus = 77
