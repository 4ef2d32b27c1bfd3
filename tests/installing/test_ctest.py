"""CTest runs exactly the test case that it names, from the program of the configuration that it was given."""

import json
import re
import subprocess
import xml.etree.ElementTree as ElementTree

import pytest

from harness import ROOT, Project

NAMES = ["--help shows usage", "-1 is refused", "exclude: x", "x", "X", "*", "a *", " padded ", "~x", "[x]", "a,b;c", "-?"]

# The part of uit's package that lists and runs test cases needs none of its libraries.
LISTS = f"""
cmake_minimum_required(VERSION 3.25)
project(names LANGUAGES CXX)
enable_testing()
add_library(uit::steps INTERFACE IMPORTED)
include("{ROOT}/cmake/uit/UitTests.cmake")
set(CMAKE_CXX_FLAGS_DEBUG "")
set(CMAKE_CXX_FLAGS_RELEASE "")
uit_add_tests(names SOURCES names.cpp)
target_compile_definitions(names PRIVATE "CONFIGURATION=\\"$<CONFIG>\\"")
"""

SOURCE = """
#ifdef UIT_CATCH2_V2
#include <catch2/catch.hpp>
#else
#include <catch2/catch_test_macros.hpp>
#endif
#include <cstdio>
#define RAN(name) std::puts("ran <" name "> in " CONFIGURATION)
TEST_CASE("first", "[uit-regression-tests]") { RAN("first"); }
TEST_CASE("second", "[uit-regression-tests]") { RAN("second"); FAIL(); }
TEST_CASE("four failures") { for (int i = 0; i < 4; ++i) CHECK(i < 0); }
TEST_CASE("hidden", "[.slow]") { FAIL(); }
#ifdef SKIP
TEST_CASE("skips") { SKIP(); }
TEST_CASE("fails, then skips") { CHECK(false); SKIP(); }
#endif
""" + "".join(f'TEST_CASE("{name}") {{ RAN("{name}"); FAIL(); }}\n' for name in NAMES)


def run(*command):
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)


@pytest.fixture(scope="module")
def build(tmp_path_factory):
    project = Project(tmp_path_factory.mktemp("names"))
    project.write("CMakeLists.txt", LISTS)
    project.write("names.cpp", SOURCE)
    folder = project.folder / "build"
    configure = "-S", project.folder, "-B", folder, "-G", "Ninja Multi-Config"
    for arguments in (configure, *(("--build", folder, "--config", each) for each in ("Debug", "Release"))):
        result = run("cmake", *arguments)
        assert result.returncode == 0, result.stdout
    return folder


def outcomes(build, *flags):
    run("ctest", "--test-dir", build, "--output-junit", "ctest.xml", *flags)
    cases = ElementTree.parse(build / "ctest.xml").iter("testcase")
    return {case.get("name"): (case.get("status"), re.findall("ran <(.*)> in (.*)", case.findtext("system-out"))) for case in cases}


@pytest.mark.parametrize("given, configuration", [("Debug", "Debug"), ("release", "Release")])
def test_each_test_runs_alone_in_its_configuration(build, given, configuration):
    seen = outcomes(build, "-C", given)
    for name in [*NAMES, "second"]:
        assert seen[name] == ("fail", [(name, configuration)])
    assert seen["first"] == ("run", [("first", configuration)])
    assert (seen["four failures"][0], seen["hidden"][0]) == ("fail", "disabled")


@pytest.mark.parametrize("flags, words", [([], "needs ctest -C"), (["-C", "RelWithDebInfo"], "is not built")])
def test_no_other_configuration_stands_in(build, flags, words):
    result = run("ctest", "--test-dir", build, *flags)
    assert result.returncode != 0 and words in result.stdout


def test_a_tag_that_starts_with_uit_is_a_label(build):
    listed = run("ctest", "--test-dir", build, "-C", "Debug", "-L", "uit-regression-tests", "--show-only=json-v1")
    assert [test["name"] for test in json.loads(listed.stdout)["tests"]] == ["first", "second"]


def test_a_skip_is_neither_a_pass_nor_a_failure(build):
    seen = outcomes(build, "-C", "Debug")
    if "skips" not in seen:
        pytest.skip("this Catch2 has no SKIP()")
    assert (seen["skips"][0], seen["fails, then skips"][0]) == ("notrun", "fail")
    assert run("ctest", "--test-dir", build, "-C", "Debug", "-R", "^skips").returncode == 0
