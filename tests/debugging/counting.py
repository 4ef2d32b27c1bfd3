"""A project around the counting app, and a terminal to use uit in."""

import os
import subprocess

import pexpect
import pyte

from harness import BUILD, UIT

APP = BUILD / "tests/debugging/counting-app"
VOCABULARY = """\
vocabulary counting

const adder = button "Add"

act addOne "Add one"
  Click {adder}
end

act addMany "Add {times: int} more"
  let done = 0
  repeat {times} times
    Add one
    done = {done + 1}
  end
end

check countIs "The count is {count: int}"
  let text = "{count}"
  check label "Count" shows {text}
end

read count "The count" returns int
  let text = the text of label "Count"
  return {int(text)}
end
"""


def set_up(project, app=APP):
    project.write("uit.toml", f"[app]\ncommand = ['{app}']\n")
    project.write("counting.uitv", VOCABULARY)
    return project


def piped(project, lines, *arguments, env=None):
    result = subprocess.run(
        [UIT, *arguments],
        cwd=project.folder,
        env={**os.environ, **(env or {})},
        input=lines if isinstance(lines, bytes) else lines.encode(),
        capture_output=True,
        timeout=300,
    )
    return result.returncode, result.stdout.decode(errors="replace"), result.stderr.decode(errors="replace")


class Terminal:
    """uit on a pseudo-terminal, and the screen that a terminal would show."""

    def __init__(self, project, *arguments):
        self.screen = pyte.Screen(120, 200)
        self.stream = pyte.ByteStream(self.screen)
        environment = {**os.environ, "TERM": "xterm", "LC_ALL": "C"}
        self.process = pexpect.spawn(str(UIT), list(arguments), cwd=project.folder, env=environment, dimensions=(200, 120))
        self.process.delaybeforesend = None

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.process.close(force=True)

    def lines(self):
        return "\n".join(line.rstrip() for line in self.screen.display).rstrip().split("\n")

    def wait_for(self, *last_lines):
        self.wait_until(lambda: self.lines()[-len(last_lines) :] == list(last_lines))

    def wait_until(self, condition):
        while not condition():
            try:
                self.stream.feed(self.process.read_nonblocking(1 << 16, timeout=90))
            except (pexpect.TIMEOUT, pexpect.EOF):
                raise AssertionError("the screen stayed at:\n" + "\n".join(self.lines())) from None

    def type(self, keys, *last_lines):
        self.process.send(keys.encode())
        if last_lines:
            self.wait_for(*last_lines)

    def exit_status(self):
        self.stream.feed(self.process.read())
        return self.process.wait()
