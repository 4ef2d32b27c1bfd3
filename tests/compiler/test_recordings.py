"""Scripts compiled to JSON recordings and back, and what uit compile writes."""

import json
import re

import jsonschema
import pytest

from harness import ORDER_DESK_CONFIG, BUILD, ROOT

EXAMPLE = ROOT / "examples/order-desk"
SCHEMA = json.loads((ROOT / "docs/recording.schema.json").read_text())
# The public recordings of swing-order-desk-demo are not copied into the project. They are played where they are at hand.
PUBLIC = sorted((ROOT.parent / "shared/order-desk").glob("*.json"))


def compile_steps(project, body):
    project.write("a.uit", f'{"use v" if (project.folder / "v.uitv").exists() else ""}\ntest "t"\n{body}\nend\n'.encode())
    project.uit("compile", "--to", "json", "-o", ".", "a.uit", status=0)
    recording = json.loads(project.read("t.json"))
    jsonschema.validate(recording, SCHEMA)
    return recording["steps"]


def as_script(project, *steps, **fields):
    recording = {"version": 2, "name": "t", "steps": list(steps), **fields}
    jsonschema.validate(recording, SCHEMA)
    project.write("t.json", json.dumps(recording))
    project.uit("compile", "--to", "uit", "-o", ".", "t.json", status=0)
    project.uit("check", "t.uit", status=0)
    return re.findall(r"^  (.*)", project.read("t.uit"), flags=re.M)


def without_say(step):
    return {key: value for key, value in step.items() if key != "say"}


def test_order_desk_passes_as_recordings(project):
    config = ("--config", ORDER_DESK_CONFIG)
    project.uit("compile", "--to", "json", "-o", "out", EXAMPLE / "uitest/cart.uit", EXAMPLE / "uitest/checkout.uit", status=0)
    assert project.uit("run", *config, "out", status=0).stdout.endswith("8 passed, 0 failed\n")
    assert project.uit("run", *config, status=0).stdout.endswith("9 passed, 0 failed\n")


@pytest.mark.parametrize("path", PUBLIC, ids=[path.stem for path in PUBLIC])
def test_a_public_recording_plays_and_comes_back_equal(project, path):
    config = ("--config", ORDER_DESK_CONFIG)
    jsonschema.validate(json.loads(path.read_text()), SCHEMA)
    project.uit("run", *config, path, status=0)
    project.uit("compile", *config, "--to", "uit", "-o", ".", path, status=0)
    project.uit("compile", *config, "--to", "json", "-o", ".", f"{path.stem}.uit", status=0)
    assert json.loads(project.read(path.name)) == json.loads(path.read_text())


@pytest.mark.parametrize("line, step", [
    ('Click button "OK" in dialog "Save"', {"action": "click", "target": {"window": "dialog:Save", "role": "button", "name": "OK"}}),
    ('Enter "3" into cell "Qty" in row where "A" is "b" in tab starting "New" within 2 s',
     {"action": "type", "target": {"scope": ["tab:New*"], "row": {"A": "b"}, "column": "Qty"}, "text": "3", "commit": True, "timeout": 2000}),
    ('Click field number 2 directly', {"action": "click", "target": {"role": "text", "nth": 1}, "via": "api", "fragile": True}),
    ('Select "a" > "b" in the tree', {"action": "select", "target": {"role": "tree"}, "item": ["a", "b"]}),
    ("Cancel the file dialog", {"action": "chooseFile", "approve": False}),
    ('Click the label beside button "A"', {"action": "do", "step": "uit-ui:click", "params": {"target": 'the label beside button "A"'}}),
    *((f"Click {target}", {"action": "do", "step": "uit-ui:click", "params": {"target": target}})
      for target in ['text "A" in the list', "the focused field", 'field of class "A"', 'button icon "a"', 'item containing "a"',
                     'button "A" in element having label "B"']),
    ('Choose the file "{scratch}/a"', {"action": "do", "step": "uit-ui:chooseFile", "params": {"path": '"{scratch}/a"'}}),
])
def test_a_line_and_its_step(project, line, step):
    assert [without_say(each) for each in compile_steps(project, line)] == [step]
    assert as_script(project, step, version=3) == [line]


@pytest.mark.parametrize("step, lines", [
    ({"action": "click", "count": 2, "target": {"id": "a"}}, ['Double-click element id "a"']),
    ({"action": "check", "checked": False, "target": {"role": "checkbox", "name": "A", "match": "contains"}}, ['Untick checkbox containing "A"']),
    ({"action": "navigate", "target": "orders"}, ['Navigate to "orders"']),
    ({"checks": [{"target": {"role": "table"}, "rows": {"op": "gt", "value": 2}, "state": ["!enabled"], "selected": [0],
                  "cell": {"row": {"index": 0}, "column": "A", "expected": "b"}}]},
     ["check the table is not enabled", "check the table has at least 3 rows", 'check cell "A" in row number 1 in the table shows "b"',
      "check the table has the rows [1] selected"]),
])
def test_other_forms_are_read(project, step, lines):
    assert as_script(project, step) == lines


def test_constants_loops_and_conditions_are_worked_out(project):
    steps = compile_steps(project, """
        let n = 1
        for key in ["A", "B"]
          if {key == "B"}
            repeat 2 times
              n = {n * 3}
              Type "{key}{n}"
            end
          end
        end
        group "Both"
          Press "A"
          Press "B"
          check not label "A" shows "b"
        end""")
    assert [step.get("text") for step in steps] == ["B3", "B9", None]
    assert steps[2]["say"] == "Both" and steps[2]["steps"][1]["checks"][0]["params"]["not"] == "true"


def test_a_vocabulary_gets_plain_text_and_the_test_s_own_folders(project):
    project.write("v.uitv", """
        vocabulary v
        act save "Save {what: text} as {name: text}"
          Write {what} to the file {name}
        end
    """)
    steps = compile_steps(project, r"""
        Save `"a" \n {b} \{scratch}` as "{scratch}/x"
        check the file "x" contains `"a" \n {b} \{scratch}`""")
    assert steps[0]["params"] == {"what": r'"a" \n {b} \\\{scratch}', "name": "{scratch}/x"}
    project.uit("run", "t.json", status=0)


def test_here_is_still_the_script_s_folder(project):
    project.write("in/data.txt", "x")
    project.write("in/a.uit", 'test "t"\n  check the file "{here}/data.txt" exists\nend\n')
    project.uit("compile", "--to", "json", "-o", "out", "in", status=0)
    project.uit("run", "out", status=0)


def test_a_hidden_sentence_is_written_with_its_vocabulary(project):
    project.write("v.uitv", 'vocabulary v\nact answer "Answer {what: text}"\nend\n')
    assert as_script(project, {"action": "answer", "button": "OK"}, version=3, requires=["v"]) == ['uit-ui: Answer "OK"']


def test_a_failure_has_the_step_s_number_and_line(project):
    project.write("t.json", """
        {"version": 2, "steps": [
          {"action": "menu", "path": ["File", "New order"], "checks": [
            {"target": {"role": "tab", "name": "New order"}, "shown": true},
            {"target": {"role": "label", "name": "Total"}, "text": "€9", "timeout": 0}]}]}
    """)
    output = project.uit("run", "t.json", "--", BUILD / "bin/order-desk", status=1).output
    assert "t.json:4: error" in output and "step 1.2" in output


def test_unchanged_output_is_left_alone_and_dependencies_are_listed(project):
    project.write("my steps/v.uitv", 'vocabulary v\nact go "Go"\nend\n')
    project.write("uit.toml", 'vocabularies = ["my steps"]\n')
    project.write("a.uit", 'use v\ntest "t"\n  Go\nend\n')
    command = ("compile", "--to", "cpp", "-o", "out", "--depfile", "out/a.d", "a.uit")
    project.uit(*command, status=0)
    before = {path.name: path.stat().st_ino for path in (project.folder / "out").iterdir()}
    project.write("a.uit", 'use v\ntest "other"\n  Go\nend\n')
    project.uit(*command, status=0)
    assert [name for name, inode in before.items() if (project.folder / "out" / name).stat().st_ino != inode] == ["a.cpp"]
    assert all(name in project.read("out/a.d") for name in ("my\\ steps/v.uitv", "uit.toml", "a.uit"))


def test_nothing_is_written_if_a_script_does_not_compile(project):
    project.write("a.uit", 'test "t"\n  Press "A"\nend\n')
    project.write("b.uit", 'test "u"\n  Nonsense\nend\n')
    project.uit("compile", "--to", "json", "-o", "out", ".", status=1)
    assert not (project.folder / "out").exists()
    project.uit("run", status=2)


def test_a_number_that_touches_a_word_comes_back_in_braces(project):
    project.write("v.uitv", 'vocabulary v\nact open "Open PO-{n: int} at {w: int}x{h: int}"\n  Type "{n}{w}{h}"\nend\n')
    steps = compile_steps(project, "Open PO-{7} at 8x{6}")
    assert as_script(project, *steps, version=3, requires=["v"])[0].endswith("Open PO-{7} at 8x{6}")


def test_a_way_to_here_leads_through_no_folder_of_an_earlier_conversion(project):
    project.write("a.uit", 'test "t"\n  Press "F1"\n  check the file "{here}/a.uit" exists\nend\n')
    project.uit("compile", "--to", "json", "-o", "j", "a.uit", status=0)
    project.uit("compile", "--to", "uit", "-o", "u", "j/t.json", status=0)
    assert 'check the file "{here}/../a.uit" exists' in project.read("u/t.uit")
