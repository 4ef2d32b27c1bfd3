"""What the probe promises besides its sentences."""

import os
import re
import subprocess

import pytest

from galleries import GALLERIES, script_of
from harness import BUILD, ROOT

PROBE = BUILD / "lib" / "uit"
PAGES = [("widgets", page) for page in ("buttons", "names", "fields", "menus", "containers", "views", "custom")]
PAGES += [("quick", page) for page in ("controls", "views", "pages")]


def output_of(*command, **environment):
    options = {"capture_output": True, "text": True, "check": True, "timeout": 120}
    return subprocess.run(command, env={**os.environ, **environment}, **options)


def test_each_declared_verb_has_one_handler():
    declared = [re.findall(r"^ +verb (\w+)", file.read_text(), re.M) for file in (ROOT / "stdlib").glob("*.uitv")]
    handled = output_of(BUILD / "tests" / "probe" / "print-verbs", GALLERIES["widgets"]).stdout.split()
    assert sorted(handled) == sorted(set(sum(declared, [])))


@pytest.mark.parametrize("toolkit, page", PAGES)
def test_each_line_of_the_tree_matches_one_element(project, toolkit, page):
    tree = project.uit("inspect", "--", GALLERIES[toolkit], page, status=0).stdout
    targets = [line.split("  # ")[0].strip() for line in tree.splitlines()]
    assert 'label "Last"' in targets and len(set(targets)) == len(targets)
    # A read fails unless there is exactly one match.
    reads = [f"let text{index} = the text of {target}" for index, target in enumerate(targets)]
    project.write("a.uit", script_of([("all", page, reads)]))
    project.uit("run", "a.uit", "--", GALLERIES[toolkit], status=0)


def test_the_apps_children_get_the_users_plugin_variables(project):
    lines = [
        'Click button "Print the environment"',
        """check the app's output contains "QT_PLUGIN_PATH=/users/plugins\\n\"""",
        """check not the app's output contains "uitprobe\"""",
    ]
    project.write("a.uit", script_of([("children", "input", lines)]))
    project.uit("run", "a.uit", "--", GALLERIES["widgets"], env={"QT_PLUGIN_PATH": "/users/plugins"}, status=0)


def test_the_apps_children_get_a_plugin_path_that_is_not_utf_8(project):
    project.write("a.uit", script_of([("children", "input", ['Click button "Print the environment"'])]))
    launcher = ["sh", "-c", f'exec "$@" > {project.folder}/printed', "sh", GALLERIES["widgets"]]
    project.uit("run", "a.uit", "--", *launcher, env={"QT_PLUGIN_PATH": os.fsdecode(b"/caf\xe9")}, status=0)
    assert b"QT_PLUGIN_PATH=/caf\xe9" in (project.folder / "printed").read_bytes().splitlines()


@pytest.mark.parametrize(
    "toolkit, page, loaded, absent",
    [("widgets", "buttons", "probe_widgets", "libQt6(Qml|Quick|Test)"), ("quick", "controls", "probe_quick", "probe_widgets")],
)
def test_only_the_apps_own_toolkit_is_loaded(project, toolkit, page, loaded, absent):
    copy = ['let pid = the contents of the file "pid"', f'Run ["cp", "/proc/{{pid}}/maps", "{project.folder}/maps"]']
    project.write("a.uit", script_of([("maps", page, copy)]))
    launcher = ["sh", "-c", 'printf $$ > pid; exec "$@"', "sh", GALLERIES[toolkit]]
    project.uit("run", "a.uit", "--", *launcher, status=0)
    assert loaded in project.read("maps") and not re.search(absent, project.read("maps"))


def test_the_probe_uses_no_private_api():
    libraries = list(PROBE.glob("libuit_probe*.so")) + list(PROBE.glob("plugins/generic/*.so"))
    assert len(libraries) == 5
    assert "PRIVATE_API" not in output_of("objdump", "-T", *libraries).stdout


def test_the_preloaded_library_leaves_other_programs_alone():
    result = output_of("sh", "-c", "echo hello", LD_PRELOAD=str(PROBE / "preload" / "libuit_preload.so"))
    assert (result.stdout, result.stderr) == ("hello\n", "")


def test_a_demo_plays_with_a_pointer_and_a_caption_that_are_no_elements(project):
    lines = ['Click button "Count"', 'check label "Last" shows "1"', "check window number 2 does not exist"]
    project.write("a.uit", script_of([("demo", "buttons", lines)]))
    project.uit("run", "a.uit", "--demo", "--", GALLERIES["widgets"], env={"QT_QPA_PLATFORM": "offscreen"}, status=0)
