import QtQuick
import QtQuick.Controls

// Shows in the label "Last" what has just happened.
ApplicationWindow {
    property string last: "nothing"

    title: "Gallery"
    width: 640
    height: 600
    visible: true
    footer: ToolBar {
        Row {
            spacing: 8
            Label { text: "Last:" }
            Label { text: last; textFormat: Text.PlainText }
        }
    }
}
