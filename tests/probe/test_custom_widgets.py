"""What a widget tells screen readers makes it a list, a table or a tree, and an adapter can tell it for the app."""

import re

from endings import assert_endings
from galleries import GALLERIES
from harness import BUILD, ROOT

PLOT = ROOT / "examples/plot"
SAID = 'check label id "said" shows '
QUICK = """
import QtQuick
Window {
    visible: true; width: 300; height: 300
    Column {
        Column {
            Accessible.role: Accessible.Table; Accessible.name: "Prices"
            Repeater {
                model: [["Product", "Price"], ["Pen", "1.44"], ["Paper", "4.90"]]
                Row {
                    id: line
                    readonly property int number: index
                    Accessible.role: Accessible.Row
                    Repeater {
                        model: modelData
                        Item {
                            width: 80; height: 20
                            Accessible.role: line.number ? Accessible.Cell : Accessible.ColumnHeader
                            Accessible.name: modelData
                            TapHandler { onTapped: said.text = modelData }
                        }
                    }
                }
            }
        }
        Text { id: said; text: "-" }
    }
}
"""


def test_widgets(project):
    far = 'row where "Entry" is "E4000" in table "Ledger"'
    steps = [
        *('check table "Ledger" has 5000 rows', f'check cell "Amount" in {far} shows "12000"'),
        *(f'Click cell "Amount" in {far}', SAID + '"4000, 1"'),
        *('check tree "Outline" has 1 row', 'Click item "Fruit" > "Pear" in tree "Outline"', SAID + '"line 2"'),
        *('check item "Fruit" is expanded', 'Collapse item "Fruit"', 'check tree "Outline" has 1 row'),
        # It is still what it was before it had a role.
        'check element "Pear" in clickable "Outline" exists',
        'check row where "Entry" is "E5000" exists within 0 ms',
    ]
    assert_endings(project, [BUILD / "tests/probe/accessible-app"], [("", steps, "NOT_FOUND")])


def test_quick(project):
    steps = ['Click cell "Price" in row where "Product" is "Paper" in table "Prices"', SAID + '"4.90"', "check the table has 2 rows"]
    steps += ['Click header "Product"', SAID + '"Product"']
    assert_endings(project, [GALLERIES["quick"]], [(str(project.write("page.qml", QUICK)), steps, None)])


def plot_project(project, adapters):
    project.write("uit.toml", f"[app]\ncommand = ['{BUILD}/bin/plot']\nadapters = {[str(file) for file in adapters]}\n")
    return project.write("rainfall.uit", (PLOT / "uitest/rainfall.uit").read_bytes())


def test_the_plot_needs_its_adapter(project):
    plot_project(project, [BUILD / "lib/libplot-adapter.so"])
    project.uit("run", status=0)
    assert 'row where "Name" is "June"' in project.uit("inspect", status=0).stdout
    plot_project(project, [])
    assert "NOT_FOUND" in project.uit("run", "--timeout", "3s", status=1).output


def test_a_file_that_is_no_adapter(project):
    plot_project(project, [project.write("adapter.so", "text")])
    assert f"cannot load the adapter {project.folder}/adapter.so" in project.uit("run", status=1).output


def test_the_manual_shows_the_example():
    page = (ROOT / "docs/custom-widgets.md").read_text(encoding="utf-8")
    files = "".join(path.read_text(encoding="utf-8") for path in PLOT.rglob("*") if path.is_file())
    blocks = re.findall(r"^```(?:cpp|uit|toml|json)\n(.*?)^```", page, flags=re.M | re.S)
    assert len(blocks) == 4 and [block for block in blocks if block not in files] == []
