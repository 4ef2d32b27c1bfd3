"""uit shell and uit run --pause, from a pipe and in a terminal; and uit inspect --in and --details."""

import re
import signal

import pytest

from debugging.counting import APP, Terminal, piped
from harness import BUILD, ROOT


def shell(project, lines, **options):
    return piped(project, lines, "shell", **options)


def test_lines_run_in_one_app_and_reads_print_their_values(counting):
    lines = 'Add 2 more\nlet n = the count\n\n# a comment\nClick {adder}\nthe count\n{n * 10}\nthe text of label "Count"\n'
    assert shell(counting, lines + "check the count is {n + 1}\nlet n = 7\n[{n}]") == (0, '3\n20\n"3"\n[7]\n', "")


def test_the_shell_goes_on_after_mistakes_and_failures(counting):
    status, out, errors = shell(counting, 'Clik button "Add"\ncheck the count is 5\nlet x = {1 / 0}\n{x}\n:wat\nthe count\n')
    assert (status, out) == (1, "0\n")
    assert re.findall(r"^shell:(\d+):", errors, flags=re.M) == ["1", "2", "3", "4", "5"]
    assert '    1 | Clik button "Add"\n      | ^~~~' in errors
    assert 'counting.uitv:19: note: at check label "Count" shows {text}\n  expected: "5"\n  seen:     "0"' in errors


def test_a_check_has_one_second_unless_it_says_within(counting):
    late = 'Run ["sh", "-c", "(sleep 4; touch late) >/dev/null 2>&1 &"]\ncheck the file "late" exists'
    status, _, errors = shell(counting, f'{late}\ncheck the file "late" exists within 60 s\n')
    assert (status, re.findall(r"^shell:(\d+):", errors, flags=re.M)) == (1, ["2"])


def test_blocks_and_block_text_span_lines(counting):
    lines = 'for n in [1, 2]\n  if {n > 1}\n    Add {n} more\n  else\n Add one\n  end\nend\nlet t = """\n  a\n  b\n  """\n{t}\nthe count\n'
    assert shell(counting, lines) == (0, '"a\\nb"\n3\n', "")


@pytest.mark.parametrize(
    "lines, message",
    [
        ("repeat 2 times\nAdd one\n", "shell:1: error: the input ended before this block did"),
        ('test "t"\n', "this line belongs in a file"),
        ("end\n", "shell:1:"),
        ('Type "open\n', "[unclosed-text]"),
        (b"Type \"\xff\"\n", "[not-utf8]"),
        ("#" + "x" * 70_000 + "\n", "64 KiB"),
        ("x" * 3_000_000 + "\n", "past the limit of 1 MiB"),
        ("repeat 1 times\n" + "\n" * 1000, "past the limit of 1000 lines"),
        (":save notes.txt\n", "a file that ends in .uit"),
        (":save a.uit\n", "nothing to save"),
        (":undo\n", "none to take back"),
        (":inspect Add one\n", "is no target"),
    ],
    ids=lambda value: repr(value[:20]),
)
def test_bad_input_is_named(project, lines, message):
    status, _, errors = shell(project, lines)
    assert status == 1 and message in errors, errors[:2000]


def test_a_file_from_windows_reads_as_a_clean_one(counting):
    assert shell(counting, "\ufeffuse counting\r\n\tAdd one \r\n:undo\rthe count\r\n") == (0, "0\n", "")


def test_what_passed_is_saved_as_a_test_that_passes(counting):
    counting.write("other.uitv", 'vocabulary other\nact wave "Wave"\n  Press "W"\nend\n')
    lines = "let n = 1\nAdd one\nAdd 5 more\n:undo\ncheck the count is 9\nthe count\nlet n = 2\nrepeat {n} times\nAdd one\nend\n"
    status, out, _ = shell(counting, lines + "check the count is 3\n:save Adding up.uit\n:screenshot now.png\n")
    assert (status, out) == (1, "1\n")
    assert counting.read("Adding up.uit") == (
        'use counting\n\ntest "Adding up"\n  let n = 1\n  Add one\n  n = 2\n  repeat {n} times\n    Add one\n  end\n'
        "  check the count is 3\nend\n"
    )
    assert (counting.folder / "now.png").read_bytes().startswith(b"\x89PNG")
    counting.uit("run", "Adding up.uit", status=0)
    status, _, errors = shell(counting, "let n = 1\n:save Adding up.uit\n")
    assert status == 1 and "Adding up.uit exists" in errors and "Add one" in counting.read("Adding up.uit")


def test_an_app_after_the_dashes_is_saved_with_the_test(project):
    lines = 'let mood = "fine"\nSet the environment variable "MOOD" to {mood}\ncheck label "Mood" shows "fine"\n:save a.uit\n'
    assert piped(project, lines, "shell", "--", APP) == (0, "", "")
    project.uit("run", "a.uit", status=0)


def test_use_chooses_between_vocabularies_that_overlap(counting):
    counting.write("other.uitv", 'vocabulary other\nread count "The count" returns int\n  return 42\nend\n')
    status, out, errors = shell(counting, "the count\nuse other\nthe count\n")
    assert (status, out) == (0, "0\n42\n") and "the vocabulary other is left out" in errors


def test_a_crash_fails_the_shell_unless_a_check_expects_it(counting):
    status, _, errors = shell(counting, 'Click button "Write to nowhere"\n')
    assert status == 1 and "the app has crashed with SIGSEGV" in errors
    lines = 'Click button "Write to nowhere"\ncheck the app has crashed within 60 s\nStart the app\nthe count\n'
    assert shell(counting, lines) == (0, "0\n", "")


def test_an_app_that_cannot_start_is_an_error(project):
    status, _, errors = piped(project, "", "shell", "--", "/bin/false")
    assert status == 2 and "the app never started" in errors


def test_secrets_stay_hidden(counting):
    lines = 'Type {secret("WORD")} into field "Name"\nthe text of field "Name"\n:inspect field "Name"\n:details field "Name"\n'
    status, out, _ = shell(counting, lines, env={"WORD": "hunter2"})
    assert status == 0 and out.startswith('"•••••"\nfield "Name"') and "hunter2" not in out


def test_completion_and_history_in_a_terminal(counting):
    with Terminal(counting, "shell") as terminal:
        terminal.wait_for("uit>")
        terminal.type("add o\t", "uit> Add one")
        terminal.type("\r", "ok", "uit>")
        terminal.type('Click button "G\t', '  button "Greet"', '  button "Give up"', 'uit> Click button "G')
        terminal.type("r\t", 'uit> Click button "Greet"')
        terminal.type("\x03", "uit>")
        terminal.type('Type "3 × é" into f\t', 'uit> Type "3 × é" into field "N')
        terminal.type("a\t\r", "ok", "uit>")
        terminal.type('let name = the text of field "Name"\r', 'name = "3 × é"', "uit>")
        terminal.type("{na\t}\r", "uit> {name}", '"3 × é"', "uit>")
        terminal.type("if {true}\r", "...>")
        terminal.type("\x03", "uit>")
        terminal.type(':ins\tlabel "C\t\r', 'label "Count"  # shows "1"', "uit>")
        terminal.type("\x12Add o\r", "uit> Add one", "ok", "uit>")
        terminal.type("the count\r", "2", "uit>")
        terminal.type("\x04")
        assert terminal.exit_status() == 0
    with Terminal(counting, "shell") as terminal:
        terminal.wait_for("uit>")
        terminal.type("\x1b[A\r", "uit> the count", "0", "uit>")
        terminal.process.kill(signal.SIGTERM)
        assert terminal.exit_status() == 2


FAILING = """
    use counting
    act twice "Add two"
      Add 2 more
    end
    after each
      check the count is 3
    end
    test "Counts to {goal}"
      let start = the count
      for step in ["first"]
        let inner = 5
      end
      for word in ["only"]
        check the count is {goal} within 0 ms
      end
    examples
      | goal |
      | 3    |
    end
    """


def test_a_failure_opens_the_shell_with_the_tests_variables(counting):
    counting.write("a.uit", FAILING)
    with Terminal(counting, "run", "a.uit", "--pause") as terminal:
        terminal.wait_for("  goal = 3", "  start = 0", '  word = "only"', "uit>")
        assert '  expected: "3"' in terminal.lines()
        terminal.type("Add two\r", "ok", "uit>")
        terminal.type("Add {goal - start - 2} more\r", "ok", "uit>")
        terminal.type("\x04")
        assert terminal.exit_status() == 1
        assert terminal.lines()[-1] == "0 passed, 1 failed"
        # `after each` met the app as the shell left it, and so did not pause again.
        assert sum(line.startswith("Paused at") for line in terminal.lines()) == 1


def test_a_pause_takes_a_pipe_and_saves_the_variables_it_needs(counting):
    counting.write("a.uit", FAILING)
    status, out, _ = piped(counting, "Add {goal} more\n{word}\n:save b.uit\n", "run", "a.uit", "--pause")
    assert status == 1 and '\n"only"\n' in out
    assert counting.read("b.uit") == 'use counting\n\ntest "b"\n  let goal = 3\n  Add {goal} more\nend\n'
    assert "--pause" in counting.uit("run", "a.uit", "--pause", "-j", "2", status=2).stderr


def test_inspect_shows_one_part_in_full(counting):
    whole = counting.uit("inspect", status=0).stdout
    part = counting.uit("inspect", "--in", 'table "Parts"', status=0).stdout
    assert '"Part 30"' not in whole and '"Part 30"' in part
    assert part.startswith('table "Parts"') and "button" not in part
    assert "nearest" in counting.uit("inspect", "--in", 'table "Part"', "--timeout", "300ms", status=2).stderr


def test_inspect_details(counting):
    counting.write("a.uit", 'use counting\ntest "t"\n  Add one\n  Add one\nend\n')
    label = counting.uit("inspect", "--after", "a.uit:3", "--in", 'label "Count"', "--details", status=0).stdout
    assert "# class: QLabel\n" in label and 'text = "1"' in label and "setNum(int)" in label
    status, out, _ = shell(counting, ':details row where "Part" is "Part 30"\n:details\n')
    assert status == 0 and 'model roles: display = "Part 30", edit = "Part 30", toolTip = "Shelf 30"' in out
    assert 'echoMode = "Password"' in out and "opensesame" not in out


def test_the_manuals_session(project):
    desk = ROOT / "examples/order-desk"
    project.write("uit.toml", f"vocabularies = ['{desk}/uitest/vocabulary']\n[app]\ncommand = ['{BUILD}/bin/order-desk']\n")
    session = re.search(r"```console\n\$ uit shell\n(.*?)```", (ROOT / "docs/debugging.md").read_text(), flags=re.S)[1]
    with Terminal(project, "shell") as terminal:
        terminal.wait_for("uit>")
        for exchange in session.split("uit> ")[1:]:
            typed, *answer = exchange.rstrip().split("\n")
            terminal.type(typed + "\r", "uit> " + typed, *answer, "uit>")
    project.uit("run", "pens.uit", status=0)
