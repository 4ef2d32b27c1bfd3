import QtQuick
import QtQuick.Controls
import QtQuick.Layouts

GalleryWindow {
    required property var stock
    required property var food

    GridLayout {
        anchors.fill: parent
        columns: 3

        ListView {
            id: contacts
            Accessible.name: "Contacts"
            Layout.preferredWidth: 200; Layout.preferredHeight: 250
            clip: true
            reuseItems: true
            model: ListModel { Component.onCompleted: { for (let i = 1; i <= 1000; ++i) append({name: "Contact " + i}) } }
            delegate: ItemDelegate {
                text: name
                width: 200
                onClicked: { contacts.currentIndex = index; last = name }
                Button { text: "Call"; width: 40; anchors.right: parent.right; onClicked: last = "call " + name }
            }
        }
        ListView {
            Accessible.name: "Tasks"
            Layout.preferredWidth: 200; Layout.preferredHeight: 250
            clip: true
            model: 80
            delegate: CheckDelegate { text: "Task " + (index + 1); onToggled: last = text + " " + checked }
        }
        GridView {
            Accessible.name: "Tiles"
            Layout.preferredWidth: 200; Layout.preferredHeight: 250
            clip: true
            model: ["Red", "Green", "Blue", "Cyan", "Pink", "Grey", "Teal", "Lime", "Navy", "Gold"]
            delegate: Item {
                width: 100; height: 100
                Text { text: modelData }
                TapHandler { onTapped: last = modelData }
            }
        }
        Column {
            HorizontalHeaderView { syncView: table }
            TableView {
                id: table
                width: 200; height: 200
                clip: true
                model: stock
                selectionModel: ItemSelectionModel { model: stock }
                delegate: Rectangle {
                    implicitWidth: 100; implicitHeight: 24
                    Text { text: display; visible: column === 0 }
                    TextInput { anchors.fill: parent; text: display; visible: column === 1; onAccepted: model.display = text }
                    TapHandler { onTapped: last = display }
                }
            }
        }
        TreeView {
            Layout.preferredWidth: 200; Layout.preferredHeight: 200
            clip: true
            model: food
            selectionModel: ItemSelectionModel { model: food }
            delegate: TreeViewDelegate {}
        }
    }
}
