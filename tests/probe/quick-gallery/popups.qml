import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs

GalleryWindow {
    height: 800

    function nameOf(url) { return url.toString().split("/").pop() }

    menuBar: MenuBar {
        Menu {
            title: "&File"
            Action { text: "&Open…"; onTriggered: last = "open" }
            MenuItem { text: "Print"; enabled: false }
            MenuSeparator {}
            Menu {
                title: "Recent"
                MenuItem { text: "a.txt"; onTriggered: last = text }
            }
        }
        Menu {
            title: "View"
            MenuItem { text: "Ruler"; checkable: true; onToggled: last = "ruler " + checked }
        }
    }

    Column {
        TextField { placeholderText: "Main field" }
        Button { text: "Confirm"; onClicked: confirm.open() }
        Button { text: "Yes"; onClicked: last = "the window's" }
        Button { text: "Hint"; onClicked: hint.open() }
        Button { text: "Drawer"; onClicked: drawer.open() }
        Button { text: "Second window"; onClicked: second.show() }
        Button { text: "Open a file"; onClicked: opener.open() }
        Button { text: "Save a file"; onClicked: saver.open() }
        Button { text: "Pick a folder"; onClicked: picker.open() }
        Button {
            text: "Export"
            onClicked: formats.open()
            Menu { id: formats; MenuItem { text: "PDF"; onTriggered: last = text } }
        }
        Label {
            text: "Canvas"
            TapHandler { acceptedButtons: Qt.RightButton; onTapped: context.popup() }
            Menu { id: context; MenuItem { text: "Inspect"; onTriggered: last = text } }
        }
    }

    Dialog {
        id: confirm
        title: "Sure?"
        modal: true
        anchors.centerIn: parent
        standardButtons: Dialog.Yes | Dialog.No
        enter: Transition { NumberAnimation { property: "scale"; from: 0.1; to: 1; duration: 100 } }
        exit: Transition { NumberAnimation { property: "opacity"; to: 0; duration: 100 } }
        onAccepted: last = "yes"
        onRejected: last = "no"
        Label { text: "Delete it?" }
    }
    Popup { id: hint; x: 300; Label { text: "A hint" } }
    Drawer {
        id: drawer
        height: parent.height
        ItemDelegate { text: "Settings"; onClicked: { last = text; drawer.close() } }
    }
    Window { id: second; title: "Second"; width: 200; height: 100; Button { text: "Ping"; onClicked: last = "ping" } }
    FileDialog { id: opener; onAccepted: last = nameOf(selectedFile); onRejected: last = "no file" }
    FileDialog { id: saver; fileMode: FileDialog.SaveFile; onAccepted: last = nameOf(selectedFile) }
    FolderDialog { id: picker; onAccepted: last = nameOf(selectedFolder) }
}
