"""Input just under each limit works, and input over it is refused by name, in 1 GiB."""

import resource
import subprocess

import pytest

from harness import UIT

MIB = 1 << 20


def script(body):
    return f'test "t"\n{body}\nend\n'


def step(sentence, body=""):
    return f'act a "{sentence}"\n{body}\nend\n'


def doubled(size):
    return 'const c0 = "x"\n' + "".join(f"const c{n + 1} = {{c{n} + c{n}}}\n" for n in range(24)) + f'const big = "{{c24}}{"x" * size}"\n'


def chain(length):
    return "".join(f'act s{n} "Step {n}"\n  Step {n + 1}\nend\n' for n in range(length)) + step(f"Step {length}", 'Press "A"')


CASES = {
    "file": ("32 MiB", lambda over: ("#" * 1023 + "\n") * (32 * 1024) + "\n" * over),
    "line": ("64 KiB", lambda over: script('Type "' + "x" * (65536 - 7 + over) + '"')),
    "blocks": ("64", lambda over: script('group "g"\n' * (64 + over) + "end\n" * (64 + over))),
    "brackets": ("64", lambda over: script("let a = " + "[" * (64 + over) + "]" * (64 + over))),
    "parentheses": ("64", lambda over: script("let a = {" + "(" * (63 + over * 9000) + "1" + ")" * (63 + over * 9000) + "}")),
    "words": ("64", lambda over: step("word " * (64 + over))),
    "optional parts": ("8", lambda over: step("Go" + "".join(f" [w{n}]" for n in range(8 + over)))),
    "value": ("16 MiB", doubled),
    "pattern": ("256", lambda over: step("Go", "match\n" + 'Press "A"\n' * (256 + over) + "end")),
    "calls": ("500", lambda over: chain(499 + over * 5000)),
    "operations": ("256", lambda over: script("let a = 1\nlet b = {a" + "+a" * (255 + over * 9000) + "}")),
}


def run(folder, *arguments):
    def limit_memory():
        resource.setrlimit(resource.RLIMIT_DATA, (1024 * MIB, 1024 * MIB))

    return subprocess.run([UIT, *arguments], cwd=folder, capture_output=True, text=True, preexec_fn=limit_memory, timeout=120)


@pytest.mark.parametrize("case", CASES)
def test_a_limit_of_the_checker(project, case):
    value, text = CASES[case]
    project.write("a.uit", text(0).encode())
    under = run(project.folder, "check", "a.uit")
    assert under.returncode == 0, under.stderr
    project.write("a.uit", text(1).encode())
    over = run(project.folder, "check", "a.uit")
    assert over.returncode == 1
    assert over.stderr.count("error:") == 1 and f"limit of {value}" in over.stderr


def test_the_steps_of_a_recording(project):
    project.write("a.uit", script('repeat 1000 times\nrepeat 100 times\nPress "A"\nend\nend'))
    assert run(project.folder, "compile", "--to", "json", "-o", ".", "a.uit").returncode == 0
    assert run(project.folder, "check", "t.json").returncode == 0
    project.write("t.json", project.read("t.json").replace('"steps": [', '"steps": [{"action": "close"},').encode())
    assert "limit of 100,000" in run(project.folder, "check", "t.json").stderr
    project.write("a.uit", script('Press "A"\nrepeat 100000 times\nPress "A"\nend'))
    assert "limit of 100,000" in run(project.folder, "compile", "--to", "json", "-o", ".", "a.uit").stderr


def test_json_that_nests_too_deep(project):
    project.write("a.json", b"[" * MIB)
    assert "limit of 64" in run(project.folder, "check", "a.json").stderr


def test_only_the_first_hundred_errors_get_suggestions(project):
    project.write("a.uit", script('Pres "A"\n' * 150))
    errors = run(project.folder, "check", "a.uit").stderr
    assert (errors.count("error:"), errors.count("fix:")) == (150, 100)


def test_the_lines_that_examples_repeat(project):
    project.write("a.uit", 'test "{n}"\n' + 'Press "A"\n' * 2000 + "examples\n| n |\n" + "".join(f"| {n} |\n" for n in range(1001)) + "end\n")
    errors = run(project.folder, "check", "a.uit").stderr
    assert errors.count("error:") == 1 and "limit of 2,000,000" in errors


def test_a_number_after_an_invisible_letter_is_a_word(project):
    project.write("a.uit", script('Wait \u3164-5 s\nClick button "a" number \u3164-5'))
    result = run(project.folder, "check", "a.uit")
    assert (result.returncode, result.stderr.count("error:")) == (1, 2)
