"""uit fmt."""

import os

import pytest

from harness import ROOT

MESSY = """

use   shop
const   path="File">"Open"   # where  it is
# Leads to the test.
test   "Pens {qty}"@smoke

\tlet n={ qty*2+-1 }
      "Pay"  :Run [ "ls" ,"-l" ]


 if {not(n>1)}
 Open ticket #{n}
 # Still in the branch.
   else
Type "a  {length( [1,2] )}  b"

end
examples
|qty|名前|
# The widest.
|1000|"日本語"| # three
|1|"a|b"|
   end
before each
end
#The last word.\t
"""

TIDY = """\
use shop
const path = "File" > "Open"  # where  it is

# Leads to the test.
test "Pens {qty}" @smoke
  let n = {qty * 2 + -1}
  "Pay": Run ["ls", "-l"]

  if {not (n > 1)}
    Open ticket #{n}
    # Still in the branch.
  else
    Type "a  {length([1, 2])}  b"
  end
examples
  | qty  | 名前     |
  # The widest.
  | 1000 | "日本語" |  # three
  | 1    | "a|b"    |
end

before each
end

#The last word.
"""


@pytest.mark.parametrize("mark", ["", "\ufeff"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_one_style_with_every_comment_and_the_files_own_line_ends(project, mark, line_end):
    path = project.write("a.uit", (mark + MESSY.replace("\n", line_end)).encode())
    assert project.uit("fmt", status=0).stdout == "formatted a.uit\n"
    assert path.read_bytes().decode() == mark + TIDY.replace("\n", line_end)
    assert project.uit("fmt", "--check", status=0).output == ""


def test_a_block_text_moves_and_keeps_its_value(project):
    project.write("a.uit", b'test "T"\nWrite """\n one \n\n   # two\n """ to the file "f"\nend')
    project.uit("fmt", status=0)
    assert project.read("a.uit") == 'test "T"\n  Write """\n    one \n\n      # two\n    """ to the file "f"\nend\n'


def test_check_names_the_first_difference_and_writes_nothing(project):
    text = 'test "T"\n   Press "A"\nend\n'
    project.write("a.uit", text.encode())
    result = project.uit("fmt", "--check", "a.uit", status=1)
    assert "a.uit:2:3: error:" in result.stderr and "[unformatted]" in result.stderr
    assert project.read("a.uit") == text


@pytest.mark.parametrize(
    "broken, name",
    [
        (b'test "T"\n      Type "a\nend\n', "unclosed-text"),
        (b'test "T"\n      Press "A"\n', "missing-end"),
        (b'test   "T"\nend\nrubbish\n', "misplaced"),
        (b'test   "Gr\xfc\xdfe"\nend\n', "not-utf8"),
    ],
)
def test_a_broken_file_is_left_alone_and_the_others_are_formatted(project, broken, name):
    path = project.write("a.uit", broken)
    project.write("b.uitv", "vocabulary   b")
    assert f"[{name}]" in project.uit("fmt", status=1).stderr
    assert path.read_bytes() == broken
    assert project.read("b.uitv") == "vocabulary b\n"


def test_files_that_need_nothing_are_not_written(project):
    files = [
        project.write("a.uit", TIDY.encode()),
        project.write("empty.uit", b""),
        project.write("r.json", '{"version": 2, "steps": [{"action": "press", "keys": "A"}]}'),
    ]
    for path in files:
        os.utime(path, (1, 1))
    project.uit("fmt", status=0)
    assert [path.stat().st_mtime for path in files] == [1, 1, 1]


def test_a_link_and_the_permissions_stay(project):
    real = project.write("real/a.uit", "const  a=1")
    real.chmod(0o640)
    (project.folder / "link.uit").symlink_to(real)
    project.uit("fmt", "link.uit", status=0)
    assert (project.folder / "link.uit").is_symlink()
    assert (real.read_text(), real.stat().st_mode & 0o777) == ("const a = 1\n", 0o640)


def test_nothing_to_format_is_refused(project):
    assert "no script" in project.uit("fmt", status=2).stderr


def test_the_examples_and_the_standard_library_are_in_style(project):
    project.uit("fmt", "--check", ROOT / "examples", ROOT / "stdlib", status=0)


def test_files_after_two_dashes_are_the_only_ones_formatted(project):
    for name in ("-a.uit", "b.uit"):
        project.write(name, 'test "t"\nPress "F1"\nend\n')
    project.uit("fmt", "--", "-a.uit", status=0)
    assert ["  Press" in project.read(name) for name in ("-a.uit", "b.uit")] == [True, False]
