"""English tests run in other languages and on other screens."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from harness import BUILD, ROOT
from running.support import ORDER_DESK, results, tally, write_tests

APP = [sys.executable, Path(__file__).with_name("languages_app.py")]
SAID = 'check label id "said" shows '
WALK = f"""
    check window "Shop" exists
    Type "Ada" into field "Name"
    {SAID}"Hello, Ada"
    Select "Large" in combo "Size"
    {SAID}"Ada chose Large"
    check combo "Size" has ["Large"] selected
    Click button "Remove"
    {SAID}"1 file(s)"
    check label id "saved" shows "Saved to disk"
    check label id "saved" matches "^Saved"
    check text "disk" exists
    Choose "File" > "Other" from the menu
    {SAID}"[Other]"
    Click button "+" number 2
    {SAID}"2"
    Choose "File" > "Open" from the menu
    check the dialog contains "full.\\nFree some"
    check the dialog does not contain "Saved"
    Answer "OK"
"""


def run(project, steps, *flags, status=0):
    write_tests(project, {"t": steps}, app=APP)
    return project.uit("run", "a.uit", "--report", "report", *flags, status=status)


def test_one_script_in_every_language(project):
    languages = ["en", "de", "ar", "pseudo"]
    result = run(project, WALK, "-j", 2, *(word for code in languages for word in ("--language", code)))
    assert tally(result) == "4 passed, 0 failed" and "4 of 4" in result.stdout
    report = results(project)
    assert [test["language"] for test in report["tests"]] == languages
    assert all(f", {test['language']}," in report["runs"][test["run"]]["platform"] for test in report["tests"])


def test_a_read_gives_the_drawn_text_and_a_failure_both(project):
    steps = 'let text = the text of label id "saved"\ncheck {text == "Auf der Platte gespeichert"}\n'
    result = run(project, steps + 'check label id "saved" shows "Lost" within 0 ms', "--language", "de", status=1)
    assert '"Auf der Platte gespeichert"' in result.output and '"Saved to disk"' in result.output
    assert results(project)["tests"][0]["failures"][0]["trace"][0]["line"] == 5


def test_formats_stay_and_arabic_is_mirrored(project):
    failed = run(project, "check the window exists\ncheck the app's output contains \"!\" within 0 ms", status=1)
    formats = re.search(r"formats: [^\\\n]*", failed.output)[0]
    check = f'check the window exists\ncheck the app\'s output contains "{formats}"\n'
    run(project, check, "--language", "de")
    run(project, check + 'check the app\'s output contains "mirrored"', "--language", "ar")


def test_text_ids_have_their_english_from_the_sources(project):
    message = '<message id="shop-pay"><source>Pay now</source><translation>Bezahlen</translation></message>'
    project.write("src/shop_de.ts", f'<TS version="2.1" language="de"><context><name/>{message}</context></TS>')
    project.write("uit.toml", 'sources = ["src"]\nlanguages = ["DE"]\n')
    run(project, 'Click button "Pay now"')


def test_a_language_that_the_app_lacks_fails(project):
    assert "the app translated nothing" in run(project, 'Click button "Remove"', "--language", "fi", status=1).output


def test_inspect_writes_source_texts(project):
    tree = project.uit("inspect", "--language", "de", "--", *APP, status=0).stdout
    assert 'field "Name"' in tree and 'menuitem "File"' in tree and 'button "Löschen"' not in tree


def test_each_screen_has_its_size_and_its_references(project):
    steps = 'check the window looks like "shop"\ncheck the window looks like "{here}/own.png"'
    project.write("uit.toml", 'screens = ["1920x1080", "800x480@2"]\nlanguages = ["en", "de"]\n')
    assert tally(run(project, steps, "--update-snapshots", "-j", 2)) == "4 passed, 0 failed"
    assert len(list(project.folder.glob("snapshots/*/shop.png"))) == 4
    assert sorted(file.name for file in project.folder.glob("own*")) == ["own.800x480@2.png", "own.de.png", "own.de_800x480@2.png", "own.png"]
    project.write("uit.toml", "")
    run(project, steps)
    run(project, 'check the window exists\ncheck the app\'s output contains "screen: 640x400@1.5"', "--screen", "640x400@1.5")


def test_shards_of_a_sweep_merge(project):
    write_tests(project, {title: "check the window exists" for title in "ab"}, app=APP)
    for shard in "12":
        project.uit("run", "a.uit", "--screen", "800x480", "--screen", "640x400", "--shard", f"{shard}/2", "--report", shard, status=0)
    merged = project.uit("merge", "1", "2", "-o", "all", status=0)
    assert tally(merged) == "4 passed, 0 failed" and merged.stdout.count("2 of 2") == 2


@pytest.mark.parametrize("flag, value", [("--screen", "800"), ("--screen", "800x480@0"), ("--language", "German"), ("--language", "../de")])
def test_bad_flags(project, flag, value):
    assert f"{flag} takes" in run(project, "check the window exists", flag, value, status=2).stderr


def test_a_bad_setting_has_its_line(project):
    project.write("uit.toml", '\nscreens = ["small"]\n'.encode())
    assert 'uit.toml:2:11: screens has "small"' in run(project, "check the window exists", status=2).stderr


def test_order_desk_in_german_and_arabic(project):
    desk = ROOT / "examples/order-desk"
    project.write("uit.toml", f"vocabularies = ['{desk}/uitest/vocabulary']\nplugins = ['{BUILD}/lib/liborder-desk-steps.so']\n")
    result = project.uit("run", desk / "uitest", "--config", "uit.toml", "--language", "de", "--language", "ar", "-j", 2, "--", ORDER_DESK, status=0)
    assert tally(result) == "18 passed, 0 failed"


def test_a_compiled_test_runs_in_each_language():
    def compiled(languages):
        command = [BUILD / "examples/order-desk/order-desk-tests", "*The cart adds up"]
        return subprocess.run(command, env={**os.environ, "UIT_LANGUAGE": languages}, capture_output=True, text=True)

    assert compiled("de,ar").returncode == 0
    failed = compiled("de,fi")
    assert failed.returncode != 0 and "with fi:" in failed.stdout and "with de:" not in failed.stdout


def test_the_settings_reach_generated_code(project):
    project.write("uit.toml", 'languages = ["de"]\nscreens = ["800x480"]\n[app]\nadapters = ["plot.so"]\n')
    write_tests(project, {"t": "check the window exists"}, app=APP)
    project.uit("compile", "--to", "cpp", "-o", "out", "a.uit", status=0)
    lines = ['languages.emplace_back("de")', 'screens.emplace_back("800x480")', "adapters.emplace_back("]
    assert [line for line in lines if line not in project.read("out/a.cpp")] == []


@pytest.mark.parametrize("app", ["designer", "linguist"])
def test_real_apps_in_german_and_japanese(project, app):
    script = ROOT / f"examples/real-apps/{app}.uit"
    result = project.uit("run", script, "--language", "de", "--language", "ja", "--timeout", "60s", "-j", 2, status=0)
    assert tally(result) == "6 passed, 0 failed"
