"""The lint rules that read only scripts, and how a rule is allowed or given a level."""

import json
import re

import pytest
from linting import findings, script_of

from harness import ROOT

SHOP = """
    vocabulary shop
    const total = label "Total"
    act pay "Pay"
      Press "Enter"
      check {total} exists
    end
    act signIn "Sign in with {word: text}"
      Type {word} into password "PIN"
    end
    """


@pytest.mark.parametrize(
    "line, rule, underlined",
    [
        ("Wait 2 s", "fixed-wait", "Wait 2 s"),
        ("Click button number 2 in the dialog", "fragile-target", "number 2"),
        ("Click point 3, 4 in the window", "fragile-target", "point 3, 4"),
        ('Type "hunter2" into password "PIN"', "plain-password", '"hunter2"'),
        ('Enter "hunter2" into field "Repeat password:" in the dialog', "plain-password", '"hunter2"'),
        ("let count = 3", "unused-name", "count"),
    ],
)
def test_a_warning_fails_and_has_a_page(project, line, rule, underlined):
    project.write("a.uit", script_of(line))
    assert findings(project) == [(rule, 2, underlined)]
    assert f"[{rule}]" in project.uit("lint", status=1).stderr
    assert project.uit("lint", "--format", "github", status=1).stdout.startswith("::warning file=a.uit,line=2")
    assert project.uit("explain", rule, status=0).stdout.startswith(f"{rule} (warning)")
    assert project.uit("check", status=0).output == ""


def test_beside_is_a_note(project):
    project.write("a.uit", script_of('Click the field beside label "Logo"'))
    assert "note: a target by `beside`" in project.uit("lint", status=0).stderr


def test_sound_lines_raise_nothing(project):
    project.write(
        "a.uit",
        script_of(
            'Type {secret("PIN")} into password "PIN"',
            'Type "" into password "PIN"',
            'Type "my cat" into field "Password hint"',
            'Click button "number 2" within 2 s',
            "let _ignored = 3",
        ),
    )
    assert project.uit("lint", status=0).output == ""


def test_a_check_counts_in_a_block_a_called_step_or_after_each_but_not_in_a_condition(project):
    project.write("shop.uitv", SHOP)
    project.write(
        "a.uit",
        """
        use shop
        before each
          Pay
        end
        test "Row {n}"
          if the dialog exists
            Press "A"
          end
        examples
          | n |
          | 1 |
          | 2 |
        end
        test "In a step"
          Pay
        end
        test "In a block" @slow @Skip
          repeat 2 times
            check {true}
          end
        end
        """,
    )
    project.write("b.uit", 'after each\ncheck the window exists\nend\ntest "T"\nPress "A"\nend\n')
    assert findings(project, "a.uit", "b.uit") == [("no-check", 5, '"Row {n}"'), ("skipped-test", 17, "@Skip")]


def test_a_password_is_followed_through_names_and_steps(project):
    project.write("shop.uitv", SHOP)
    body = ["let own = \"x\"", "Sign in with {own}", "Sign in with {pin}", 'Sign in with {secret("PIN")}']
    project.write("a.uit", script_of(*body) + b'use shop\nconst pin = "1234"\n')
    assert findings(project, "a.uit") == [("plain-password", 3, "{own}"), ("plain-password", 4, "{pin}")]


UNUSED = """\
use shop
const first = 1
const second = {first + 1}  # Stays.
act spare "Spare {what: text}"
end
test "T {n}"
  let gone = 3
  let read = the text of the label
  let changed = 1
  changed = 2
  check the window exists
examples
  | n | extra |
  | 1 | 2     |
end
"""


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_unused_things_are_found_and_only_the_safe_ones_removed(project, line_end):
    project.write("shop.uitv", SHOP)
    path = project.write("a.uit", ("\ufeff" + UNUSED.replace("\n", line_end)).encode())
    stay = [("unused-step", "spare"), *(("unused-name", name) for name in ["what", "read", "changed", "extra"])]
    go = [("unused-use", "shop"), ("unused-name", "second"), ("unused-name", "gone")]
    assert sorted((rule, text) for rule, _, text in findings(project, "a.uit")) == sorted(stay + go)
    assert [(rule, text) for rule, _, text in findings(project, "a.uit", "--fix")] == stay
    fixed = "# Stays.\n" + UNUSED.split("\n", 3)[3].replace("  let gone = 3\n", "")
    assert path.read_bytes().decode() == "\ufeff" + fixed.replace("\n", line_end)


def test_a_use_is_needed_for_a_constant_or_a_provider_and_only_once(project):
    project.write("shop.uitv", SHOP)
    project.write("nav.uitv", 'vocabulary nav\nact go "Go to {place: text}"\nprovides navigate\nPress "F1"\nend\n')
    project.write("a.uit", script_of("Click {total}", 'Navigate to "Home"') + b"use shop\nuse nav\nuse shop\n")
    assert findings(project, "a.uit", "nav.uitv") == [("unused-use", 8, "shop")]
    project.write("b.uit", script_of() + b"use nav\n")
    assert findings(project, "b.uit", "--fix") == [("unused-use", 4, "nav")]


def test_a_vocabularys_unused_step_is_a_note_when_the_whole_project_is_linted(project):
    project.write("uit.toml", 'tests = ["t"]\nvocabularies = ["v"]')
    project.write("v/shop.uitv", SHOP)
    project.write("t/a.uit", script_of("Pay") + b"use shop\n")
    assert findings(project) == findings(project, ".") == [("unused-in-project", 7, "signIn")]
    project.uit("lint", status=0)
    assert findings(project, "v") == []


def test_a_pattern_is_not_a_step_that_runs(project):
    project.write("v.uitv", 'vocabulary v\nact a "Go"\nmatch\nClick button number 2\nend\nWait 1 s\nend\n')
    assert findings(project, "v.uitv") == [("fixed-wait", 6, "Wait 1 s")]


def test_a_misspelt_sentence_hides_only_what_it_may_have_answered(project):
    project.write(
        "a.uit",
        """
        const wanted = "OK"
        const spare = 1
        act go "Go home"
          Press "Home"
        end
        test "A" @skip
          Wait 2 s
          Clck button {wanted}
          Go hoem
        end
        test "B"
          Press "F1"
        end
        """,
    )
    expected = [("unused-name", 2), ("skipped-test", 6), ("fixed-wait", 7), ("unknown-sentence", 8), ("unknown-sentence", 9), ("no-check", 11)]
    assert [(rule, line) for rule, line, _ in findings(project)] == expected
    project.uit("lint", status=1)


def test_a_comment_allows_rules_on_one_line(project):
    project.write(
        "a.uit",
        script_of(
            "Wait 1 s  # lint: allow fixed-wait (the splash screen)",
            "# lint: allow fragile-target, plain-password",
            "# The demo account.",
            'Type "demo" into password number 1',
            "Wait 2 s  # lint: allow fixed-wiat",
            'Press "A"  # lint: allow fixed-wait, unknown-label',
            'Press "A"  # lint: ignore',
        ),
    )
    assert findings(project) == [
        ("fixed-wait", 6, "Wait 2 s"),
        ("bad-allow", 6, "fixed-wiat"),
        ("unused-allow", 7, "fixed-wait"),
        ("bad-allow", 8, "# lint: ignore"),
    ]


@pytest.mark.parametrize("level, status", [("off", 0), ("note", 0), ("warning", 1), ("error", 1)])
def test_uit_toml_sets_a_rules_level(project, level, status):
    project.write("uit.toml", f'[lint]\nfixed-wait = "{level}"')
    project.write("a.uit", script_of("Wait 2 s"))
    found = json.loads(project.uit("lint", "--format", "json", status=status).stdout)
    assert [each["severity"] for each in found] == ([] if level == "off" else [level])


@pytest.mark.parametrize(
    "setting, message",
    [
        ('fixed_wait = "off"', "did you mean fixed-wait?"),
        ("fixed-wait = false", 'must be "off", "note", "warning" or "error"'),
        ('wrong-type = "off"', "wrong-type is not a setting"),
    ],
)
def test_a_bad_setting_is_refused_with_its_line(project, setting, message):
    project.write("uit.toml", f"[lint]\n{setting}")
    project.write("a.uit", script_of())
    error = project.uit("lint", status=2).stderr
    assert "uit.toml:2:" in error and message in error


@pytest.mark.parametrize("indent", [2, None])
def test_a_recording_is_linted_too(project, indent):
    project.write("shop.uitv", SHOP)
    project.write("uit.toml", 'sources = ["app.py"]')
    project.write("app.py", '"PIN", "File", "Quit"')
    steps = [
        {"action": "menu", "path": ["File", "Exit"]},
        {"action": "click", "target": {"role": "button", "nth": 2}},
        {"action": "type", "target": {"role": "password", "name": "PIN"}, "text": "hunter2"},
        {"action": "do", "step": "uit-app:wait", "params": {"duration": "2 s"}},
    ]
    project.write("r.json", json.dumps({"version": 3, "requires": ["shop"], "steps": steps}, indent=indent))
    found = {rule: text for rule, _, text in findings(project, "r.json")}
    assert found.pop("fixed-wait").startswith("{")
    assert found == {
        "unused-use": '"shop"',
        "no-check": '"steps"',
        "unknown-label": '"Exit"',
        "fragile-target": '"nth"',
        "plain-password": '"hunter2"',
    }
    assert ("step 3: this password" in project.uit("lint", "r.json", status=1).stderr) == bool(indent)


def test_order_desk_is_clean(project):
    project.folder = ROOT / "examples/order-desk"
    assert project.uit("lint", status=0).output == ""
    assert project.uit("fmt", "--check", status=0).output == ""


def test_the_manual_lists_each_rule_with_its_level(project):
    project.write("uit.toml", "[lint]\nnothing = 1")
    settings = project.uit("lint", status=2).stderr.split("known_labels, ")[1]
    rules = set(re.findall(r"[a-z]+(?:-[a-z]+)+", settings)) - {"starting-screen", "lost-recording"}
    listed = dict(re.findall(r"^\| `([a-z-]+)` \| (\w+) \|", (ROOT / "docs/linting.md").read_text(), re.M))
    assert rules <= set(listed) and "no-check" in rules
    for rule, level in listed.items():
        assert project.uit("explain", rule).stdout.startswith(f"{rule} ({level})")


def test_a_check_with_no_body_is_no_check(project):
    project.write("a.uit", 'check paid "It is paid"\n  about "To do"\nend\ntest "t"\n  check it is paid\nend\n')
    assert findings(project) == [("no-check", 1, "paid")]
