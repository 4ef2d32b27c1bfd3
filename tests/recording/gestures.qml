import QtQuick
import QtQuick.Controls

ApplicationWindow {
    property int clicks
    visible: true; width: 400; height: 300
    footer: Label { objectName: "state"; text: `Now ${clicks} ${amount.value} ${knob.x > 100}` }

    Column {
        Button { text: "Up"; onClicked: ++clicks }
        Button { text: "Again"; onClicked: ++clicks }
        SpinBox { id: amount; editable: true }
    }
    Rectangle {
        id: knob; y: 180; width: 60; height: 40
        Text { text: "Knob" }
        MouseArea { anchors.fill: parent; drag.target: knob }
    }
}
