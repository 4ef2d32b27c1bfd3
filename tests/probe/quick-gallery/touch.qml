import QtQuick
import QtQuick.Controls

GalleryWindow {
    Rectangle {
        id: pad
        width: 320; height: 240; color: "silver"
        TapHandler {
            acceptedDevices: PointerDevice.TouchScreen
            onTapped: last = "tap " + tapCount
            onLongPressed: last = "held"
        }
    }
    Item {
        x: 320; width: 320; height: 240; clip: true
        Rectangle {
            id: photo
            width: 320; height: 240; color: "gold"
            PinchHandler {}
        }
    }
    SwipeView {
        id: pages
        y: 240; width: 320; height: 240; clip: true
        onCurrentIndexChanged: if (currentIndex > 0 || last !== "nothing") last = "page " + (currentIndex + 1)
        Repeater { model: 3; Label { width: 320; height: 240; text: "Page " + (index + 1) } }
    }
    ListView {
        id: rows
        x: 320; y: 240; width: 320; height: 240; clip: true
        model: 500
        delegate: Label { height: 30; text: "Row " + index }
        onDragStarted: last = "dragged"
        onFlickStarted: last = "flicked"
    }
    Row {
        y: 490
        Button { text: "Drawer"; onClicked: drawer.open(); onPressAndHold: last = "button held" }
        Button { text: "Off"; enabled: false }
        Rectangle { id: dot; width: 12; height: 12; color: "red" }
    }
    Drawer {
        id: drawer
        width: 300; height: parent.height
        exit: Transition { NumberAnimation { duration: 600 } }
        Button { text: "Shut"; onClicked: drawer.close() }
    }
}
