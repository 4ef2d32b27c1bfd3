"""A reader who follows the tutorial gets what it shows."""

import re
import shlex
import subprocess

from harness import ROOT, UIT, blocks
from running.support import tally

PAGE = ROOT / "docs/tutorial.md"


def command(start):
    [line] = [line for block in blocks(PAGE, "sh") for line in block.splitlines() if line.startswith(start)]
    return shlex.split(line)[1:]


def test_from_init_to_the_report(project):
    project.uit(*command("uit init"), status=0)
    plain, worded = blocks(PAGE, "uit")
    project.write("uitest/plain.uit", plain)

    [session] = blocks(PAGE, "console")
    typed = "".join(re.findall(r"^uit> (.*\n)", session, flags=re.M))
    shell = subprocess.run([UIT, "shell"], input=typed, cwd=project.folder, capture_output=True, text=True)
    assert shell.returncode == 0, shell.stdout + shell.stderr
    assert '"Dialog"' in shell.stdout.splitlines()

    project.write("uitest/designer.uitv", blocks(PAGE, "uitv")[0])
    project.write("uitest/rename.uit", worded.replace("selected", "selcted"))
    assert project.uit("check", status=1).stderr.startswith(blocks(PAGE, "text")[0])
    project.uit("check", "--fix", status=0)
    assert project.read("uitest/rename.uit") == worded

    assert tally(project.uit(*command("uit run -j"), status=0)) == "4 passed, 0 failed"
