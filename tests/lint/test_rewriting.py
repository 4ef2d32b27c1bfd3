"""fmt, --fix and fold change a file's text, and nothing else about it."""

import os
import resource
import signal
import subprocess

import pytest

from harness import UIT

SHOP = 'vocabulary shop\n\nact save "Save the cart and all that is in it"\n  Press "Ctrl+S"\nend\n'
BEFORE_AND_AFTER = {
    "fmt": ('check {true}', '  check {true}'),
    "check --fix": ('  Clickk button "OK"', '  Click button "OK"'),
    "lint --fix": ('  Pres "F1"\n  check {true}', '  Press "F1"\n  check {true}'),
    "fold": ('  Press "Ctrl+S"', "  Save the cart and all that is in it"),
}


def script(body):
    return f'use shop  # lint: allow unused-use\n\ntest "t"\n{body}\nend\n'


@pytest.fixture(params=BEFORE_AND_AFTER)
def job(request, project):
    project.write("shop.uitv", SHOP)
    before, after = map(script, BEFORE_AND_AFTER[request.param])
    return request.param.split(), project.write("a.uit", before), after


def test_a_hard_link_stays(project, job):
    command, file, after = job
    os.link(file, project.folder / "twin.txt")
    project.uit(*command, "a.uit", status=0)
    assert file.samefile(project.folder / "twin.txt") and project.read("twin.txt") == after


@pytest.mark.skipif(os.geteuid() != 0, reason="only root can give a file away")
def test_the_owner_stays(project, job):
    command, file, after = job
    os.chown(file, 1234, 5678)
    project.uit(*command, "a.uit", status=0)
    assert (file.stat().st_uid, file.stat().st_gid, file.read_text()) == (1234, 5678, after)


def test_a_read_only_file_is_named_and_the_next_is_rewritten(project, job):
    command, file, after = job
    before = file.read_text()
    other = project.write("b.uit", before)
    file.chmod(0o444)
    assert "cannot write a.uit: it is read-only" in project.uit(*command, "a.uit", "b.uit", status=1).stderr
    assert (file.read_text(), other.read_text()) == (before, after)


def test_a_linked_file_is_whole_when_there_is_no_room(project):
    before = 'test "t"\n' + "check {true}\n" * 20 + "end\n"
    os.link(project.write("a.uit", before), project.folder / "twin.txt")

    def limit_files():
        signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
        resource.setrlimit(resource.RLIMIT_FSIZE, (len(before) + 5,) * 2)

    result = subprocess.run([UIT, "fmt", "a.uit"], cwd=project.folder, preexec_fn=limit_files, capture_output=True, text=True)
    assert result.returncode == 1 and "cannot write a.uit" in result.stderr
    assert project.read("a.uit") == before
