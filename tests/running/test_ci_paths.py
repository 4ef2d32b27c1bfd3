"""CI servers find the files that uit names."""

import re
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

from harness import ROOT, Project
from running.support import write_tests


@pytest.fixture
def below(project):
    """A project in a subfolder of its repository."""
    subprocess.run(["git", "init", "--quiet"], cwd=project.folder, check=True)
    tests = Project(project.folder / "tests")
    write_tests(tests, {"t": 'Wait 1 ms\ncheck label "Saved" shows "9" within 0 s'}, name="shop/cart.v2.uit")
    return tests


def test_github_gets_paths_from_the_repositorys_root(below):
    assert " file=tests/shop/cart.v2.uit," in below.uit("lint", "--format", "github", "shop", status=1).stdout


def test_junit_has_a_class_and_an_attachment_in_the_checkout(project, below):
    below.uit("run", "shop", "--junit", "out/junit.xml", status=1)
    case = ElementTree.parse(below.folder / "out/junit.xml").find(".//testcase")
    assert case.get("classname") == "shop.cart_v2"
    attachment = re.search(r"ATTACHMENT\|(.*)]]", case.findtext("system-out"))[1]
    assert attachment.startswith("tests/out/junit-uit-evidence/")
    assert (project.folder / attachment).read_bytes().startswith(b"\x89PNG")
    write_tests(below, {"t": "check {true}"}, name="shop/cart.v2.uit")
    below.uit("run", "shop", "--junit", "out/junit.xml", status=0)
    assert [path.name for path in (below.folder / "out").iterdir()] == ["junit.xml"]


def test_no_example_hides_a_failed_command_behind_another():
    assert [path.name for path in (ROOT / "examples/ci").iterdir() if "&&" in path.read_text()] == []
