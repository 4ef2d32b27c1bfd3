"""Renames of what is not a button or a field: each has a rule of its own, which starts as a note."""

import json
import shutil

import pytest
from linting import findings, script_of

from harness import ROOT

SOURCE = """
form->addRow("Fee:", new QLabel);
form->addRow(new QGroupBox("Loans"));
table->setAccessibleName("Books");
table->setHorizontalHeaderLabels({"Title", "Author", "Year"});
button->setObjectName("lendButton");
UIT_BREAKPOINT("seat checked");
"""
LINES = [
    'Hold thread "desk" at "seat checked"',
    'Click button id "lendButton" in section "Loans"',
    'check cell "Author" in row where "Title" is "Emma" in table "Books" shows "Austen"',
    'let _years = the values of column "Year" in the table',
    'check label "Fee" shows "2.00"',
    'check label "Emma is lent" exists',
    'check label starting "Due on" contains "May"',
]


@pytest.fixture
def library(project):
    project.write("uit.toml", 'sources = ["src"]')
    project.write("src/main.cpp", SOURCE)
    project.write("a.uit", script_of(*LINES))
    return project


def rename(project, name):
    project.write("src/main.cpp", SOURCE.replace(f'"{name}', '"Renamed'))


@pytest.mark.parametrize(
    "name, rule",
    [
        ("Fee", "unknown-caption"),
        ("Loans", "unknown-container"),
        ("Books", "unknown-container"),
        ("Title", "unknown-column"),
        ("Author", "unknown-column"),
        ("Year", "unknown-column"),
        ("lendButton", "unknown-id"),
        ("seat checked", "unknown-breakpoint"),
    ],
)
def test_a_rename_is_a_note_on_its_name(library, name, rule):
    assert findings(library) == []
    rename(library, name)
    assert [(found, text) for found, _, text in findings(library)] == [(rule, f'"{name}"')]
    library.uit("lint", status=0)


def test_the_names_are_followed_through_steps(library):
    library.write(
        "a.uit",
        """
        check costs "{caption: text} costs {amount: text}"
          check label {caption} shows {amount}
        end
        check blank "{place: target} is blank"
          check {place} shows ""
        end
        act pick "Pick {value: text} by {column: text} with {name: text}"
          Click row where {column} is {value}
          Click element id {name}
        end
        test "t"
          check "Charge" costs "Data"
          check label "Tip" is blank
          Pick "Data" by "Writer" with "returnButton"
        end
        """,
    )
    assert [text for _, _, text in findings(library)] == ['"Charge"', '"Tip"', '"Writer"', '"returnButton"']


def test_a_recording_has_them_too(library):
    step = {"action": "hover", "target": {"role": "table", "id": "shelf", "row": {"Writer": "Austen"}, "column": "Title"}}
    library.write("a.json", json.dumps({"version": 2, "steps": [{**step, "checks": [{"target": {"role": "table"}}]}]}))
    assert sorted(rule for rule, _, _ in findings(library, "a.json")) == ["unknown-column", "unknown-id"]


@pytest.mark.parametrize(
    "file, content, name",
    [
        ("a.ui", '<ui><widget class="QPushButton" name="payButton"/></ui>', "payButton"),
        ("a.ui", '<ui><action name="payAction"/></ui>', "payAction"),
        ("a.qml", "Button { id : payButton // id: gone\n }", "payButton"),
        ("a.cpp", 'setObjectName("key" + QString::number(n));', "key7"),
        ("a.py", 'setObjectName("row_" + name)', "row_emma"),
        ("a.py", 'setObjectName(f"shelf{name}Row")', "shelfTopRow"),
        ("a.cpp", '"Other"', "qt_spinbox_lineedit"),
    ],
)
def test_an_id_is_found_wherever_an_app_gives_one(library, file, content, name):
    library.write(f"src/{file}", content)
    library.write("a.uit", script_of(f'Click element id "{name}"', 'Click element id "gone"'))
    assert [text for _, _, text in findings(library)] == ['"gone"']


def test_names_in_the_cpp_of_a_code_step(library):
    library.write("shop.uitv", 'vocabulary shop\nact push "Push {name: text}"  # lint: allow unused-in-project\n  Click button {name}\nend\n')
    library.write(
        "steps/lend.cpp",
        """
        #include "shop.steps.h"
        void lend(uit::Client& ui) {
          uit_ui::click(ui, {.target = uit::button("Gone 1").in(uit::section("Loans"))});
          uit_ui::click(ui, {.target = uit::row().where("Gone 2", "Data").in(uit::tab().starting("Gone 3"))});
          uit_ui::chooseFromMenu(ui, {.path = {"Books", "Gone 4"}});
          uit_ui::shows(ui, {.target = uit::label("Gone 5"), .text = "Data"});
          push(ui, {.name = "Gone 6"});
          uit_ui::exists(ui, {.target = uit::label("Data")});
          uit_ui::typeInto(ui, {.text = "Data", .target = uit::field("Data " + name).id("lendButton")});
          uit_ui::answer(ui, {.button = "Trust"});  // lint: allow unknown-label-in-code
          sheet.table("Data");
        }
        """,
    )
    assert [(rule, text) for rule, _, text in findings(library)] == [("unknown-label-in-code", f'"Gone {n}"') for n in range(1, 7)]
    assert findings(library, "a.uit") == []


def test_with_unknown_label_off_the_source_need_not_be_there(library):
    shutil.rmtree(library.folder / "src")
    library.write("uit.toml", 'sources = ["src"]\n[lint]\nunknown-label = "off"\n')
    assert findings(library) == []


def test_a_renamed_caption_of_order_desk(project):
    shutil.copytree(ROOT / "examples/order-desk", project.folder, dirs_exist_ok=True)
    project.write("src/order_widgets.cpp", project.read("src/order_widgets.cpp").replace('"Total:"', '"Sum:"').encode())
    project.write("src/main_window.h", project.read("src/main_window.h").replace('"Total"', '"Sum"').encode())
    assert {(rule, text) for rule, _, text in findings(project)} == {("unknown-caption", '"Total"')}


def test_a_new_project_makes_warnings_of_them(project):
    project.uit("init", status=0)
    project.write("uit.toml", project.read("uit.toml").replace("# sources", "sources"))
    project.write("uitest/a.uit", script_of(*LINES))
    rename(project, "lendButton")
    assert 'warning: no id in the app\'s source is "lendButton"' in project.uit("lint", status=1).stderr
