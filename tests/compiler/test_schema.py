"""The JSON Schema and `uit check` refuse the same recordings."""

import copy
import json

import jsonschema

from harness import ROOT

VALIDATOR = jsonschema.Draft7Validator(json.loads((ROOT / "docs/recording.schema.json").read_text()))
BUTTON, TABLE = {"role": "button", "name": "OK"}, {"role": "table", "row": {"index": 0}, "column": "Qty"}
PRESS, SHOWN = {"action": "press", "keys": "A"}, {"target": BUTTON}
STEPS = [
    {"action": "click", "target": BUTTON, "count": 2, "timeout": 5, "via": "api", "say": "Go"},
    {"action": "click", "target": {**BUTTON, "match": "contains", "nth": 0, "scope": ["tab:A"], "window": "main"}, "button": "right"},
    {"action": "type", "target": {"role": "text"}, "text": "a", "commit": True},
    {"action": "menu", "path": ["File"]},
    {"action": "contextMenu", "target": TABLE, "path": "Cut"},
    {"action": "answer", "button": "OK"},
    {"action": "select", "target": {"role": "combo"}, "item": "One"},
    {"action": "chooseFile", "path": "a.txt", "approve": True},
    {"action": "hover", "target": {"point": {"x": 1, "y": 1}}},
    {"action": "check", "target": {"role": "checkbox"}, "checked": False},
    {"action": "setClipboard", "text": "a"},
    {"action": "navigate", "target": "home"},
    {"action": "loginAs", "user": "ada"},
    {"action": "close"},
    {"action": "do", "step": "uit-app:start"},
    {"checks": [{"target": {"role": "list"}, "rows": {"op": "gt", "value": 1}, "selected": [0, 1], "state": ["!enabled"]}]},
    {"checks": [{"target": {"role": "table"}, "cell": {"row": 0, "column": "Qty", "expected": "1"}}]},
    {"checks": [{"action": "do", "step": "uit-app:hasExited", "params": {"not": "true"}}]},
    {"say": "Two", "steps": [{"checks": [SHOWN]}, PRESS]},
]
OTHER_VALUES = [None, -1, 2, 1.5, True, "text", "row", "a\nb", "CON", [], ["a", 0], {}]
OTHER_FIELDS = {"text": "a", "target": BUTTON, "modifiers": "Ctrl", "count": 2, "checks": [SHOWN], "name": "A", "alias": "b", "via": "api"}
NEEDS_MORE_THAN_A_SCHEMA = {"bad-keys", "unknown-step", "unknown-vocabulary"}


def places(value, way=()):
    yield way, value
    members = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, member in members:
        yield from places(member, (*way, key))


def changed(recording, way, *value):
    """With the value at that place, or without the place."""
    inner = result = copy.deepcopy(recording)
    for key in way[:-1]:
        inner = inner[key]
    inner.__setitem__(way[-1], *value) if value else inner.__delitem__(way[-1])
    return result


def variants_of(recording, below):
    yield recording
    for way, value in places(recording):
        if len(way) < below or "params" in way[-1:]:
            continue
        if way:
            yield changed(recording, way)
            yield from (changed(recording, way, other) for other in OTHER_VALUES)
        if isinstance(value, dict):
            yield from (changed(recording, (*way, key), other) for key, other in OTHER_FIELDS.items() if key not in value)


def recordings():
    yield from variants_of({"$schema": "a", "version": 3, "name": "A b", "start": "reset", "requires": [], "steps": [PRESS]}, 0)
    for step in STEPS:
        yield from variants_of({"version": 3, "steps": [step]}, 2)
        yield from ({"version": 2, "steps": [step]}, {"version": 3, "steps": [PRESS, step]})


def test_they_agree_on_each_small_change_to_a_sound_recording(project):
    files = {f"{number}.json": each for number, each in enumerate(recordings())}
    for name, recording in files.items():
        project.write(name, json.dumps(recording))
    errors = {name: [] for name in files}
    for each in json.loads(project.uit("check", "--format", "json", *files, status=1).stdout):
        errors[each["file"]] += [each] if each["severity"] == "error" else []
    disagreements = [
        f"{json.dumps(recording)}: {[each['message'] for each in errors[name]]}"
        for name, recording in files.items()
        if VALIDATOR.is_valid(recording) == bool(errors[name])
        and not (errors[name] and {each["name"] for each in errors[name]} <= NEEDS_MORE_THAN_A_SCHEMA)
    ]
    assert not disagreements, "\n".join(disagreements)
    assert sum(not found for found in errors.values()) > 200


def test_login_as_runs_the_provider_and_folding_keeps_the_schema_key(project):
    project.write(
        "shop.uitv",
        """
        vocabulary shop
        act signIn "Sign in as {user: text}"
          provides login
          Write {user} to the file "{here}/user"
        end
        act save "Save it"
          Press "Ctrl+S"
        end
        """,
    )
    project.write("a.json", json.dumps({"$schema": "recording.schema.json", "version": 2, "steps": [{"action": "loginAs", "user": "ada"}]}))
    project.uit("run", "a.json", status=0)
    assert project.read("user") == "ada"
    project.write("b.json", json.dumps({"$schema": "recording.schema.json", "version": 2, "steps": [{"action": "press", "keys": "Ctrl+S"}]}))
    project.uit("fold", "b.json", status=0)
    folded = json.loads(project.read("b.json"))
    assert (folded["$schema"], folded["steps"][0]["step"]) == ("recording.schema.json", "shop:save")
