"""The commands that need more of the system than files. compiler/test_recordings.py runs Order Desk as scripts and as
JSON, and CTest runs it as C++."""

import json
import subprocess

from harness import BUILD, ORDER_DESK_CONFIG, ROOT, UIT
from running.support import ORDER_DESK, running

NATIVE = BUILD / "tests" / "windows" / "native-app"
SCRIPTS = ROOT / "examples" / "order-desk" / "uitest"


def fed(project, text, *arguments):
    return subprocess.run([UIT, *arguments], cwd=project.folder, input=text.encode(), capture_output=True, timeout=60)


def test_init_doctor_inspect_and_merge(project):
    project.uit("init", "--", NATIVE, status=0)
    assert "uit can drive this app" in project.uit("doctor", status=0).stdout
    assert 'button "Abort"\n' in project.uit("inspect", status=0).stdout
    project.uit("run", "--report", "one", "--junit", "one.xml", status=0)
    project.uit("run", "--report", "two", "--platform", "Another", status=0)
    assert "] Windows " in project.uit("merge", "one", "two", "--output", "both", status=0).stdout


def test_the_shell_takes_lines_as_windows_ends_them(project):
    result = fed(project, 'check label "Starts" shows "1"\r\nthe text of label "Starts"\r\n', "shell", "--", NATIVE)
    assert (result.returncode, result.stdout) == (0, b'"1"\n')


def test_an_agent_outlives_the_command_that_starts_it(project):
    # Under Wine, every process keeps the first one's standard error open.
    subprocess.run([UIT, "agent", "start", "--", NATIVE], cwd=project.folder, stdout=subprocess.PIPE,
                   stderr=subprocess.DEVNULL, timeout=60, check=True)
    try:
        assert "already running" in project.uit("agent", "start", "--", NATIVE, status=2).stdout
        assert "Abort" in project.uit("agent", "describe_ui", status=0).stdout
    finally:
        project.uit("agent", "stop", status=0)


def test_a_launched_app_is_attached_to_and_stays(project, monkeypatch):
    monkeypatch.setenv("WINEQT_QPA_PLATFORM", "windows")
    with running(project, "launch", "--", ORDER_DESK) as launcher:
        project.write("a.uit", 'test "a"\nChoose "File" > "New order" from the menu\nend\n')
        project.uit("run", "--attach", "a.uit", "--timeout", "60s", status=0)
        assert "Customer" in project.uit("inspect", "--attach", status=0).stdout
        fed(project, "Quit the app\n", "shell", "--attach")
        assert launcher.wait(60) == 0


def test_a_host_gets_the_projects_files(project):
    result = project.uit("run", "--config", ORDER_DESK_CONFIG, SCRIPTS / "cart.uit", "--host", "cmd /c", status=0)
    assert result.stdout.endswith("\n5 passed, 0 failed\n")


def test_a_step_in_c_plus_plus_is_traced(project):
    plugin = BUILD / "lib" / "liborder-desk-steps.dll"
    vocabulary = SCRIPTS / "vocabulary" / "order-desk.uitv"
    result = project.uit("trace", "--config", ORDER_DESK_CONFIG, "--plugin", plugin, vocabulary, status=0)
    assert "importCart has no pattern: its body reads from the app" in result.stdout


def test_the_language_server_reads_and_writes_the_uris_of_drives(project):
    project.write("my steps/v.uitv", 'vocabulary v\nact wave "Wave"\n  Press "W"\nend\n')
    project.write("uit.toml", 'vocabularies = ["my steps"]\n')
    drive = project.folder.drive or "Z:"
    folder = project.folder.as_uri().removeprefix("file://").removeprefix("/" + drive)
    # As VS Code spells it.
    document = {"uri": f"file:///{drive[0].lower()}%3A{folder}/a.uit"}
    messages = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"method": "textDocument/didOpen", "params": {"textDocument": {**document, "version": 1, "text": 'use v\ntest "a"\nWave\nend\n'}}},
        {"id": 2, "method": "textDocument/definition", "params": {"textDocument": document, "position": {"line": 2, "character": 1}}},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
    answers = fed(project, "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies), "lsp").stdout.decode()
    assert f'"file:///{drive[0]}%3A{folder}/my%20steps/v.uitv"' in answers
