"""What the tests of uit lint share."""

import json


def findings(project, *arguments):
    """Each as (rule, line, the text that it underlines)."""
    result = project.uit("lint", "--format", "json", *arguments)
    assert result.returncode in (0, 1), result.output
    found = []
    for each in json.loads(result.stdout):
        line = (project.folder / each["file"]).read_text(encoding="utf-8-sig").splitlines()[each["line"] - 1]
        found.append((each["name"], each["line"], line[each["column"] - 1 : each["endColumn"] - 1]))
    return found


def script_of(*lines):
    """A test that has a check of its own. The lines start at line 2."""
    return "\n".join(['test "T"', *lines, "check the window exists", "end", ""]).encode()
