"""Clean-up removes what a test made, and nothing that the test only reached."""

import subprocess

import pytest

from harness import UIT
from running.support import OWN_MOUNTS, write_tests

READY = 'check label "Saved" exists\n'


@pytest.fixture
def precious(project):
    file = project.write("precious/below/kept", "mine")
    folder = project.folder / "precious"
    folder.chmod(0o755)
    yield
    assert file.read_text() == "mine" and folder.stat().st_mode & 0o777 == 0o755


@pytest.mark.parametrize("flags", [[], ["--reuse-app"]])
def test_a_scratch_folder_that_became_a_link_is_not_followed(project, precious, flags):
    link = 'Run ["sh", "-c", `cd / && rmdir "$0" && ln -s "$1" "$0"`, {scratch}, "{here}/precious"]'
    write_tests(project, {"link": READY + link, "next": READY + 'check the file "below/kept" does not exist'})
    project.uit("run", "a.uit", *flags, status=0)


@pytest.mark.parametrize("flags", [[], ["--reuse-app"]])
@pytest.mark.parametrize("place", ["{scratch}/data", "{scratch}"])
def test_a_mounted_folder_is_not_emptied(project, precious, place, flags):
    if subprocess.run([*OWN_MOUNTS, "true"], capture_output=True).returncode != 0:
        pytest.skip("this user cannot have mounts of their own")
    mount = f'Run ["sh", "-c", `mkdir -p "$0" && mount --bind "$1" "$0"`, "{place}", "{{here}}/precious"]\n'
    write_tests(project, {"mount": READY + mount + f'check the file "{place}/below/kept" exists', "next": READY})
    # What is still mounted stays behind, so the run gets a temporary folder that ends with it.
    inside = 'mount -t tmpfs none /var/tmp && TMPDIR=/var/tmp exec "$@"'
    result = subprocess.run([*OWN_MOUNTS, "sh", "-c", inside, "sh", UIT, "run", "a.uit", *flags], cwd=project.folder)
    assert result.returncode == 0
