"""uit run --watch."""

import re
import shutil
import signal

from debugging.counting import APP, VOCABULARY, set_up
from harness import BUILD, ROOT
from running.support import running

SCRIPT = """\
use counting
test "adds"
  Add one
end
test "reads"
  check the file "{here}/data.txt" contains "a" within 0 ms
end
test "writes"
  Write "" to the file "{here}/log.txt"
end
"""


def next_round(process):
    lines = []
    while not (line := process.stdout.readline()).startswith("Watching"):
        assert line, lines
        lines.append(line)
    text = "".join(lines)
    return re.findall(r"^(PASS|FAIL) +\S+ (\w+)", text, flags=re.M) or text.strip()


def test_a_change_runs_the_tests_that_it_affects(project):
    set_up(project, shutil.copy(APP, project.folder / "app"))
    project.write("a.uit", SCRIPT)
    project.write("data.txt", "a")
    with running(project, "run", "--watch") as process:
        assert next_round(process) == [("PASS", "adds"), ("PASS", "reads"), ("PASS", "writes")]
        project.write("a.uit", "# A comment moves every line.\n" + SCRIPT)
        assert next_round(process) == "No test is affected."
        project.write("data.txt", "b")
        assert next_round(process) == [("FAIL", "reads")]
        project.write("counting.uitv", VOCABULARY.replace('adder = button "Add"', 'adder = button "Greet"'))
        assert next_round(process) == [("PASS", "adds")]
        project.write("a.uit", SCRIPT.replace("Add one", "Add won"))
        assert "[unknown-sentence]" in next_round(process)
        project.write("a.uit", SCRIPT.replace("Add one", "Add 2 more"))
        assert next_round(process) == [("PASS", "adds")]
        project.write("more/b.uit", 'test "new"\n  check {true}\nend\n')
        assert next_round(process) == [("PASS", "new")]
        (project.folder / "app").unlink()
        shutil.copy(APP, project.folder / "app")
        assert len(next_round(process)) == 4
        process.send_signal(signal.SIGINT)
        assert process.wait(60) == 2


def test_a_rebuilt_plugin_is_loaded(project, monkeypatch):
    monkeypatch.setenv("LD_LIBRARY_PATH", str(BUILD / "lib"))
    plugin = BUILD / "lib/liborder-desk-steps.so"
    shutil.copy(plugin, project.folder / "steps.so")
    project.write("uit.toml", f"vocabularies = ['{ROOT}/examples/order-desk/uitest/vocabulary']\nplugins = ['steps.so']\n")
    project.write("a.uit", 'use order-desk\ntest "imports"\n  Write "" to the file "x"\n  Import the cart from "x"\nend\n')
    with running(project, "run", "a.uit", "--watch") as process:
        assert next_round(process) == [("PASS", "imports")]
        project.write("new.so", "no library").replace(project.folder / "steps.so")
        assert "steps.so" in next_round(process)
        shutil.copy(plugin, project.folder / "new.so").replace(project.folder / "steps.so")
        assert next_round(process) == [("PASS", "imports")]


def test_a_selection_of_nothing_is_refused(counting):
    counting.write("a.uit", SCRIPT)
    assert "no test is selected" in counting.uit("run", "--watch", "--name", "nope", status=2).stderr
