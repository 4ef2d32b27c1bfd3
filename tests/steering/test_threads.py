"""Holding and stepping an app's threads at its breakpoints."""

import subprocess

import pytest

from harness import BUILD, ROOT
from steering.scenes import play

HOLD = 'Hold thread "looper" at "round"\n'


@pytest.mark.parametrize("app, tally", [("till", "4 passed, 0 failed"), ("racy-till", "0 passed, 4 failed")])
def test_the_race_is_lost_every_time_or_never(project, app, tally):
    project.write("race.uit", (ROOT / "examples" / "till" / "uitest" / "race.uit").read_bytes())
    output = project.uit("run", "--repeat", 4, "-j", 4, "--", BUILD / "bin" / app).output
    assert tally in output
    assert ('seen:     "10"' in output) == (app == "racy-till")


def test_a_thread_is_held_from_the_start_and_stepped(project):
    play(project, "threads", HOLD + """
        Run thread "looper" to "round" when "round" is 0
        Run thread "looper" to "round" when "half" is 1.5
        Run thread "looper" to "round"
        Hold thread "looper" at "done"
        Release thread "looper"
        check thread "looper" is at "done"
        check not thread "looper" has finished
        Release thread "looper"
        check thread "looper" has finished
        """)


@pytest.mark.parametrize("condition, stop", [
    ('"round" is greater than 2', 3),
    ('"half" is greater than 0.75', 2),
    ('"round" is not 0', 1),
    ('"round" is not less than 4', 4),
    ('"round" is less than 1', 0),
    ('"round" is greater than 0 and "half" is not 0.5 and "round" is less than 3', 2),
    ('"half" is 1.5 and "round" is 3', 3),
])
def test_a_condition_picks_the_arrival(project, condition, stop):
    where = 'check thread "looper" is at "nowhere" within 0 ms'
    held = f'Hold thread "looper" at "round" when {condition}\ncheck thread "looper" is at "round"\n'
    for lines in [held, f'{HOLD}Run thread "looper" to "round" when {condition}\n']:
        assert f'is at "round" with round = {stop},' in play(project, "threads", lines + where, status=1)


@pytest.mark.parametrize("lines, messages", [
    (HOLD + 'Run thread "looper" to "round" when "round" is 9 and "hafl" is 1', ['no value named "hafl"', "BAD_INPUT"]),
    ('Hold thread "looper" at "round" when "rund" is 1\ncheck thread "looper" has finished', ['it has "round", "half"']),
    (HOLD + 'Run thread "looper" to "round" when "round" is less than "x"', ["takes a number"]),
    (HOLD + 'Run thread "looper" to "nowhere"', ['thread "looper" has finished, after "done"']),
    (HOLD + 'check thread "looper" is at "round"\nRun thread "loper" to "round" within 50 ms',
     ['thread "loper" has not been seen', 'thread "looper" is at "round" with round = 0, half = 0']),
    ('Hold thread "main" at "clicked"', ["is the GUI thread"]),
    ('Hold thread "interface" at "clicked"\nClick button "Stop here"\ncheck thread "interface" is at "clicked"', ["is the GUI thread"]),
])
def test_a_failure_says_where_each_thread_is(project, lines, messages):
    output = play(project, "threads", lines, status=1)
    assert all(message in output for message in messages), output


def test_held_threads_are_released_as_the_test_or_the_app_ends(project):
    held = HOLD + 'check thread "looper" is at "round"\n'
    play(project, "threads", held, before='after each\ncheck the app\'s output contains "is through"\nend')
    play(project, "threads", held + "Quit the app\ncheck the app has exited with code 0")


@pytest.mark.parametrize("level", ["-O0", "-O2"])
@pytest.mark.linux
def test_disabled_breakpoints_leave_no_object_code(project, level):
    def object_code(source):
        project.write("a.cpp", source)
        subprocess.run(["c++", level, "-Wall", "-Werror", f"-I{ROOT}/runtime/include", "-c", "a.cpp"], cwd=project.folder, check=True)
        return (project.folder / "a.o").read_bytes()

    source = "%s\nint next();\nint sum(int n) { int s = 0; %s while (n--) { s += next(); %s } return s; }"
    marked = source % ("#include <uit/breakpoint.h>", 'UIT_THREAD("t");', 'UIT_BREAKPOINT("b", {"n", next()}, {"s", s});')
    assert object_code(marked) == object_code(source % ("", "", ""))


@pytest.mark.parametrize("compiler", ["g++", "clang++"])
@pytest.mark.linux
def test_what_only_a_disabled_breakpoint_uses_gives_no_warning(project, compiler):
    project.write("a.cpp", """
        #include <uit/breakpoint.h>
        static int helper() { return 1; }
        void save(int row, const char* thread, const char* place) {
          const int copy = 2;
          UIT_THREAD(thread);
          [row] { UIT_BREAKPOINT("inner", {"row", row}); }();
          UIT_BREAKPOINT(place, {"copy", copy}, uit::NamedValue("helper", helper()));
          UIT_BREAKPOINT("bare");
        }""")
    flags = ["-std=c++17", "-Wall", "-Wextra", "-Werror", f"-I{ROOT}/runtime/include"]
    subprocess.run([compiler, *flags, "-c", "a.cpp"], cwd=project.folder, check=True)
