"""The frozen clock: timers, dates, animations and frames."""

import subprocess

import pytest

from harness import FOR_WINDOWS
from steering.scenes import QUICK_SCENE, TIMED_APP, VIEWER, VIEWER_EXAMPLE, play


def test_timers_fire_in_order_at_exactly_their_time(project):
    play(project, "timers", """
        Freeze the clock
        Advance the clock by 250 ms
        Click button "Start"
        Advance the clock to 3249 ms
        check label "Log" shows "-a279-b280-"
        Advance the clock by 1 ms
        check label "Log" shows "-a279-b280-c3250-"
        Advance the clock to 10 min
        check label "Ticks" shows "600"
        """)


def test_timers_of_other_threads_fire_at_their_time(project):
    play(project, "timers", """
        Freeze the clock
        Click button "Start a thread"
        check label "Log" shows "-s0-"
        Advance the clock by 1 min
        check label "Log" shows "-s0-t20000-t40000-t60000-"
        """)


def test_a_blocking_wait_has_passed_for_its_caller_alone(project):
    # MinGW rounds the second wait up to a whole millisecond.
    time = "60000[45]" if FOR_WINDOWS else "600004"
    play(project, "timers", f"""
        Freeze the clock
        Advance the clock by 10 min
        Click button "Wait"
        check label "Log" matches "^-w{time}-$"
        Click button "Wait"
        check label "Log" matches "^-w{time}-w{time}-$"
        """)


def test_the_date_moves_with_the_clock_and_outlasts_a_restart(project):
    play(project, "timers", """
        Freeze the clock at "2032-02-29 00:59:59+01:00"
        Advance the clock by 1500 ms
        Restart the app
        Advance the clock to 2 s
        Click button "Read the date"
        check label "Date" shows "2032-02-29T00:00:01.000Z"
        """)


def test_a_running_app_is_frozen_and_resumed(project):
    play(project, "timers", """
        Start the app
        Freeze the clock at "1999-12-31"
        Click button "Start"
        Click button "Read the date"
        check label "Date" shows "1999-12-31T00:00:00.000Z"
        check label "Log" shows "-"
        Resume the clock
        check label "Log" matches "a.*b"
        """)


def test_time_passes_through_a_modal_dialog_and_a_loop_that_never_sleeps(project):
    play(project, "timers", """
        Freeze the clock
        Click button "Ask later"
        Advance the clock by 2 s
        Answer "OK"
        Click button "Spin"
        Advance the clock by 1 s
        check label "Ticks" shows "3"
        """)


@pytest.mark.parametrize("lines, message", [
    ("Advance the clock by 1 s", "the clock is not frozen"),
    ("Freeze the clock\nAdvance the clock by 2 s\nAdvance the clock to 1 s", "cannot go back: it is at 2 s"),
    ('Freeze the clock at "2031-02-29"', "is not a date"),
    ('Freeze the clock\nClick button "Nope" within 50 ms', "NOT_FOUND"),
    ('Freeze the clock\nAdvance the clock by 1000000 min within 50 ms', "the app got through only"),
])
def test_failures_say_why_and_deadlines_stay_on_real_time(project, lines, message):
    assert message in play(project, "timers", lines, status=1)


@pytest.mark.parametrize("scene, box", [("animation", 'label "Box"'),
                                        pytest.param(QUICK_SCENE, 'object "box"', marks=pytest.mark.linux)])
def test_an_animation_is_at_exactly_the_time(project, scene, box):
    play(project, scene, f"""
        Freeze the clock
        Advance the clock to 300 ms
        check the property "x" of {box} is 150
        """)


def test_the_next_frame_is_the_next_change(project):
    play(project, "timers", """
        Freeze the clock
        Advance the clock to the next frame
        Click button "Start"
        Advance the clock to the next frame
        check label "Log" shows "-a1029-"
        """)


@pytest.mark.parametrize("app", [(TIMED_APP, "animation"), pytest.param((TIMED_APP, QUICK_SCENE), marks=pytest.mark.linux),
                                 pytest.param((VIEWER, VIEWER_EXAMPLE / "content" / "orbit.svg"), marks=pytest.mark.linux)])
def test_a_frame_is_the_same_in_every_run(project, app):
    project.write("a.uit", """
        test "It"
          Freeze the clock
          Advance the clock to 4749 ms
          check the main window looks like "middle"
          Advance the clock by 20 ms
          check not the main window looks like "middle"
        end
        """)
    project.uit("run", "--update-snapshots", "--", *app, status=0)
    assert "4 passed" in project.uit("run", "--repeat", 4, "-j", 4, "--", *app, status=0).output


def test_a_failure_says_that_the_clock_is_frozen(project):
    assert "the clock is frozen" in play(project, "timers", 'Freeze the clock\ncheck button "Later" exists within 0 ms', status=1)


@pytest.mark.linux
def test_a_frame_is_the_same_under_a_window_manager(project, display):
    """The window manager shows the window late, and the drawing's time starts as it is first painted."""
    project.write("a.uit", """
        test "It"
          Freeze the clock
          Advance the clock to 4749 ms
          check the main window looks like "{here}/middle.png" within 2 s
        end
        """)
    app = "--", VIEWER, VIEWER_EXAMPLE / "content" / "orbit.svg"
    project.uit("run", "--update-snapshots", *app, status=0)
    environment = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb"}
    command = ["/usr/bin/openbox", "--startup", "/bin/echo"]
    with subprocess.Popen(command, env={**environment, "HOME": project.folder}, stdout=subprocess.PIPE) as manager:
        try:
            manager.stdout.readline()
            project.uit("run", "--headed", "--repeat", 8, *app, env=environment, status=0)
        finally:
            manager.kill()
