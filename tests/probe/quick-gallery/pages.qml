import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

GalleryWindow {
    header: TabBar {
        id: bar
        TabButton { text: "First" }
        TabButton { text: "Second" }
    }

    Column {
        StackLayout {
            width: 200; height: 40
            currentIndex: bar.currentIndex
            Item { Button { text: "Apply"; onClicked: last = "first" } }
            Item { Button { text: "Apply"; onClicked: last = "second" } }
        }
        SwipeView {
            id: swipe
            width: 200; height: 40
            Button { text: "Turn"; onClicked: { last = "page 1"; swipe.currentIndex = 1 } }
            Button { text: "Turn"; onClicked: last = "page 2" }
        }
        StackView {
            id: stack
            width: 200; height: 40
            initialItem: level
            Component {
                id: level
                Item { Button { text: "Deeper"; onClicked: { last = "depth " + stack.depth; stack.push(level) } } }
            }
        }
        ScrollView {
            id: scroller
            width: 200; height: 150
            Column {
                Repeater { model: 40; Button { text: "Button " + (index + 1); onClicked: last = text } }
            }
        }
        Button { text: "Run"; onClicked: runner.x = 400 }
        Button {
            id: runner
            text: "Runner"
            onClicked: last = "caught at " + x
            Behavior on x { NumberAnimation { duration: 200 } }
        }
        Button { text: "Walk"; onClicked: walk.start() }
        // It moves on every other frame, so two looks in a row may well find it in one place.
        Button {
            property real progress
            property int frames
            text: "Walker"
            onClicked: last = walk.running ? "caught on the way" : "caught at rest"
            onProgressChanged: {
                if (++frames % 2 == 0) x += 2
                if (progress > 0.2 && !last.startsWith("caught")) last = "walking"
            }
            NumberAnimation on progress { id: walk; running: false; to: 1; duration: 600 }
        }
        Loader {
            id: doomed
            sourceComponent: Button { text: "Gone on press"; onPressed: doomed.active = false }
        }
    }
    Button { x: 2000; text: "Off stage" }

    Rectangle {
        x: 300; width: 100; height: 100
        Text { text: "Bin" }
        DropArea { anchors.fill: parent; onDropped: drop => { last = "dropped " + (drop.text || "card"); drop.accept() } }
    }
    Rectangle {
        x: 450; width: 60; height: 40
        Drag.active: grip.drag.active
        Drag.hotSpot: Qt.point(30, 20)
        Text { text: "Card" }
        MouseArea { id: grip; anchors.fill: parent; drag.target: parent; onReleased: parent.Drag.drop() }
    }
    Rectangle {
        x: 450; y: 60; width: 60; height: 40
        Drag.active: handle.drag.active
        Drag.dragType: Drag.Automatic
        Drag.mimeData: { "text/plain": "note" }
        Text { text: "Note" }
        MouseArea { id: handle; anchors.fill: parent; drag.target: parent }
    }
}
