"""What a failing test says, and what it must never say."""

import re

import pytest

from harness import BUILD


def test_a_failure_shows_the_chain_of_steps(project):
    project.write("v.uitv", """
        vocabulary v
        check says "The log says {word: text}"
          check the file "log" contains {word}
        end
        act prove "Prove {word: text}"
          check the log says {word}
        end
    """)
    project.write("a.uit", """
        use v
        test "t"
          Write "no" to the file "log"
          Prove "yes" within 0 ms
        end
    """)
    output = project.uit("run", status=1).output
    assert re.findall(r"^(\S+:\d+): (?:error|note)", output, flags=re.M) == ["a.uit:4", "v.uitv:6", "v.uitv:3"]
    assert "[CHECK_FAILED]" in output


def test_after_each_runs_after_a_failure_and_can_fail_a_test(project):
    project.write("a.uit", """
        after each
          Write "ran" to the file "{here}/after.txt"
          check the file "kept" exists within 0 ms
        end
        test "passes by itself"
        end
        test "fails by itself"
          Write "" to the file "kept"
          check {1 > 2}
        end
    """)
    project.uit("run", "--name", "fails", status=1)
    assert project.read("after.txt") == "ran"
    assert "a.uit:3: error" in project.uit("run", "--name", "passes", status=1).output


def test_a_test_tagged_fails_that_passes_has_failed(project):
    project.write("a.uit", 'test "t" @fails\nend\ntest "s" @skip\nend\n')
    output = project.uit("run", status=1).stdout
    assert "@fails, but it passed" in output
    assert output.endswith("0 passed, 1 failed, 1 skipped\n")


def test_an_endless_loop_ends_with_the_test(project):
    project.write("uit.toml", 'test_timeout = "50 ms"\n')
    project.write("a.uit", 'test "t"\n  while {true}\n  end\nend\n')
    assert "time limit of 50 ms" in project.uit("run", status=1).output


@pytest.mark.linux
def test_a_check_waits_with_its_whole_body(project):
    project.write("a.uit", """
        check pair "Both files are there"
          check the file "a" exists
          check the file "b" exists
        end
        test "t"
          Run ["sh", "-c", "mkfifo go; (cat go; touch b a) >/dev/null 2>&1 &"]
          if both files are there
            check {false}
          end
          Run ["sh", "-c", "echo > go"]
          check both files are there
        end
    """)
    project.uit("run", status=0)


def test_a_secret_is_never_shown_or_stored(project):
    secret = 'hunter"2\\x'
    project.write("v.uitv", """
        vocabulary v
        act signIn "Sign in with {password: secret}"
          Choose "File" > "New order" from the menu
          Type {password} into field "Customer"
        end
    """)
    project.write("a.uit", """
        use v
        test "t"
          Sign in with {secret("PASSWORD")}
          Write "key={secret("PASSWORD")}" to the file "log"
          check field "Customer" shows "other" within 0 ms
        end
    """)
    env = {"PASSWORD": secret, "UIT_TRACE": "1"}
    app = ("--", BUILD / "bin/order-desk")
    output = project.uit("run", "a.uit", "--report", "report", "--junit", "junit.xml", *app, env=env, status=1).output
    assert "a.uit:5: error" in output
    for kind in ("json", "cpp"):
        output += project.uit("compile", "--to", kind, "-o", ".", "a.uit", env=env, status=0).output
    assert 'secret(\\"PASSWORD\\")' in project.read("t.json")
    output += project.uit("run", "t.json", *app, env=env, status=1).output
    assert "hunter" not in output
    assert [path for path in project.folder.rglob("*") if path.is_file() and b"hunter" in path.read_bytes()] == []
    assert "PASSWORD is not set" in project.uit("run", "a.uit", *app, status=1).output
