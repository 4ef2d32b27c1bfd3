"""`--animations skip`. Each animation here lasts an hour, so only a skipped one ends."""

import pytest

from galleries import GALLERIES

SCENE = """
    import QtQuick
    import QtQuick.Controls

    ApplicationWindow {
        id: root
        readonly property int hour: 3600000
        property string log: "-"
        property int rounds: 0
        function note(word) { log += word + "-" }

        visible: true; width: 400; height: 700
        component Slow: NumberAnimation { target: box; property: "x"; to: 100; duration: root.hour }
        Rectangle { id: box; width: 10; height: 10; Behavior on y { SmoothedAnimation { velocity: 5; duration: 50000 } } }
        Slow { id: plain; loops: 3; onStarted: note("started"); onStopped: note("stopped"); onFinished: note("finished" + box.x) }
        SequentialAnimation {
            id: paused
            Slow {}
            ScriptAction { script: note("before") }
            PauseAnimation { duration: root.hour }
            ScriptAction { script: note("after") }
        }
        SequentialAnimation { id: brief; PauseAnimation { duration: 30 } Slow {} onFinished: note("brief") }
        SequentialAnimation { id: endless; loops: Animation.Infinite; Slow {} ScriptAction { script: note("looped") } }
        Slow { id: again; onFinished: { ++rounds; restart() } }
        XAnimator { id: animator; target: box; to: 50; duration: root.hour; onFinished: note("animator") }
        Timer { id: timer; interval: root.hour; onTriggered: note("timer") }
        Popup {
            id: popup
            x: 200
            enter: Transition { NumberAnimation { property: "scale"; from: 0; to: 1; duration: root.hour } }
            Button { text: "Inside"; onClicked: note("inside") }
        }
        Column {
            y: 20
            Label { objectName: "log"; text: log }
            Label { objectName: "rounds"; text: rounds }
            Label { objectName: "y"; text: Math.round(box.y) }
            Button { text: "Plain"; onClicked: plain.start() }
            Button { text: "Lasting"; onClicked: { paused.start(); endless.start(); timer.start() } }
            Button { text: "Brief"; onClicked: brief.start() }
            Button { text: "Again"; onClicked: again.start() }
            Button { text: "Animator"; onClicked: animator.start() }
            Button { text: "Smooth"; onClicked: box.y = 200 }
            Button { text: "Popup"; onClicked: popup.open() }
        }
    }
    """

WIDGETS = """
    import sys
    from PyQt6.QtCore import QAbstractAnimation, QPoint, QPropertyAnimation, QSequentialAnimationGroup
    from PyQt6.QtWidgets import QApplication, QLabel, QWidget

    def note(word):
        label.setText(label.text() + word + "-")

    def slide(word, loops=1):
        animation = QPropertyAnimation(QWidget(window), b"pos", window, startValue=QPoint(), endValue=QPoint(9, 9),
                                       duration=3_600_000, loopCount=loops)
        animation.finished.connect(lambda: note(word))
        animation.currentLoopChanged.connect(lambda loop: note(str(loop)))
        return animation

    app = QApplication(sys.argv)
    window = QWidget()
    label = QLabel("-", window, minimumWidth=300)
    slide("endless", -1).start()
    back = slide("back")
    back.setDirection(QAbstractAnimation.Direction.Backward)
    back.start()
    group = QSequentialAnimationGroup(window)
    group.addAnimation(slide("first", 3))
    group.addPause(3_600_000)
    group.addAnimation(slide("second"))
    group.start()
    window.show()
    app.exec()
    """


def play(project, lines, app, *flags):
    project.write("a.uit", f'test "It"\n{lines}\nend\n')
    project.uit("run", "a.uit", *flags, "--", *app, status=0)


@pytest.fixture
def scene(project):
    project.write("uit.toml", '[app]\nanimations = "skip"\n')
    return GALLERIES["quick"], project.write("scene.qml", SCENE)


def test_finite_animations_end_with_their_signals_and_the_others_take_their_time(project, scene):
    play(project, """
        Click button "Plain"
        check label id "log" shows "-started-stopped-finished100-"
        Click button "Lasting"
        Click button "Brief"
        check label id "log" shows "-started-stopped-finished100-before-brief-"
        Click button "Animator"
        check label id "log" contains "animator"
        Click button "Smooth"
        check label id "y" shows "200"
        Click button "Popup"
        Click button "Inside"
        check label id "log" shows "-started-stopped-finished100-before-brief-animator-inside-"
        """, scene)


def test_an_animation_that_keeps_starting_itself_is_left_alone(project, scene):
    play(project, """
        Click button "Again"
        Click button "Brief"
        check label id "log" shows "-brief-"
        check label id "rounds" shows "17"
        """, scene)


@pytest.mark.parametrize("first, flags", [("Freeze the clock", []), ("", ["--animations", "real"])])
def test_animations_are_real_on_the_frozen_clock_and_by_the_flag(project, scene, first, flags):
    play(project, f'{first}\nClick button "Plain"\nClick button "Smooth"\ncheck label id "log" shows "-started-"', scene, *flags)


@pytest.mark.debian_qt
def test_animations_of_widgets(project):
    play(project, 'check the label shows "-back-1-2-first-"', ["/usr/bin/python3", project.write("app.py", WIDGETS)],
         "--animations", "skip")
