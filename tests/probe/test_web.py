"""The usual roles and sentences work in a web page, and what cannot be read is never taken to be absent."""

import os
import shutil
import sys

import pytest

from endings import assert_endings
from galleries import HERE
from harness import BUILD

APP = [sys.executable, HERE / "web_app.py"]
# Chromium does not start as root with its sandbox, and these pages are the test's own.
UNSANDBOXED = {"QTWEBENGINE_DISABLE_SANDBOX": "1"}
PATIENT = "--timeout", "60s"
SAID = 'check label id "said" shows '
FORM = [
    'check the window contains "Your payment failed. Get help"',
    'check the window does not contain "Thank you"',
    *('Enter "Ada" into field "Name" in section "Account"', SAID + '"Ada"'),
    *('Tick checkbox "Gift"', 'check checkbox "Gift" is checked'),
    *('Click button "Far down"', SAID + '"far"'),
]
ALL_ROLES = [
    'check label "Thank you" is hidden',
    'check button "Pay" is disabled',
    *('Type "x" into field "Address"', 'Type "hunter2" into password "Secret"', 'check field "Address" shows "x"'),
    'check password "Secret" has the value "hunter2"',
    *('Clear spinbox "Age"', 'check not spinbox "Age" has the value "0"', 'Set spinbox "Age" to 0', 'check spinbox "Age" shows "0"'),
    *('Set spinbox "Age" to 36', 'check spinbox "Age" shows "36"'),
    *('Select "Large" in combo "Size"', SAID + '"Large"', 'check combo "Size" shows "Large"'),
    *('Click link "Get help"', SAID + '"help"'),
    *('Double-click text "second"', SAID + '"second"'),
    'check cell "Price" in row where "Product" is "Paper" in table "Cart" shows "4.90"',
    *('Click button "Remove" in row where "Product" is "Pen"', 'check table "Cart" has 1 row within 0 ms'),
    *('Click item "Apple" in list "Fruit"', SAID + '"apple"'),
    *('Click button "In the shadow"', SAID + '"shadow"', 'Click button "In the frame"', SAID + '"frame"'),
    *('Click button "Ask"', 'check the dialog contains "Sure?"', 'Answer "Yes"', SAID + '"yes"'),
]


def test_pages(project):
    cases = [
        ("widgets", [*FORM, *ALL_ROLES, 'Click button "Covered" within 1 s'], "is covered"),
        ("quick", [*FORM, 'check the window does not contain "payment failed" within 300 ms'], "CHECK_FAILED"),
        ("frame", ['check label "Outside" exists', 'check the window does not contain "failed" within 1 s'], "CAPABILITY_GAP"),
    ]
    assert_endings(project, APP, cases, *PATIENT, env=UNSANDBOXED)


def test_without_the_module(project):
    shutil.copytree(BUILD / "lib/uit", project.folder / "probe", ignore=shutil.ignore_patterns("*_web.so"))
    steps = ['Type "x" into field "Address"', 'check label "Thank you" does not exist within 300 ms']
    environment = {**UNSANDBOXED, "UIT_PROBE_DIR": str(project.folder / "probe")}
    assert_endings(project, APP, [("widgets", steps, "built without Qt WebEngine")], *PATIENT, env=environment)


@pytest.mark.skipif(os.geteuid() != 0, reason="Chromium refuses only root")
def test_doctor_names_the_sandbox(project):
    said = project.uit("doctor", *PATIENT, "--", *APP, "widgets", status=1).output
    assert "refuses to run as root" in said and "QTWEBENGINE_DISABLE_SANDBOX" in said
