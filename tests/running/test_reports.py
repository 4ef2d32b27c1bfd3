"""JUnit, JSON and HTML reports, the last in a real browser."""

import json
import os
import re
import resource
import shutil
import subprocess
from urllib.parse import unquote
from xml.etree import ElementTree

import pytest

from harness import UIT
from running.support import quoted, results, tally, write_tests

AWKWARD = "</script><img src=x onerror=\"document.title='run'\"> & ]]> \\ 日本語 😀"
SECRET = 'hunter<2>"\\'


@pytest.fixture(scope="module")
def reported(module_project):
    project = module_project
    project.write(
        "desk.uitv",
        """
        vocabulary desk
        act say "Say {word: text}"
          Type {word} into field "Word"
          Click button "Print"
        end
        check savedIs "The count is {count: text}"
          check label "Saved" shows {count}
        end
        """,
    )
    script = write_tests(
        project,
        {
            ("fine", "@smoke"): 'Say "hello"',
            AWKWARD: f'Say {quoted(AWKWARD)}\ncheck the count is "9" within 100 ms',
            "secret": 'Type {secret("WORD")} into field "Word"\nClick button "Print"\n'
            'check field "Word" shows "x" within 100 ms',
            "binary": 'Run ["sh", "-c", `printf "\\033[31m \\377 \\357\\277\\277 \\001"; exit 1`]',
            ("later", "@skip"): 'Say "x"',
        },
    )
    script.write_text("use desk\n" + script.read_text())
    flags = "--report", "first place", "--junit", "out/junit.xml"
    project.result = project.uit("run", "a.uit", *flags, env={"WORD": SECRET})
    assert tally(project.result) == "1 passed, 3 failed, 1 skipped"
    (project.folder / "first place").rename(project.folder / "report")
    return project


def test_junit(reported):
    root = ElementTree.parse(reported.folder / "out/junit.xml").getroot()
    [suite] = root
    for element in root, suite:
        assert [element.get(name) for name in ("tests", "failures", "skipped")] == ["5", "3", "1"]
    assert [(case.get("name"), [child.tag for child in case][:1]) for case in suite] == [
        ("fine", []),
        (AWKWARD, ["failure"]),
        ("secret", ["failure"]),
        ("binary", ["failure"]),
        ("later", ["skipped"]),
    ]
    failure = suite[1].find("failure")
    assert failure.get("type") == "CHECK_FAILED"
    assert failure.text.startswith("a.uit:8: error:")
    assert "␛[31m" in suite[3].find("failure").text


def test_json(reported):
    report = results(reported)
    assert (report["format"], report["version"]) == ("uit-results", 1)
    assert report["summary"] == {"passed": 1, "failed": 3, "skipped": 1, "flaky": 0}
    fine, awkward, *_ = report["tests"]
    assert (fine["file"], fine["line"], fine["tags"]) == ("a.uit", 3, ["smoke"])
    [say] = fine["steps"]
    assert [step["line"] for step in say["steps"]] == [3, 4]
    assert 0 < say["steps"][0]["seconds"] <= say["seconds"] <= fine["seconds"]
    assert awkward["title"] == AWKWARD
    [failure] = awkward["failures"]
    assert [(link["file"], link["line"]) for link in failure["trace"]] == [("a.uit", 8), ("desk.uitv", 7)]
    assert AWKWARD in reported.read("report/" + failure["output"])


def test_no_secret_and_no_escape_code_gets_out(reported):
    files = [file for file in reported.folder.rglob("*") if file.is_file()]
    assert [file for file in files if b"hunter" in file.read_bytes()] == []
    assert "hunter" not in reported.result.output
    assert "the word is •••••" in reported.read("report/index.html")
    assert "\033" not in reported.result.output


# Runs in the page, after the page's own script.
VISITOR = """<script>
addEventListener("load", async () => {
  const shown = () => [...document.querySelectorAll(".test")].filter((test) => test.offsetParent)
      .map((test) => test.querySelector(".text").firstChild.textContent.trim());
  const searched = (words) => {
    search.value = words;
    search.dispatchEvent(new Event("input", { bubbles: true }));
    return shown();
  };
  const seen = { all: shown(), byTag: searched("@SMOKE"), byStep: searched("say hello"),
      byError: searched("app_error") };
  searched("");
  document.querySelector("[value=skipped]").click();
  seen.skipped = shown();
  document.querySelector("[value=passed]").click();
  const passed = document.querySelector("[data-status=passed]");
  passed.querySelector("summary").click();
  const raw = passed.querySelector(".steps .steps .text");
  seen.rawWhileFolded = raw.checkVisibility();
  passed.querySelector(".steps summary").click();
  seen.raw = raw.checkVisibility() && raw.textContent;
  seen.pictures = await Promise.all([...document.images].map((image) => {
    image.loading = "eager";
    return new Promise((done) =>
        Object.assign(new Image(), { onload: () => done(true), onerror: () => done(false), src: image.src }));
  }));
  seen.title = document.title;
  document.body.textContent = "SEEN" + encodeURIComponent(JSON.stringify(seen)) + " ";
});
</script>"""


def test_the_page_in_chromium(reported, tmp_path):
    shutil.copytree(reported.folder / "report", tmp_path / "a #1 copy")
    page = tmp_path / "a #1 copy" / "index.html"
    assert not re.search(r'(src|href)="(\w+:|/)', page.read_text())
    page.write_text(page.read_text().replace("</body>", VISITOR + "</body>"))
    flags = "headless disable-gpu disable-quic no-first-run disable-background-networking disable-component-update"
    flags += " disable-sync dump-dom virtual-time-budget=10000 no-sandbox"
    command = ["chromium", *("--" + flag for flag in flags.split()), f"--user-data-dir={tmp_path}/profile"]
    dom = subprocess.run([*command, page.as_uri()], capture_output=True, text=True, check=True, timeout=200).stdout
    assert json.loads(unquote(re.search(r"<body>SEEN(\S+)", dom)[1])) == {
        "all": [AWKWARD, "secret", "binary", "fine", "later"],
        "byTag": ["fine"],
        "byStep": ["fine"],
        "byError": ["binary"],
        "skipped": ["later"],
        "rawWhileFolded": False,
        "raw": 'Type {word} into field "Word"',
        "pictures": [True] * 4,
        "title": "uit: 1 passed, 3 failed, 1 skipped",
    }


def test_a_second_report_replaces_the_first_and_nothing_else(project):
    write_tests(project, {"t": 'check label "Never" exists within 0 ms'})
    project.write("report/mine.txt", "mine")
    project.uit("run", "a.uit", "--report", "report", status=1)
    write_tests(project, {"t": 'Click button "Save"'})
    project.uit("run", "a.uit", "--report", "report", status=0)
    assert sorted(os.listdir(project.folder / "report")) == ["index.html", "mine.txt", "results.json"]


@pytest.mark.parametrize(
    "flag, path, cause",
    [
        ("--report", "a.uit/report", "Not a directory"),
        ("--junit", "/dev/full", "No space left"),
        ("--junit", ".", "directory"),
    ],
)
def test_a_report_that_cannot_be_written(project, flag, path, cause):
    write_tests(project, {"good": 'Click button "Save"', "bad": 'check label "Never" exists within 0 ms'})
    result = project.uit("run", "a.uit", flag, path, status=2)
    assert re.search(f"cannot write {re.escape(path)}.*{cause}", result.stderr)
    assert "a.uit:6: error:" in result.stdout
    assert tally(result) == "1 passed, 1 failed"


def test_a_disk_that_fills_during_the_run_leaves_no_report(project):
    write_tests(project, {f"t{n}": 'Write "" to the file "x"' for n in range(40)})
    project.uit("run", "a.uit", "--report", "report", status=0)
    result = subprocess.run(
        [UIT, "run", "a.uit", "--report", "report"],
        cwd=project.folder,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096)),
        capture_output=True,
        text=True,
    )
    assert (result.returncode, tally(result)) == (2, "40 passed, 0 failed")
    assert "File too large" in result.stderr
    assert os.listdir(project.folder / "report") == []


def test_a_closed_standard_output_still_leaves_a_report(project):
    write_tests(project, {f"t{n}": 'Write "" to the file "x"' for n in range(3)})
    reading, writing = os.pipe()
    os.close(reading)
    command = [UIT, "run", "a.uit", "--report", "report"]
    assert subprocess.run(command, cwd=project.folder, stdout=writing).returncode == 2
    os.close(writing)
    assert [test["status"] for test in results(project)["tests"]] == ["passed", "skipped", "skipped"]


@pytest.mark.parametrize("length", [130, 2500])
def test_a_secret_that_is_cut_short_stays_hidden(project, length):
    write_tests(project, {"t": 'Type {secret("WORD")} into field "Word" directly\ncheck field "Word" shows "x" within 0 ms'})
    result = project.uit("run", "a.uit", "--report", "report", env={"WORD": "hunter".ljust(length, "7")}, status=1)
    assert "hunter" not in result.output + project.read("report/index.html")


def test_junit_on_standard_output_joins_the_runs_own_lines(project):
    write_tests(project, {"t": "check {true}"})
    with open(project.folder / "log", "w") as log:
        subprocess.run([UIT, "run", "a.uit", "--junit", "/dev/stdout"], cwd=project.folder, stdout=log, check=True)
    assert "<testcase " in project.read("log") and "1 passed, 0 failed" in project.read("log")
