"""Controls that Debian's Qt does not have yet. scripts/test-newest-qt runs these."""

import pytest

from galleries import GALLERIES
from harness import APPS_BUILD, BUILD

pytestmark = pytest.mark.skipif(APPS_BUILD == BUILD, reason="needs the newest Qt")


def play(project, controls, lines):
    project.write("a.qml", "import QtQuick\nimport QtQuick.Controls\n"
                  f"ApplicationWindow {{ visible: true; width: 400; height: 300; Column {{ {controls} }} }}")
    project.write("a.uit", f'test "It"\n{lines}\nend\n')
    project.uit("run", "a.uit", "--", GALLERIES["quick"], project.folder / "a.qml", status=0)


@pytest.mark.parametrize("editable", ["true", "false"])
def test_a_double_spin_box_is_a_spinbox(project, editable):
    play(project, f'Label {{ id: last }} DoubleSpinBox {{ editable: {editable}; onValueModified: last.text = value }}', """
        Set the spinbox to 2.25
        check the spinbox shows "2.25"
        check label id "last" shows "2.25"
        """)


def test_a_combo_whose_popup_is_a_window_stays_open(project):
    play(project, 'ComboBox { model: ["Tea", "Milk", "Juice"]; popup.popupType: Popup.Window }', """
        Click the combo
        check the combo is expanded
        Press "Down"
        Press "Return"
        check the combo shows "Milk"
        Select "Juice" in the combo
        check the combo shows "Juice"
        check the combo is focused
        """)
