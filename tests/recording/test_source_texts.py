"""A recording that is made in German is written in the source language."""

import sys

from recording_support import configure

from harness import ROOT


def test_the_recorder_writes_source_texts(project, record):
    configure(project, sys.executable, ROOT / "tests/running/languages_app.py")
    person = record("shop.uit", "--no-palette", "--language", "de")
    person.clicks('field "Bezeichnung"')
    person.types("Datei")
    person.clicks('menuitem "Datei"')
    person.clicks('menuitem "Öffnen"')
    steps = person.finishes("Open")
    assert steps[0] == 'Type "Datei" into field "Name"' and steps[1].startswith('Choose "File" > "Open')
    project.uit("run", "shop.uit", status=0)
