"""What the tests that run apps share: the apps, writing a script, reading a report, and watching processes."""

import contextlib
import json
import os
import subprocess
import sys
import textwrap
import time
from pathlib import Path

from harness import BUILD, FOR_WINDOWS, UIT

UNRULY = BUILD / "tests" / "running" / "unruly-app"
CARELESS = BUILD / "tests" / "running" / "careless-app"
ORDER_DESK = BUILD / "bin" / "order-desk"
# Root needs no user namespace, and in a chroot could not make one.
OWN_MOUNTS = ["unshare", "--mount", *([] if FOR_WINDOWS or os.geteuid() == 0 else ["--map-root-user"])]
FAMILY = [sys.executable, str(Path(__file__).with_name("family_app.py"))]
CRASH = "crashed with " + ("EXCEPTION_ACCESS_VIOLATION" if FOR_WINDOWS else "SIGSEGV")


def quoted(text):
    return '"' + str(text).replace("\\", "\\\\").replace('"', '\\"').replace("{", "\\{") + '"'


def write_tests(project, tests, name="a.uit", app=None, mode=None):
    """Writes one test for each title and body. The first body starts in line 3. The default app is unruly."""
    command = app or [UNRULY, project.folder, *([mode] if mode else [])]
    lines = ["app " + " ".join(map(quoted, command))]
    for title, body in tests.items():
        title, *tags = title if isinstance(title, tuple) else (title,)
        lines += [" ".join(["test", quoted(title), *tags]), textwrap.dedent(body).strip("\n"), "end"]
    return project.write(name, ("\n".join(lines) + "\n").encode())


def results(project, folder="report"):
    return json.loads(project.read(f"{folder}/results.json"))


def statuses(project, folder="report"):
    return {test["title"]: test["status"] for test in results(project, folder)["tests"]}


def incidents(project, folder="report"):
    """For each test's title, the kinds of its incidents."""
    return {test["title"]: [each["kind"] for each in test["incidents"]] for test in results(project, folder)["tests"]}


def run_careless(project, tests, *flags, status, app=(CARELESS,), env=None):
    write_tests(project, tests, app=app)
    return project.uit("run", "a.uit", "--report", "report", *flags, status=status, env=env)


def tally(result):
    return result.stdout.splitlines()[-1]


def processes_of(project):
    """The command lines of the running processes that name the project's folder."""
    found = []
    for file in Path("/proc").glob("[0-9]*/cmdline"):
        with contextlib.suppress(OSError):
            words = file.read_bytes().split(b"\0")
            if os.fsencode(project.folder) in words:
                found.append(words)
    return found


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not (found := condition()):
        assert time.monotonic() < deadline, "it never came true"
        time.sleep(0.01)  # Other processes, their files and their windows give no notice of a change.
    return found


@contextlib.contextmanager
def running(project, *arguments):
    process = subprocess.Popen(
        [UIT, *arguments],
        cwd=project.folder,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    )
    try:
        yield process
    finally:
        process.kill()
        process.communicate()
