import shutil
import subprocess

import pytest

from harness import ROOT


@pytest.mark.skipif(not (shutil.which("micromamba") and shutil.which("npm")), reason="needs micromamba and npm")
def test_the_packed_extension_works_in_vs_code():
    result = subprocess.run([ROOT / "scripts/test-vscode"], stdin=subprocess.DEVNULL, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
