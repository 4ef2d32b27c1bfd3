"""Plays lines of a script on one scene of the timed app."""

from harness import APPS_BUILD, ROOT

TIMED_APP = APPS_BUILD / "tests" / "steering" / "timed-app"
QUICK_SCENE = ROOT / "tests" / "steering" / "slide.qml"
VIEWER = APPS_BUILD / "bin" / "svg-viewer"
VIEWER_EXAMPLE = ROOT / "examples" / "svg-viewer"


def play(project, scene, lines, *flags, status=0, font=(), before=""):
    project.write("a.uit", f'{before}\ntest "It"\n{lines}\nend\n'.encode())
    return project.uit("run", "a.uit", *flags, "--", TIMED_APP, scene, *font, status=status).output
