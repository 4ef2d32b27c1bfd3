import QtQuick

Rectangle {
    width: 340; height: 90

    Rectangle {
        objectName: "box"
        width: 30; height: 30; color: "teal"
        NumberAnimation on x { from: 0; to: 300; duration: 600; loops: Animation.Infinite }
    }
    Rectangle {
        objectName: "panel"
        y: 40; width: 200; height: 40
        color: hover.hovered ? "yellow" : "silver"
        HoverHandler { id: hover }
        TextInput { objectName: "entry"; anchors.fill: parent; text: "Ada" }
    }
}
