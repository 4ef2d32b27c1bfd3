"""uit dap, as an editor speaks to it. editors/vscode/test/ uses it through VS Code."""

import base64
import json
import os
import subprocess

import pytest

from debugging.counting import APP
from harness import UIT
from running.support import processes_of

SCRIPT = """\
use counting

before each
  Add one
end

test "Counts"
  let goal = 4
  let words = ["a", "b"]
  # Three more.
  Add {goal - 1} more
  check the count is {goal}
end

test "Fails"
  let goal = 7
  check the count is {goal} within 300 ms
end
"""


class Editor:
    def __init__(self, project):
        self.project = project
        environment = {**os.environ, "WORD": "hunter2"}
        self.process = subprocess.Popen([UIT, "dap"], stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=environment)
        self.events = []
        self.sequence = 0
        self.capabilities = self.ask("initialize", adapterID="uit")
        self.event("initialized")

    def send(self, body):
        self.process.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        self.process.stdin.flush()

    def read(self):
        length = int(self.process.stdout.readline().removeprefix(b"Content-Length: "))
        return json.loads(self.process.stdout.read(length + 2))

    def response(self, command, **arguments):
        self.sequence += 1
        self.send(json.dumps({"seq": self.sequence, "type": "request", "command": command, "arguments": arguments}).encode())
        while (message := self.read())["type"] == "event":
            self.events.append(message)
        assert (message["request_seq"], message["command"]) == (self.sequence, command)
        return message

    def ask(self, command, **arguments):
        response = self.response(command, **arguments)
        assert response["success"], response
        return response["body"]

    def refusal(self, command, **arguments):
        response = self.response(command, **arguments)
        assert not response["success"], response
        return response["message"]

    def event(self, name):
        while (message := self.events.pop(0) if self.events else self.read())["event"] != name:
            assert message["event"] not in ("stopped", "terminated"), message
        return message["body"]

    def break_at(self, file, *lines, **fields):
        source = {"path": str(self.project.folder / file)}
        return self.ask("setBreakpoints", source=source, breakpoints=[{"line": line, **fields} for line in lines])["breakpoints"]

    def launch(self, title, **fields):
        self.ask("launch", program=str(self.project.folder / "a.uit"), title=title, **fields)
        self.ask("configurationDone")

    def stop(self, command=None):
        """Why it stops, and the file and line of each frame."""
        if command:
            self.ask(command, threadId=1)
        reason = self.event("stopped")["reason"]
        frames = self.ask("stackTrace", threadId=1)["stackFrames"]
        return reason, *(f"{frame['source']['name']}:{frame['line']}" for frame in frames)

    def variables(self, frame=1, scope=0):
        reference = self.ask("scopes", frameId=frame)["scopes"][scope]["variablesReference"]
        return {each["name"]: each["value"] for each in self.ask("variables", variablesReference=reference)["variables"]}

    def evaluate(self, expression, **fields):
        return self.ask("evaluate", expression=expression, **{"context": "repl", "frameId": 1, **fields})["result"]

    def finish(self):
        self.ask("continue", threadId=1)
        return self.event("exited")["exitCode"]


@pytest.fixture
def editor(counting):
    counting.write("a.uit", SCRIPT)
    editor = Editor(counting)
    with editor.process:
        yield editor
        editor.process.kill()


def test_stepping_over_into_and_out(editor):
    assert editor.break_at("a.uit", 2, 3, 10) == [
        {"verified": False, "line": 2, "message": "no statement of a test or a step runs from this line on"},
        {"verified": True, "line": 4},
        {"verified": True, "line": 11},
    ]
    editor.launch("Counts")
    assert editor.stop() == ("breakpoint", "a.uit:4")
    assert editor.stop("next") == ("step", "a.uit:8")
    assert editor.variables() == {}
    assert editor.stop("continue") == ("breakpoint", "a.uit:11")
    assert editor.variables() == {"goal": "4", "words": '["a", "b"]'}
    assert editor.variables(scope=1) == {"adder": 'button "Add"'}
    assert editor.stop("stepIn") == ("step", "counting.uitv:10", "a.uit:11")
    assert editor.stop("next") == ("step", "counting.uitv:11", "a.uit:11")
    assert editor.stop("next") == ("step", "counting.uitv:12", "a.uit:11")
    assert editor.stop("stepIn") == ("step", "counting.uitv:6", "counting.uitv:12", "a.uit:11")
    assert [editor.variables(frame) for frame in (1, 2)] == [{}, {"times": "3", "done": "0"}]
    assert editor.stop("stepOut") == ("step", "counting.uitv:13", "a.uit:11")
    assert editor.evaluate("the count") == "2"
    assert editor.stop("stepOut") == ("step", "a.uit:12")
    assert editor.finish() == 0
    editor.event("terminated")
    editor.ask("disconnect")
    assert editor.process.wait(60) == 0


def test_the_console_acts_and_changes_variables(editor):
    editor.break_at("counting.uitv", 13, condition="done == 2")
    editor.launch("Counts")
    assert editor.stop() == ("breakpoint", "counting.uitv:13", "a.uit:11")
    assert (editor.evaluate("done", context="hover"), editor.evaluate("{goal + 1}", frameId=2)) == ("2", "5")
    assert "can be watched" in editor.refusal("evaluate", expression="Add one", context="watch")
    assert editor.evaluate("Add 2 more") == "ok"
    assert "did you mean" in editor.refusal("evaluate", expression='Add "two" more')
    assert 'seen:     "6"' in editor.refusal("evaluate", expression="check the count is 0 within 0 ms")
    assert editor.evaluate(':inspect label "Count"') == 'label "Count"  # shows "6"\n'
    editor.evaluate('let word = {secret("WORD")}')
    assert editor.variables()["word"] == '"•••••"'
    [offer] = editor.ask("completions", text='"😀": Click button "Gr', column=23)["targets"]
    assert (offer["text"], offer["start"], offer["length"]) == ('button "Greet" ', 13, 10)
    reference = editor.ask("scopes", frameId=2)["scopes"][0]["variablesReference"]
    words = editor.ask("variables", variablesReference=reference)["variables"][1]["variablesReference"]
    assert [each["value"] for each in editor.ask("variables", variablesReference=words)["variables"]] == ['"a"', '"b"']
    assert editor.ask("setVariable", variablesReference=reference, name="goal", value="6")["value"] == "6"
    assert editor.finish() == 0


def test_a_failure_stops_where_it_happened(editor):
    editor.break_at("counting.uitv", 19)
    editor.launch("Fails")
    assert editor.stop() == ("breakpoint", "counting.uitv:19", "a.uit:17")
    # The check's later attempts pass the breakpoint.
    assert editor.stop("continue") == ("exception", "counting.uitv:19", "a.uit:17")
    assert [editor.variables(frame) for frame in (1, 2)] == [{"count": "7", "text": '"7"'}, {"goal": "7"}]
    failure = editor.ask("exceptionInfo", threadId=1)
    assert failure["exceptionId"] == "CHECK_FAILED" and 'seen:     "1"' in failure["description"]
    assert base64.b64decode(editor.ask("uit/screen")["png"]).startswith(b"\x89PNG")
    under = {editor.ask("uit/targetAt", x=150, y=y).get("target") for y in range(-10, 500, 12)}
    assert {None, 'field "Name"', 'cell "Part" in row where "Part" is "Part 2"'} <= under
    assert editor.finish() == 1


def test_before_all_and_whenever_have_breakpoints(editor):
    hooks = 'before all\n  Add 2 more\n  Add one\nend\nwhenever the dialog exists\n  Answer "OK"\nend\n'
    editor.project.write("a.uit", f'use counting\n{hooks}test "t"\n  Click button "Ask"\n  Add one\nend\n')
    editor.break_at("a.uit", 4, 7)
    editor.launch("t")
    assert (editor.stop(), editor.evaluate("the count")) == (("breakpoint", "a.uit:4"), "2")
    assert (editor.stop("next"), editor.evaluate("the count")) == (("step", "a.uit:10"), "0")
    assert editor.stop("continue")[:2] == ("breakpoint", "a.uit:7")
    assert editor.finish() == 0


def test_time_limits_stand_still_at_a_stop(editor):
    editor.project.write("uit.toml", "test_timeout = '1500 ms'")
    editor.project.write("a.uit", 'test "t"\n  let a = 1\n  let b = 2\nend\n')
    editor.launch("t", stopOnEntry=True)
    assert editor.stop() == ("entry", "a.uit:2")
    for _ in range(2):
        editor.evaluate("Wait 800 ms")
    assert editor.finish() == 0


def test_pausing_and_ending_a_test_that_runs(editor):
    editor.project.write("a.uit", 'use counting\ntest "t"\n  while the count is 0\n  end\n  Wait 4 min\nend\n')
    editor.launch("t", app=[str(APP), str(editor.project.folder)])
    assert "no test is stopped" in editor.refusal("evaluate", expression="Add one")
    assert editor.stop("pause")[0] == "pause"
    editor.evaluate("Add one")
    assert processes_of(editor.project)
    editor.ask("continue", threadId=1)
    editor.ask("terminate")
    editor.event("terminated")
    assert processes_of(editor.project) == []


def test_without_debugging_every_test_runs_to_its_end(editor):
    editor.break_at("a.uit", 8)
    editor.launch(None, noDebug=True)
    assert [editor.event("uit/result")["status"] for _ in range(2)] == ["passed", "failed"]
    assert editor.event("exited") == {"exitCode": 1}


def test_bad_messages_and_launches_are_answered(editor):
    program = str(editor.project.folder / "a.uit")
    for body, complaint in (b"{", "not JSON"), (b"[" * 100, "limit of 64"), (b" " * (5 << 20), "limit of 4 MiB"):
        editor.send(body)
        assert complaint in editor.event("output")["output"]
    assert "does not take" in editor.refusal("disassemble")
    assert "not as the protocol has them" in editor.refusal("setBreakpoints", source=3)
    assert "limit of 10000" in editor.refusal("setBreakpoints", source={"path": program}, breakpoints=[{"line": 1}] * 10_001)
    assert '"program"' in editor.refusal("launch")
    assert 'it has "Counts" and "Fails"' in editor.refusal("launch", program=program, title="Count")
    editor.project.write("a.uit", 'test "t"\n  Clik\nend\n')
    assert "a.uit:2:3" in editor.refusal("launch", program=program)
    editor.process.stdin.close()
    assert editor.process.wait(60) == 0
