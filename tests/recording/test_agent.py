"""uit agent, on the command line and through the official MCP client."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from recording_support import PAPER, ask, configure, do, steps_of

from harness import ROOT, UIT

OPEN = do("openNewOrder", customer="Ada Shop Ltd")
RAW = [do("click", target=f'cell "SKU" in row where "Product" is "{PAPER}"'), do("click", target='button "Add to cart"')]


@pytest.fixture
def agent(project):
    configure(project)
    project.uit("agent", "start", status=0)
    yield lambda operation, **arguments: ask(project, operation, arguments)
    project.uit("agent", "stop")


def sentences(listing):
    return [step["sentence"] for step in listing["steps"]]


def test_steps_and_checks(project, agent):
    assert agent("do_action", action=OPEN)["passed"]
    assert 'tab "New order · Ada Shop Ltd"' in agent("describe_ui")["tree"]
    assert PAPER in agent("vocabulary", op="describe", step="addToCart")["parameters"][0]["choices"]
    batch = [{"verb": "do", "step": "addQtyToCart", "params": {"product": PAPER, "qty": 3}}]
    assert agent("batch", steps=batch)["passed"]
    wrong = agent("do_action", action={**do("cartTotalIs", total="€1.00"), "timeout": 50})
    assert (wrong["ok"], wrong["passed"], wrong["reason"], wrong["expected"]) == (True, False, "CHECK_FAILED", '"€1.00"')
    assert agent("do_action", action={"target": {"role": "table", "name": "Cart"}, "rows": {"op": "eq", "value": 1}})["passed"]
    assert Path(agent("screenshot")["file"]).read_bytes().startswith(b"\x89PNG")
    assert agent("recording", op="save", file="t.uit")["steps"] == 3
    assert steps_of(project.read("t.uit"))[1:] == [f'Add 3 × "{PAPER}" to the cart', 'check table "Cart" has 1 rows']
    project.uit("run", "t.uit", status=0)


def test_a_password_is_saved_as_a_secret(project):
    configure(project, sys.executable, Path(__file__).with_name("form_app.py"))
    project.uit("agent", "start", status=0)
    try:
        steps = [
            do("typeInto", text="ada", target='field "User"'),
            do("typeInto", text="hunter2", target='field "Pass phrase"'),
            do("type", text="hunter2"),
            do("shows", text="14", target='label "Length"'),
        ]
        assert ask(project, "batch", {"steps": steps})["passed"]
        assert ask(project, "recording", {"op": "replay"})["passed"]
        ask(project, "recording", {"op": "save", "file": "t.uit"})
    finally:
        project.uit("agent", "stop")
    secret = '{secret("PASS_PHRASE")}'
    assert steps_of(project.read("t.uit"))[:3] == ['Type "ada" into field "User"', f'Type {secret} into field "Pass phrase"', f"Type {secret}"]
    project.uit("run", "t.uit", env={"PASS_PHRASE": "hunter2"}, status=0)


def test_raw_steps_fold_and_the_recording_can_be_edited(agent):
    folded = ['Open a new order for "Ada Shop Ltd"', f'Add "{PAPER}" to the cart']
    agent("batch", steps=[OPEN, *RAW])
    assert sentences(agent("recording", op="list")) == folded
    assert len(agent("recording", op="undo")["steps"]) == 3
    assert agent("vocabulary", op="match", **{"from": 2, "to": 3})["matches"][0]["params"] == {"product": PAPER}
    assert sentences(agent("recording", op="fold", **{"from": 2, "to": 3})) == folded
    unfolded = agent("recording", op="unfold", **{"from": 2})
    assert [step.get("keptRaw") for step in unfolded["steps"]] == [None, True, True]
    assert agent("recording", op="replay")["passed"]
    assert agent("recording", op="start")["steps"] == []
    assert "New order · Ada" not in agent("describe_ui")["tree"]
    agent("batch", steps=[OPEN, RAW[0]])
    assert agent("recording", op="keepRaw", **{"from": 2})["couldBecome"] == []
    assert agent("do_action", action=RAW[1])["number"] == 3


@pytest.mark.parametrize("operation", ["status", "stop"])
def test_needs_a_started_agent(project, operation):
    assert "uit agent start" in json.loads(project.uit("agent", operation, status=2).stdout)["error"]


def test_mistakes_get_an_answer_and_the_agent_goes_on(project, agent):
    project.write("mine.uit", "# mine\n")
    agent("do_action", action=OPEN)
    for operation, text, words in [
        ("do_action", "{nope", "not JSON"),
        ("do_action", "[" * 5000, "limit"),
        ("do_action", "[]", "object"),
        ("do_action", "{}", "action"),
        ("do_action", json.dumps({"action": do("addToCrat")}), "did you mean addToCart"),
        ("do_action", json.dumps({"action": do("addQtyToCart", product="x", qty="many")}), "int"),
        ("batch", json.dumps({"steps": [OPEN, do("addToCart")]}), "no step was played"),
        ("recording", '{"op": "unfold", "from": 9}', "the recording has 1"),
        ("recording", '{"op": "save", "file": "mine.uit"}', "exists"),
        ("dance", "{}", "no operation"),
        ("start", "{}", "already running"),
    ]:
        assert words in json.loads(project.uit("agent", operation, text, status=2).stdout)["error"]
    status = agent("status")
    assert (status["running"], status["steps"], project.read("mine.uit")) == (True, 1, "# mine\n")


def test_status_names_the_problems_of_a_vocabulary(project):
    configure(project)
    project.write("bad.uitv", 'vocabulary bad\nact go "Go on"\n  Clack it\nend\n')
    started = ask(project, "start")
    project.uit("agent", "stop", status=0)
    assert any(problem.startswith("bad.uitv:3: ") for problem in started["problems"])


def test_an_app_that_does_not_start_leaves_no_agent(project):
    assert not json.loads(project.uit("agent", "start", "--", "./missing", status=2).stdout)["ok"]
    assert "no agent" in ask(project, "status")["error"]


def test_mcp_answers_a_line_that_is_not_json(project):
    lines = 'nope\n{"jsonrpc": "2.0", "method": "notifications/initialized"}\n{"jsonrpc": "2.0", "id": 7, "method": "ping"}\n'
    result = subprocess.run([UIT, "agent", "mcp"], cwd=project.folder, input=lines, capture_output=True, text=True, check=True)
    first, second = map(json.loads, result.stdout.splitlines())
    assert (first["error"]["code"], second) == (-32700, {"jsonrpc": "2.0", "id": 7, "result": {}})


def test_the_official_mcp_client_builds_a_passing_test(project, tmp_path_factory):
    configure(project)
    client = shutil.copytree(ROOT / "tests/recording/mcp", tmp_path_factory.mktemp("mcp") / "client")
    subprocess.run(["npm", "ci", "--ignore-scripts", "--no-audit", "--no-fund", "--prefer-offline", "--fetch-retries=5"], cwd=client, check=True)
    subprocess.run(["node", client / "client.js", UIT], cwd=project.folder, check=True, timeout=120)
    assert json.loads(project.read("pens.json"))["steps"][1]["checks"][0]["params"] == {"total": "€1.44"}
    project.uit("run", "pens.json", status=0)


def test_a_mistake_in_the_arguments_is_named_and_changes_nothing(agent):
    agent("do_action", action=OPEN)
    assert agent("recording", op="start", name=5)["error"] == 'the "name" of recording is a JSON string, not 5'
    assert "one step" in agent("recording", op="reword", say="Go", to=2, **{"from": 1})["error"]
    assert len(agent("recording", op="list", step=None)["steps"]) == 1


def test_an_agent_finds_the_snapshots_of_the_test_folder(project):
    configure(project)
    project.write("uit.toml", 'tests = ["uitest"]\n' + project.read("uit.toml"))
    project.write("uitest/a.uit", 'test "t"\n  check the menubar has the structure "bar"\nend\n')
    project.uit("run", "--update-snapshots", status=0)
    project.uit("agent", "start", status=0)
    answer = ask(project, "do_action", {"action": do("hasStructure", target="the menubar", name="bar")})
    project.uit("agent", "stop")
    assert answer.get("passed"), answer
