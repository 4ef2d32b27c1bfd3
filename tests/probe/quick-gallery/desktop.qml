import QtQuick
import QtQuick.Controls
import QtQuick.Dialogs

GalleryWindow {
    function namesOf(urls) {
        return Array.from(urls, url => url.toString().split("/").pop()).join(" and ")
    }

    Column {
        Button { text: "Site"; onClicked: last = Qt.openUrlExternally("https://example.org/help") ? "opened" : "refused" }
        Button { text: "Attach"; onClicked: several.open() }
        TextField { placeholderText: "Word"; onPreeditTextChanged: if (preeditText) last = "composing " + preeditText }
        Label {
            text: "Inbox"; width: 200; height: 100
            DropArea { anchors.fill: parent; onDropped: drop => last = "dropped " + namesOf(drop.urls) }
        }
    }
    FileDialog { id: several; fileMode: FileDialog.OpenFiles; onAccepted: last = namesOf(selectedFiles) }
}
