"""No recording drops out of a folder's tests in silence."""

import json

import pytest

RECORDING = {"version": 2, "name": "login", "start": "reset", "steps": [{"action": "press", "keys": "é"}]}


@pytest.fixture
def suite(project):
    project.write("good.uit", 'test "t"\n  check {true}\nend\n')
    return project


@pytest.mark.parametrize("sort_keys", [False, True])
def test_a_recording_that_is_cut_off_anywhere_is_named(suite, sort_keys):
    whole = json.dumps(RECORDING, indent=2, sort_keys=sort_keys, ensure_ascii=False).encode()
    names = {suite.write(f"cut-{length}.json", whole[:length]).name for length in range(len(whole))}
    assert {each["file"] for each in json.loads(suite.uit("check", ".", "--format", "json", status=1).stdout)} == names


@pytest.mark.parametrize("content", [b"", b" \r\n", b"\xef\xbb\xbf", b"\0" * 512, b'{"name": "lo'])
def test_what_may_be_data_is_a_warning_and_stops_nothing(suite, content):
    suite.write("left.json", content)
    result = suite.uit("run", ".", status=0)
    assert "left.json:1:1: warning:" in result.stderr and "[lost-recording]" in result.stderr
    for command in (["check"], ["lint"], ["fold"], ["compile", "--to", "cpp", "-o", "out"]):
        assert "left.json" in suite.uit(*command, ".", status=0).stderr
    suite.uit("check", "left.json", status=1)


def test_the_project_sets_the_level(suite):
    suite.write("left.json", b"")
    suite.write("uit.toml", '[lint]\nlost-recording = "error"\n')
    assert "left.json:1:1: error:" in suite.uit("run", status=2).stderr
    suite.write("uit.toml", '[lint]\nlost-recording = "off"\n')
    assert suite.uit("run", status=0).stderr == ""


def test_what_is_surely_a_recording_stops_the_run(suite):
    suite.write("cut.json", b'{\n  "version": 2,\n  "name": "login",\n  "start": "re')
    assert "cut.json:4:" in suite.uit("run", ".", status=2).stderr


@pytest.mark.parametrize("content", ['{"colour": "red"}', '{"colour": "re', "[1, 2", '{"name": "a"}', '{"name": 1 // c\n}', "{}"])
def test_other_json_is_passed_over(suite, content):
    suite.write("theme.json", content)
    assert suite.uit("run", ".", status=0).stderr == ""
