"""On the frozen clock a timed wait lasts its real length, its thread sees the deadline pass, and no timer fires."""

import pytest

from harness import APPS_BUILD

WAITS = ["QSemaphore", "QMutex", "QReadWriteLock", "QWaitCondition", "QThreadPool", "QProcess", "msleep", "timed_mutex",
         "timed_mutex by date", "shared_timed_mutex", "condition_variable", "restless condition_variable", "future",
         "counting_semaphore", "sleep_until", "poll", "slices"]

PYTHON_APP = """
    import asyncio, contextlib, os, queue, subprocess, sys, threading, time
    from PyQt6.QtCore import QTimer
    from PyQt6.QtWidgets import QApplication, QLabel

    WAITS = {"Queue.get": lambda: queue.Queue().get(timeout=0.12),
             "Event.wait": lambda: threading.Event().wait(0.12),
             "subprocess.run": lambda: subprocess.run(["sleep", "60"], timeout=0.12),
             "subprocess.run with pipes": lambda: subprocess.run(["sleep", "60"], timeout=0.12, capture_output=True),
             "asyncio.sleep": lambda: asyncio.run(asyncio.sleep(0.12)),
             "time.sleep": lambda: time.sleep(0.12)}

    def wait():
        faults = []
        for name, call in WAITS.items():
            real, seen = os.times().elapsed, time.monotonic()
            with contextlib.suppress(queue.Empty, subprocess.TimeoutExpired):
                call()
            if os.times().elapsed - real < 0.1 or time.monotonic() - seen < 0.12:
                faults.append(name)
        label.setText(", ".join(faults) or "all passed")

    app = QApplication(sys.argv)
    label = QLabel("waiting")
    label.show()
    QTimer.singleShot(600_000, wait)
    QTimer.singleShot(600_050, lambda: label.setText("a timer has fired"))
    app.exec()
    """


@pytest.mark.parametrize("thread, environment", [("gui", {}), ("worker", {}), ("gui", {"QT_NO_GLIB": "1"})])
def test_each_wait_of_qt_and_cpp(project, thread, environment):
    lines = "".join(f'Click button "{name}"\ncheck label "Outcome" shows "{name}: passed"\n' for name in WAITS)
    # In the GUI thread, a timer that starts after a wait counts from the frozen time too.
    after = f'check label "Fired after" shows "{len(WAITS)}"' if thread == "gui" else ""
    project.write("a.uit", f"""
        test "It"
          Freeze the clock
          Advance the clock by 10 min
          {lines}
          Advance the clock by 59 ms
          check label "Fired" shows "0"
          Advance the clock by 1 ms
          check label "Fired" shows "{len(WAITS)}"
          {after}
        end
        """)
    project.uit("run", "a.uit", "--", APPS_BUILD / "tests" / "steering" / "waiting-app", thread, env=environment, status=0)


@pytest.mark.debian_qt
def test_each_wait_of_python(project):
    project.write("a.uit", """
        test "It"
          Freeze the clock
          Advance the clock by 10 min
          check the label shows "all passed"
        end
        """)
    project.uit("run", "a.uit", "--", "/usr/bin/python3", project.write("app.py", PYTHON_APP), status=0)


ASKING_APP = """
    import os, select, sys, threading
    from PyQt6.QtCore import QTimer
    from PyQt6.QtWidgets import QApplication, QLabel

    def ask():
        reading, writing = os.pipe()
        threading.Timer(0.12, os.write, (writing, b"!")).start()
        answers = select.poll()
        answers.register(reading, select.POLLIN)
        label.setText("answered" if answers.poll() else "returned early")

    app = QApplication(sys.argv)
    label = QLabel("waiting")
    label.show()
    QTimer.singleShot(600_000, ask)
    app.exec()
    """


@pytest.mark.debian_qt
def test_a_wait_with_no_limit_gets_its_answer_while_the_clock_advances(project):
    project.write("a.uit", """
        test "It"
          Freeze the clock
          Advance the clock by 11 min
          check the label shows "answered"
        end
        """)
    project.uit("run", "a.uit", "--", "/usr/bin/python3", project.write("app.py", ASKING_APP), status=0)
