"""An X server, a person at it, and a project for Order Desk."""

import json
import os
import signal
import subprocess

from harness import ROOT, UIT
from running.support import ORDER_DESK, wait_until

PAPER = "A4 paper, 500 sheets"


def configure(project, *command):
    vocabularies = [] if command else [str(ROOT / "examples/order-desk/uitest/vocabulary")]
    command = [str(word) for word in command or [ORDER_DESK]]
    project.write("uit.toml", f"vocabularies = {json.dumps(vocabularies)}\n[app]\ncommand = {json.dumps(command, ensure_ascii=False)}\n")


def ask(project, operation, arguments=None):
    return json.loads(project.uit("agent", operation, json.dumps(arguments or {})).stdout)


def do(step, **params):
    return {"action": "do", "step": step, "params": params}


def steps_of(text):
    return [line.strip() for line in text.splitlines() if line.startswith("  ")]


def with_more(project, file, *lines):
    text = project.read(file)
    project.write(file, text[: text.rindex("end")] + "".join(f"  {line}\n" for line in lines) + "end\n")


class Person:
    """Uses the app under `uit record` with real X input. The agent interface only says where things are."""

    def __init__(self, project, display, output, *flags):
        self.project, self.output = project, output
        self.env = {**os.environ, "DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_QUICK_BACKEND": "software"}
        self.process = subprocess.Popen(
            [UIT, "record", "-o", output, *flags], cwd=project.folder, env=self.env, stderr=subprocess.PIPE, text=True
        )
        said = ""
        while "Recording to" not in said:
            line = self.process.stderr.readline()
            assert line, said
            said += line

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.env, check=True)

    def windows(self):
        command = ["xdotool", "search", "--onlyvisible", "--name", ""]
        # It fails if a window goes away while it looks.
        return wait_until(lambda: len(subprocess.run(command, env=self.env, capture_output=True).stdout.split()))

    def sees(self, target):
        def place():
            answer = ask(self.project, "describe_ui", {"target": target})
            return answer.get("width") and answer

        # Twice the same, as it may be sliding in.
        box = wait_until(lambda: (first := place()) == place() and first)
        return box["x"] + box["width"] // 2, box["y"] + box["height"] // 2

    def clicks(self, target, button=1, times=1):
        # A hand arrives before it presses. In Pentobi a first click that comes with the move opens no menu.
        self.xdotool("mousemove", *self.sees(target))
        self.xdotool("mousemove", *self.sees(target), "click", "--repeat", times, "--delay", 1, button)

    def drags(self, start, goal):
        self.xdotool("mousemove", *start, "mousedown", 1)
        for part in range(1, 9):
            self.xdotool("mousemove", *(one + (other - one) * part // 8 for one, other in zip(start, goal)))
            ask(self.project, "describe_ui")
        self.xdotool("mouseup", 1)

    def types(self, text):
        self.xdotool("type", "--delay", 1, text)

    def presses(self, *keys):
        self.xdotool("key", "--delay", 1, *keys)

    def has_recorded(self, words):
        wait_until(lambda: (self.project.folder / self.output).exists() and words in self.project.read(self.output))

    def finishes(self, last):
        self.has_recorded(last)
        self.process.send_signal(signal.SIGINT)
        assert self.process.wait(60) == 0, self.process.stderr.read()
        return steps_of(self.project.read(self.output))
