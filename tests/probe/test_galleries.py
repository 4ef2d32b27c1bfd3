"""Every role and sentence passes, with no display and on an X server that has no window manager."""

import pytest

from galleries import GALLERIES, HERE, count_of_tests
from harness import ROOT

# A game may take seconds to deal its board on a busy machine.
PATIENT = "--timeout", "60s"


@pytest.mark.parametrize("toolkit", GALLERIES)
def test_offscreen(project, toolkit):
    result = project.uit("run", HERE / toolkit, *PATIENT, "-j", 2, "--", GALLERIES[toolkit], status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / toolkit)} passed, 0 failed\n")


@pytest.mark.parametrize("toolkit", GALLERIES)
def test_under_xvfb(project, display, toolkit):
    environment = {"DISPLAY": display, "QT_QPA_PLATFORM": "xcb", "QT_QUICK_BACKEND": "software"}
    result = project.uit("run", HERE / toolkit, *PATIENT, "--headed", "--", GALLERIES[toolkit], env=environment, status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / toolkit)} passed, 0 failed\n")


@pytest.mark.debian_qt
@pytest.mark.parametrize("toolkit", GALLERIES)
def test_under_wayland_only_the_clipboard_is_missing(project, wayland, toolkit):
    environment = {**wayland, "QT_QUICK_BACKEND": "software"}
    result = project.uit("run", HERE / toolkit, *PATIENT, "--headed", "--", GALLERIES[toolkit], env=environment, status=1)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / toolkit) - 1} passed, 1 failed\n")
    assert "does not let the app fill the clipboard [CAPABILITY_GAP]" in result.stdout


def test_in_the_material_style(project):
    result = project.uit("run", HERE / "quick", *PATIENT, "-j", 2, "--", GALLERIES["quick"],
                         env={"QT_QUICK_CONTROLS_STYLE": "Material"}, status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(HERE / 'quick')} passed, 0 failed\n")


@pytest.mark.debian_qt
@pytest.mark.parametrize("folder", ["real-apps", "more-apps", "qt-creator"])
def test_real_apps(project, folder):
    result = project.uit("run", ROOT / "examples" / folder, *PATIENT, "-j", 2, status=0)
    assert result.stdout.endswith(f"\n{count_of_tests(ROOT / 'examples' / folder)} passed, 0 failed\n")
