"""--audit and --coverage."""

import sys
from pathlib import Path

from probe.galleries import GALLERIES
from running.support import results, write_tests

APP = [sys.executable, Path(__file__).with_name("surveyed_app.py")]
RELOAD = 'Choose "File" > "Reload" from the menu'
PNG = b"\x89PNG"


def findings(project, folder="report"):
    return [(each["kind"], each["message"]) for each in results(project, folder)["incidents"]]


def test_each_flaw_is_found_once_and_belongs_to_the_run(project):
    write_tests(project, {"one": RELOAD, "two": RELOAD}, app=[*APP, "flawed"])
    run = project.uit("run", "a.uit", "--audit", "--strict", "--report", "report", status=0)
    assert findings(project) == [
        ("truncated-text", 'label "Far too long for its place" has too little room for its text'),
        ("overlap", 'button "Redo" overlaps button "Undo"'),
        ("off-screen", 'button "Finish" is past the edge of a screen of 1920 × 1080'),
        ("unnamed-control", 'button id "blank" has no name for a screen reader'),
        ("shortcut-clash", 'menuitem "File" has the same key, Alt+F, as button "Fan"'),
        ("shortcut-clash", 'menuitem "Rename" in menu "File" has the same key, R, as menuitem "Reload" in menu "File"'),
        ("shortcut-clash", 'window "Oven" has the shortcut Ctrl+R for both "Reload" and "Rename"'),
    ]
    assert [test["incidents"] for test in results(project)["tests"]] == [[], []]
    assert 'note: overlap: button "Redo" overlaps' in run.stdout and run.stdout.endswith("\n2 passed, 0 failed\n")
    for finding in results(project)["incidents"]:
        assert (project.folder / "report" / finding["picture"]).read_bytes().startswith(PNG)
        assert f'src="{finding["picture"]}"' in project.read("report/index.html")


def test_the_project_sets_the_levels(project):
    project.write("uit.toml", '[incidents]\noverlap = "error"\nshortcut-clash = "off"\nignore = ["Finish", "blank"]\n')
    write_tests(project, {"one": 'check button "Bake" exists'}, app=[*APP, "flawed"])
    run = project.uit("run", "a.uit", "--audit", "--report", "report", status=1)
    assert run.stdout.endswith("\n1 passed, 0 failed\n")
    assert [(each["kind"], each["level"]) for each in results(project)["incidents"]] == [("truncated-text", "note"), ("overlap", "error")]
    project.uit("merge", "-o", "merged", "report", status=1)
    assert findings(project, "merged") == findings(project)
    assert (project.folder / "merged" / results(project, "merged")["incidents"][0]["picture"]).read_bytes().startswith(PNG)


def test_a_quick_window(project):
    page = project.write("page.qml", b"""import QtQuick\nimport QtQuick.Controls
    ApplicationWindow {
        visible: true; width: 400; height: 300; title: "Oven"
        Column {
            Button { text: "Bake" }
            Button { text: "Bake for an hour"; width: 50 }
            Button { id: blank }
        }
        Button { text: "Grill"; x: 30; y: 8 }
        Shortcut { id: open; sequence: "Ctrl+O" }
        Action { text: "Order"; shortcut: "Ctrl+O" }
    }""")
    write_tests(project, {"one": 'check button "Bake" exists'}, app=[GALLERIES["quick"], page])
    project.uit("run", "a.uit", "--audit", "--coverage", "--report", "report", status=0)
    assert {kind for kind, _ in findings(project)} == {"truncated-text", "overlap", "unnamed-control", "shortcut-clash"}
    assert results(project)["coverage"]["unused"] == ['button "Bake for an hour"', 'button "Grill"', 'button id "blank"']


def test_coverage_and_its_shards(project):
    tests = {"bake": 'Click button "Bake"\ncheck checkbox "Broil" is disabled', "reload": RELOAD, "timer": 'Click button "Timer"\nAnswer "Yes"'}
    write_tests(project, tests, app=APP)
    run = project.uit("run", "a.uit", "--coverage", "--audit", "--report", "report", status=0)
    assert findings(project) == []
    coverage = results(project)["coverage"]
    assert coverage["unused"] == [
        'button "?"',
        'button "Grill"',
        'button "No" in dialog "Timer"',
        'field "Notes"',
        'menuitem "Export" in menu "File"',
        'menuitem "Options" in menu "Tools"',
    ]
    assert (coverage["used"], coverage["total"]) == (5, 11)
    assert "coverage: 5 of 11 controls and menu items used (45%)" in run.stdout
    assert 'menuitem "Options" in menu "Tools"  # never shown\n' in run.stdout
    assert '<span title="button &quot;Grill&quot;" style="left:28.00%' in project.read("report/index.html")
    for shard in 1, 2:
        project.uit("run", "a.uit", "--coverage", "--shard", f"{shard}/2", "--report", shard, status=0)
    project.uit("merge", "-o", "merged", 1, 2, status=0)
    assert results(project, "merged")["coverage"] == coverage


def test_a_plain_run_has_neither(project):
    write_tests(project, {"one": RELOAD}, app=[*APP, "flawed"])
    project.uit("run", "a.uit", "--report", "report", status=0)
    assert not {"incidents", "coverage", "screens"} & set(results(project))


def test_untranslated_captions_and_the_sheet_of_languages(project):
    write_tests(project, {"one": 'check button "Remove" exists'}, app=[sys.executable, Path(__file__).with_name("languages_app.py"), "gaps"])
    project.uit("run", "a.uit", "--audit", "--coverage", "--language", "en", "--language", "de", "--report", "report", status=0)
    assert {message for kind, message in findings(project) if kind == "untranslated"} == {
        'button "Forgotten" has no translation',
        'button "Fixed" never went through tr()',
    }
    english, german = results(project)["screens"]
    assert english["key"] == german["key"]
    assert 'menuitem "Open" in menu "File"' in results(project)["coverage"]["unused"]
