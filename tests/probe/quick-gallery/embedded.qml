import QtQuick
import QtQuick.Controls

Column {
    width: 300
    height: 200
    TextField { id: inside; placeholderText: "Inside" }
    Button { text: "Greet"; onClicked: greeting.text = "Hello " + inside.text }
    Label { id: greeting }
}
