"""What the end-to-end tests share: where things are, and a scratch project to run uit in."""

import os
import re
import subprocess
import textwrap
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = Path(os.environ.get("UIT_BUILD", ROOT / "build"))
# The test apps may have been built on another Qt.
APPS_BUILD = Path(os.environ.get("UIT_APPS_BUILD", BUILD))
UIT = BUILD / "bin" / "uit"
# Also under Wine, where UIT is a script that starts this.
FOR_WINDOWS = UIT.with_suffix(".exe").exists()
ORDER_DESK_CONFIG = BUILD / "order-desk.toml" if FOR_WINDOWS else ROOT / "examples" / "order-desk" / "uit.toml"


def run(*command, status=0, **options):
    """Runs any program, asserts its exit status, and gives all that it has printed."""
    result = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, **options)
    assert result.returncode == status, result.stdout
    return result.stdout


def blocks(page, language):
    """The blocks of code in that language on a page of the manual."""
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text(encoding="utf-8"), flags=re.M | re.S)


class Project:
    def __init__(self, folder):
        self.folder = Path(folder)

    def write(self, name, content):
        """Writes bytes as they are, and text without its indentation and first line break."""
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, str):
            content = textwrap.dedent(content).removeprefix("\n").encode()
        path.write_bytes(content)
        return path

    def read(self, name):
        return (self.folder / name).read_text(encoding="utf-8")

    def uit(self, *arguments, env=None, status=None, timeout=300):
        """Runs uit in the project's folder. With `status`, asserts the exit status and shows the output if wrong."""
        result = subprocess.run(
            [UIT, *map(str, arguments)],
            cwd=self.folder,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            timeout=timeout,
        )
        result.output = result.stdout + result.stderr
        assert status is None or result.returncode == status, result.output
        return result
