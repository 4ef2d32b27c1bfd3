import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

GalleryWindow {
    property int count: 0
    property var tags: ["a", "b"]

    function add(left, right) { return left + right }

    id: root
    width: 800
    height: 900
    Shortcut { sequence: "Ctrl+Shift+S"; onActivated: last = "shortcut" }
    Timer { id: ticker; interval: 1234 }

    RowLayout {
        anchors.fill: parent
        ColumnLayout {
            Button { id: saveButton; text: "&Save && Close…"; onClicked: last = "saved" }
            Button { text: "Count"; onClicked: last = ++count; onDoubleClicked: last = "double" }
            Button { text: "Off"; enabled: false }
            Button { text: "Secret"; visible: false }
            Button { text: "Bold"; checkable: true }
            Button {
                onClicked: last = "printed"
                Item { anchors.fill: parent; ToolTip.text: "Print" }
            }
            Item {
                width: 40; height: 24
                Button { anchors.fill: parent; onClicked: last = "undone" }
                MouseArea { anchors.fill: parent; acceptedButtons: Qt.NoButton; ToolTip.text: "Undo" }
            }
            CheckBox { text: "Wide"; Layout.fillWidth: true }
            CheckBox { text: "Mixed"; tristate: true; checkState: Qt.PartiallyChecked }
            Switch { text: "Wi-Fi" }
            Row {
                RadioButton { text: "Small"; checked: true }
                RadioButton { text: "Large" }
            }
            Rectangle {
                width: 100; height: 24
                Text { text: "Tile" }
                MouseArea {
                    anchors.fill: parent
                    hoverEnabled: true
                    onEntered: last = "entered"
                    onClicked: mouse => last = "tile " + (mouse.modifiers >> 25)
                }
            }
            Rectangle {
                width: 100; height: 24
                Accessible.role: Accessible.Button
                Accessible.name: "Home-made"
                TapHandler { onTapped: last = "tapped" }
            }
            Item {
                width: 100; height: 24
                Button { anchors.fill: parent; text: "Covered"; onClicked: last = "covered" }
                Rectangle { id: cover; anchors.fill: parent }
            }
            Text { text: "See the <a href='manual'>manual</a>"; onLinkActivated: link => last = link }
        }
        GridLayout {
            columns: 2
            Label { text: "Name" }
            TextField { text: "old"; onAccepted: last = "entered " + text }
            Label { text: "Password" }
            TextField { echoMode: TextInput.Password }
            Label { text: "Serial" }
            TextField { text: "S-1"; readOnly: true }
            Label { text: "Notes" }
            TextArea { Layout.preferredWidth: 200; Layout.preferredHeight: 50 }
            Label { text: "Choice" }
            ComboBox { model: Array.from({length: 100}, (_, i) => "Item " + (100 - i)); onActivated: last = currentText }
            Label { text: "Free" }
            ComboBox { editable: true; model: ["Item 10", "Item 1"] }
            Label { text: "Amount" }
            SpinBox { editable: true; to: 500; onValueModified: last = "amount " + value }
            Label { text: "Steps" }
            SpinBox { onValueModified: last = "steps " + value }
            Label { text: "Volume" }
            Slider { id: volume; onMoved: last = "moved" }
            Label { text: "Level" }
            ProgressBar { value: volume.value }
            Repeater {
                model: ["Home", "Work"]
                GroupBox {
                    title: modelData
                    Button { text: "Browse"; onClicked: last = "browse " + modelData }
                }
            }
        }
    }
}
