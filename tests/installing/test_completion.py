"""--version, and the completion scripts in their own shells."""

import re
import subprocess

import pytest

from harness import BUILD

SHARE = BUILD / "share"


def bash(line):
    script = 'source "$0"; COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _uit; printf "%s\\n" "${COMPREPLY[@]}"'
    return ["bash", "-c", script, SHARE / "bash-completion/completions/uit", *line.split(" ")]


def zsh(line):
    # Zsh has compadd only while a person types, so this one prints what would match.
    script = """compadd() { shift; print -l -- ${(M)@:#$PREFIX*} }; _files() { }; fpath=($1); shift
                words=("$@"); CURRENT=$#; PREFIX=$words[-1]; autoload _uit; _uit"""
    return ["zsh", "-f", "-c", script, "zsh", SHARE / "zsh/vendor-completions", *line.split(" ")]


def fish(line):
    script = "source $argv[1]; complete -C $argv[2]"
    return ["fish", "--no-config", "-c", script, SHARE / "fish/vendor_completions.d/uit.fish", line]


@pytest.mark.parametrize("shell", [bash, zsh, fish])
@pytest.mark.parametrize(
    "line, words",
    [
        ("uit in", ["init", "inspect"]),
        ("uit run --re", ["--repeat", "--report", "--retries", "--reuse-app"]),
        ("uit --config x merge --j", ["--junit"]),
        ("uit vocabulary li", ["list"]),
    ],
)
def test_completion(project, shell, line, words):
    output = subprocess.run(shell(line), cwd=project.folder, capture_output=True, text=True, check=True).stdout
    offered = [entry.split("\t")[0] for entry in output.splitlines()]
    assert sorted(word for word in offered if word.startswith(line.split()[-1])) == words
    assert "uit" not in offered


def test_version(project):
    version = re.search(r"CMAKE_PROJECT_VERSION:\w+=(.*)", (BUILD / "CMakeCache.txt").read_text())[1]
    assert project.uit("--version", status=0).stdout == f"uit {version}\n"
