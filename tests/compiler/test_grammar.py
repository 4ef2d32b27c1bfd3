"""The build refuses a grammar that the token stream cannot serve."""

import shutil
import subprocess

from harness import ROOT


def test_a_rule_that_needs_two_tokens_of_look_ahead_stops_the_build(tmp_path):
    for folder in ("cmake", "grammar"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    (tmp_path / "CMakeLists.txt").write_text(
        """cmake_minimum_required(VERSION 3.25)
        project(grammar CXX)
        find_package(fmt REQUIRED)
        add_library(uit_llvm INTERFACE)
        function(uit_own_target)
        endfunction()
        include(cmake/Antlr.cmake)"""
    )
    with open(tmp_path / "grammar/UitParser.g4", "a", encoding="utf-8") as grammar:
        grammar.write("pair : WORD NUMBER | WORD SYMBOL;\n")
    subprocess.run(["cmake", "-S", tmp_path, "-B", tmp_path / "build"], check=True, capture_output=True)
    command = ["cmake", "--build", tmp_path / "build", "--target", "uit_grammar_sources"]
    result = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    assert result.returncode != 0
    assert "look-ahead (adaptivePredict) in: pair." in " ".join(result.stdout.split())
    assert not (tmp_path / "build/grammar/UitParser.cpp").exists()
