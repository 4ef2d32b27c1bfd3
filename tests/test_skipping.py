"""CTest tells a file of this suite that only skips from one that passes."""

import shutil
import subprocess
import sys

import pytest

from harness import ROOT

SKIPS = "def test_a(): pytest.skip()\n"


@pytest.mark.parametrize(
    "body, status",
    [
        (SKIPS, 77),
        ("pytest.skip(allow_module_level=True)\n", 77),
        (SKIPS + "def test_b(): assert True\n", 0),
        (SKIPS + "def test_b(): assert False\n", 1),
    ],
)
def test_the_exit_status(project, body, status):
    for name in ("conftest.py", "harness.py", "pytest.ini"):
        shutil.copy(ROOT / "tests" / name, project.folder)
    project.write("test_it.py", "import pytest\n" + body)
    assert subprocess.run([sys.executable, "-m", "pytest", "-q"], cwd=project.folder, capture_output=True).returncode == status
