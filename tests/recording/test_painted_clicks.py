"""A click on what a widget paints is recorded by its words, not by a point."""

import sys

from recording_support import configure

from harness import ROOT


def test_a_name_in_a_painted_bar(project, record):
    configure(project, sys.executable, ROOT / "tests/probe/painted_app.py", "bar")
    person = record("a.uit", "--no-palette")
    person.clicks('text "Review"')
    assert person.finishes("Review") == ['Click text "Review all" in clickable id "bar"']
    project.uit("run", "a.uit", status=0)
