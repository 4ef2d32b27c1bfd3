import QtQuick
import QtQuick.Controls

ApplicationWindow {
    visible: true; width: 320; height: 480
    component Card: Frame {
        property string room
        Column {
            Row { Label { text: room } }
            Button { text: "Off"; onClicked: said.text = room }
        }
    }
    Column {
        Card { room: "Hall" }
        Card { room: "Attic" }
        Button { icon.name: "bin"; onClicked: said.text = "bin" }
        Label { id: elided; width: 70; elide: Text.ElideRight; text: "Shut the window tonight" }
        Item { width: 40; height: 20; clip: true; Label { id: clipped; text: "Cut by its parent" } }
        Label {
            id: choice; width: 300; horizontalAlignment: Text.AlignRight; text: "Accept or refuse"
            MouseArea { anchors.fill: parent; onClicked: mouse => said.text = mouse.x > 255 ? "right" : "left" }
        }
        ScrollView {
            width: 200; height: 60
            TextArea { id: notes; text: "line\n".repeat(40) + "last word"; onSelectedTextChanged: said.text = selectedText }
        }
        ListView {
            width: 200; height: 40; clip: true; model: ["Pear", "Plum", "Apple"]
            delegate: ItemDelegate { text: modelData; onClicked: said.text = text }
        }
        Label { id: flat; width: 0; elide: Text.ElideRight; text: "No room" }
        Label { id: said }
    }
}
