"""What release 0.1 shipped or wrote still works. The folder 0.1/ is frozen: when a test here fails, mend uit."""

import json
import shutil
from pathlib import Path

import pytest

from harness import BUILD, ROOT, Project
from running.support import results

FROZEN = Path(__file__).parent / "0.1"
PLUGIN = BUILD / "tests" / "compatibility" / "libreleased-steps.so"


@pytest.fixture
def released(tmp_path):
    """Opens a copy of one frozen project, with the current build where its uit.toml looks for one."""
    shutil.copytree(FROZEN, tmp_path / "examples")
    (tmp_path / "build" / "lib").mkdir(parents=True)
    (tmp_path / "build" / "bin").symlink_to(BUILD / "bin")
    (tmp_path / "build" / "lib" / "liborder-desk-steps.so").symlink_to(PLUGIN)
    return lambda name: Project(tmp_path / "examples" / name)


def holds_all_of(new, old):
    """Fields may have been added, but none may have gone or changed. Evidence may lie in any subfolder."""
    if isinstance(old, str) and old.startswith("uit-evidence/"):
        return Path(new).name == Path(old).name
    if isinstance(old, dict):
        return all(key in new and holds_all_of(new[key], value) for key, value in old.items())
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds_all_of, new, old))
    return new == old


@pytest.mark.parametrize("name", sorted(folder.name for folder in FROZEN.iterdir()))
def test_scripts_check_and_keep_their_format(released, name):
    released(name).uit("check", ".", status=0)
    if name != "language":
        released(name).uit("fmt", "--check", ".", status=0)


@pytest.mark.parametrize(
    "name, arguments, passed",
    [
        ("order-desk", ["-j", "2"], 9),
        ("order-desk", ["--config", "every-setting.toml"], 1),
        ("order-desk", ["--tag", "smoke", "--reuse-app", "--retries", "1", "--timeout", "20s", "--shard", "1/1"], 2),
        ("order-desk", ["recordings"], 2),
        ("till", [], 1),
        ("svg-viewer", ["uitest/viewer.xvl"], 2),
    ],
)
def test_projects_pass(released, name, arguments, passed):
    project = released(name)
    project.uit("run", *arguments, "--report", "report", "--junit", "junit.xml", status=0)
    assert results(project)["summary"]["passed"] == passed


def test_lint_finds_nothing_new_above_a_note(released):
    shutil.copytree(ROOT / "examples" / "order-desk" / "src", released("order-desk").folder / "src")
    released("order-desk").uit("lint", "uitest/cart.uit", "uitest/checkout.uit", "uitest/orders.uit", status=0)


def test_recordings_of_both_versions_become_the_same_scripts(released):
    project = released("order-desk")
    recordings = sorted(project.folder.glob("recordings/*.json"))
    assert sorted(json.loads(file.read_text())["version"] for file in recordings) == [2, 3]
    project.uit("compile", "--to", "uit", "-o", "scripts", "recordings", status=0)
    for file in recordings:
        stored = project.read(f"stored/from-recordings/{file.stem}.uit")
        assert project.read(f"scripts/{file.stem}.uit").endswith(stored)


def test_references_are_found_and_match(released):
    project = released("order-desk")
    run = project.uit("run", "stored/references.uit", "--report", "report")
    if results(project)["runs"][0]["qt"] != results(project, "stored/shard-1")["runs"][0]["qt"]:
        pytest.skip("the references were made with another version of Qt")
    assert run.returncode == 0, run.output


def test_stored_results_merge_whole(released):
    project = released("order-desk")
    project.uit("merge", "-o", "report", "--junit", "junit.xml", "stored/shard-1", "stored/shard-2", status=1)
    assert holds_all_of(results(project), json.loads(project.read("stored/merged-results.json")))


def test_a_run_gives_the_stored_verdicts(released):
    project = released("order-desk")
    project.uit("run", "stored/outcomes.uit", "--report", "report", status=1)

    def verdicts(report):
        return sorted(
            (test["title"], test["status"], sorted(test), [(f["reason"], f["seen"]) for f in test["failures"]])
            for test in report["tests"]
        )

    stored = verdicts(json.loads(project.read("stored/merged-results.json")))
    for (title, status, fields, failures), old in zip(verdicts(results(project)), stored, strict=True):
        assert (title, status, failures) == (old[0], old[1], old[3])
        assert set(fields) >= set(old[2])


def test_agent_operations(released):
    project = released("order-desk")

    def ask(operation, arguments):
        return json.loads(project.uit("agent", operation, json.dumps(arguments), status=0).stdout)

    project.uit("agent", "start", status=0)
    try:
        assert ask("status", {})["running"]
        opening = {"action": "do", "step": "openNewOrder", "params": {"customer": "Ada Shop Ltd"}}
        assert ask("do_action", {"action": opening})["recorded"] == 'Open a new order for "Ada Shop Ltd"'
        assert ask("batch", {"steps": [{"verb": "do", "step": "addToCart", "params": {"product": "Gel pen, black"}}]})["passed"]
        assert 'table "Cart"' in json.dumps(ask("describe_ui", {})["tree"]).replace('\\"', '"')
        assert ask("vocabulary", {"op": "list"})["steps"]
        ask("recording", {"op": "save", "file": "saved.uit"})
    finally:
        project.uit("agent", "stop")
    assert 'Add "Gel pen, black" to the cart' in project.read("saved.uit")
