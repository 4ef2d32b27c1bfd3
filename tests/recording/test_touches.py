"""Gestures are recorded as their sentences: from a mouse, and from a touch table that Qt's TUIO plugin listens to."""

import math
import socket
import struct
import time

import pytest
from recording_support import ask, configure, with_more

from probe.galleries import GALLERIES
from running.support import wait_until

QUICK = [GALLERIES["quick"], "touch"]
WIDGETS = [GALLERIES["widgets"], "touch"]


def osc(*values):
    def padded(text):
        return text.encode() + b"\0" * (4 - len(text) % 4)

    tags = "".join({str: "s", int: "i", float: "f"}[type(value)] for value in values)
    data = b"".join(padded(value) if tag == "s" else struct.pack(">" + tag, value) for tag, value in zip(tags, values))
    message = padded("/tuio/2Dcur") + padded("," + tags) + data
    return struct.pack(">i", len(message)) + message


def rests(person, seconds):
    """The length of a rest is part of the gesture. The app has had what came before it."""
    ask(person.project, "describe_ui")
    end = time.monotonic() + seconds
    wait_until(lambda: time.monotonic() > end)


class TouchTable:
    def __init__(self, project, record, app):
        self.socket = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        with socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as finder:
            finder.bind(("127.0.0.1", 0))
            self.address = finder.getsockname()
        configure(project, *app, "-plugin", f"TuioTouch:udp={self.address[1]}")
        self.person, self.frame = record("a.uit", "--no-palette"), 0
        self.window = ask(project, "describe_ui", {"target": "the main window"})

    def touches(self, *places):
        self.frame += 1
        box = self.window
        shares = [((x - box["x"]) / box["width"], (y - box["y"]) / box["height"]) for x, y in places]
        fingers = [osc("set", finger, *share, 0.0, 0.0, 0.0) for finger, share in enumerate(shares)]
        bundle = [b"#bundle\0", struct.pack(">q", 1), osc("alive", *range(len(places))), *fingers, osc("fseq", self.frame)]
        self.socket.sendto(b"".join(bundle), self.address)

    def strokes(self, target, dx, dy):
        x, y = self.person.sees(target)
        for part in range(-4, 5):
            self.touches((x + dx * part / 8, y + dy * part / 8))

    def turns(self, target, scale, degrees):
        x, y = self.person.sees(target)
        for part in range(11):
            radius, angle = 40 * scale ** (part / 10), math.radians(degrees * part / 10)
            dx, dy = radius * math.cos(angle), radius * math.sin(angle)
            self.touches((x - dx, y - dy), (x + dx, y + dy))
        self.touches()


@pytest.mark.parametrize("app, pinched, rows", [(QUICK, 'element id "photo"', 'list id "rows"'), (WIDGETS, 'element id "pad"', "the list")])
def test_fingers(project, record, app, pinched, rows):
    table = TouchTable(project, record, app)
    person, pad = table.person, table.person.sees('element id "pad"')
    for places in [pad], [], [pad], []:
        table.touches(*places)
    person.has_recorded("Double-tap")
    table.strokes(rows, 0, -160)
    rests(person, 0.2)
    table.touches()
    table.touches(pad)
    rests(person, 0.9)
    table.touches()
    table.turns(pinched, 2, 0)
    table.turns(pinched, 1, 60)
    table.strokes(rows, 0, -160)
    table.touches()
    table.touches(pad)
    table.touches()
    steps = person.finishes("\n  Tap")
    assert [step.split()[0] for step in steps] == ["Double-tap", "Swipe", "Long-press", "Pinch", "Rotate", "Flick", "Tap"]
    assert steps[1].startswith("Swipe up on") and "list" in steps[1] and steps[5].startswith("Flick up on")
    assert steps[3].endswith('" to 200 percent') and steps[4].endswith('" by 60 degrees')
    project.uit("run", "a.uit", status=0)


def test_a_mouse_holds_and_swipes(project, record):
    configure(project, *QUICK)
    person = record("a.uit", "--no-palette")
    person.xdotool("mousemove", *person.sees('button "Drawer"'), "mousedown", 1)
    rests(person, 0.9)
    person.xdotool("mouseup", 1)
    x, y = person.sees('element id "pages"')
    person.xdotool("mousemove", x + 120, y, "mousedown", 1)
    for part in range(1, 9):
        person.xdotool("mousemove", x + 120 - 30 * part, y)
    rests(person, 0.2)
    person.xdotool("mouseup", 1)
    held, swiped = person.finishes("Swipe")
    assert held.startswith('Long-press button "Drawer"') and swiped == 'Swipe left on element id "pages"'
    with_more(project, "a.uit", 'check label "Last" shows "page 2"')
    project.uit("run", "a.uit", status=0)
