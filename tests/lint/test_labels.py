"""The rule unknown-label, which looks for a script's names in the app's source."""

import shutil

import pytest
from linting import findings, script_of

from harness import ROOT


def unknown(project, sources, *lines):
    project.write("uit.toml", 'sources = ["src"]')
    for name, content in sources.items():
        project.write(f"src/{name}", content)
    project.write("a.uit", script_of(*lines))
    found = findings(project, "a.uit")
    assert {rule for rule, _, _ in found} <= {"unknown-label", "unknown-column", "beside-target"}, found
    return [text for rule, _, text in found if rule == "unknown-label"]


def translations(*messages):
    return "<TS><context>" + "".join(f"<message>{each}</message>" for each in messages) + "</context></TS>"


@pytest.mark.parametrize(
    "file, content, name",
    [
        ("a.ui", "<ui><string>&amp;Pay &amp;&amp; go…</string></ui>", "Pay & go"),
        ("a.ui", "<ui><string>&lt;b&gt;Größe&lt;/b&gt;&amp;nbsp;&amp;amp; Form:</string></ui>", "Größe & Form"),
        ("a.ui", '<?xml version="1.0" encoding="latin1"?><ui><string>Größe</string></ui>'.encode("latin1"), "Größe"),
        ("a.qml", "Button { enabled: /['\"]/.test(x); text: qsTr('Pay now') }", "Pay now"),
        ("a.qml", "Button { text: `Pay ${total} now` }", "Pay €3 now"),
        ("de.ts", translations("<source>Pay</source><translation>Be&amp;zahlen</translation>"), "Bezahlen"),
        ("de.ts", translations("<source>Pay</source><translation/>"), "Pay"),
        ("de.ts", translations("<translation><numerusform>%n Stifte</numerusform></translation>"), "3 Stifte"),
        ("a.ts", "const pay: string = 'Pay now';", "Pay now"),
        ("a.cpp", 'char q = \'"\'; int n = 1\'000; tr("Pay " /* ! */\r\n  "now\\tCtrl+P");', "Pay now"),
        ("a.cpp", 'u8"Gr\\u00f6\\303\\237e \\xe2\\x82\\xac"', "Größe €"),
        ("a.cpp", 'R"x(Say "hi")x"', 'Say \\"hi\\"'),
        ("a.cpp", 'tr("Pay (Ctrl+P)"), tr("< Previous")', "Previous"),
        ("a.cpp", 'tr("開く(&O)...")', "開く"),
        ("a.cpp", 'tr("Cafe\u0301")', "Caf\u00e9"),
        ("a.cpp", 'tr("Close %1 of %L2").arg(a)', "Close 3 of 1,000"),
        ("a.cpp", 'tr("Order ") + number', "Order A-17"),
        ("a.cpp", '"Go to " % name', "Go to Bob"),
        ("a.js", 'return /"/.test(x) ? "Yes please" : ""', "Yes please"),
        ("a.cpp", '"%1 (%2)", "Inbox"', "Inbox (3)"),
        ("a.h", b'\xef\xbb\xbf// Gr\xf6\xdfe\n#define PAY "Pay: "', "Pay..."),
        ("a.py", "'''It's a doc.'''\n'Pay'\n'Other'", "Pay"),
        ("a.py", "x = ('Pay '  # it's split\n  \"n\\xf6w\")", "Pay nöw"),
        ("a.py", r'"Pay\N{HORIZONTAL ELLIPSIS}"', "Pay"),
        ("a.py", r'"\N{ROCKET} Launch"', "🚀 Launch"),
        ("a.js", r'"\uD83D\uDE80 Launch"', "🚀 Launch"),
        ("a.cpp", '//% "Send "\n  //% "order"\nqtTrId("id-send");', "Send order"),
        ("a.qml", 'Button {\n//% "Send order"\ntext: qsTrId("id-send") }', "Send order"),
        ("de.ts", translations("<translation><numerusform><lengthvariant>%n weg</lengthvariant></numerusform></translation>"), "3 weg"),
        ("a.rc", "<gui><MenuBar><Menu name='orders'><text>&amp;All orders</text></Menu></MenuBar></gui>", "All orders"),
        ("a.rc", "<gui><MenuBar><Menu name='settings'/></MenuBar></gui>", "Settings"),
        ("de.po", 'msgid ""\nmsgstr "Language: de"\n\nmsgctxt "x"\nmsgid "Pay"\nmsgstr ""\n"Jetzt "\n"&zahlen"\n', "Jetzt zahlen"),
        ("de.po", b'\xef\xbb\xbfmsgid "Pen"\r\nmsgid_plural "%1 pens"\r\nmsgstr[0] "Stift"\r\nmsgstr[1] "%1 Stifte"', "3 Stifte"),
        ("a.py", 'f"Pay {total:.2f} now"', "Pay 3.00 now"),
        ("a.py", '"Pay %(total)s or %d" % x', "Pay 3 or 4"),
    ],
)
def test_a_name_is_found_as_the_runtime_would_show_it(project, file, content, name):
    assert unknown(project, {file: content}, f'Click button "{name}"', 'Click button "Gone"') == ['"Gone"']


@pytest.mark.parametrize(
    "file, content",
    [
        ("a.cpp", '// tr("Pay now")\n/* "Pay now" */'),
        ("a.py", '# "Pay now"'),
        ("a.ui", "<ui><!-- <string>Pay now</string> --></ui>"),
        ("a.cpp", '"Pay now or later", "pay now", "Pay", "%1", "%1 %2", "%1w", "{}"'),
        ("a.ts", translations('<source>Pay now</source><translation type="vanished">Pay now</translation>')),
        ("a.ts", translations('<location filename="main.cpp"/><source>Pay now</source>')),
        ("a.py", r'"Pay\N{HORIZONTAL ELLIPSIS}", "Pay \N{ROCKET}"'),
        ("a.po", '#~ msgid "Pay now"\n\nmsgctxt "Pay now"\nmsgid "Other"\nmsgstr ""\n'),
        ("a.po", '#, fuzzy\nmsgid "Other"\nmsgstr "Pay now"\n'),
        ("a.po", '#: ../src/main.cpp:4\nmsgid "Pay now"\nmsgstr "Zahlen"\n'),
        ("a.ui", '<ui><widget name="Pay now"/></ui>'),
        ("step.cpp", '#include "shop.steps.h"\nuit::button("Pay now")'),
        ("test.cpp", '#include <uit/client.h>\nuit::button("Pay now")'),
    ],
)
def test_these_do_not_vouch_for_a_name(project, file, content):
    assert unknown(project, {file: content, "main.cpp": '"Other"'}, 'Click button "Pay now"') == ['"Pay now"']


def test_names_of_controls_are_checked_and_data_is_not(project):
    lines = [
        'Choose "File" > "Gone 1" from the menu',
        'Answer "Gone 2"',
        'Select "Gone 3" in the tabs',
        'Type "Data" into field "Gone 4" in tab starting "Gone 5"',
        'Click button containing "il" in tab starting "Fi"',
        'Select "Data" in combo "File"',
        'Click cell "Data" in row where "Data" is "Data" in dialog "Data"',
        'check label "Data" beside item "Data" > "Data" exists',
        'Answer "Don\'t Save"',
        'Choose "Undo typing" from the context menu of field "File name"',
        'Choose "March" from the menu of button "2026"',
        "let seen = the text of the label",
        "Click button {seen}",
    ]
    assert unknown(project, {"a.cpp": '"&File"'}, *lines) == [f'"Gone {n}"' for n in range(1, 6)]


def test_a_name_is_followed_through_constants_steps_and_examples(project):
    project.write("uit.toml", 'sources = ["a.cpp"]')
    project.write("a.cpp", '"File", "Pay"')
    project.write(
        "a.uit",
        """
        const old = "Buy"
        act push "Push {name: text}"
          Click button {name} in the dialog
        end
        act run "Run the command {name: text} on {data: text}"
          Choose "File" > {name} from the menu
          Type {data}
        end
        act twice "Twice {name: text}"
          Push {name}
        end
        test "{n}"
          Click button {old}
          Twice "Gone"
          Run the command "Lost" on "Data"
          check button {n} exists
        examples
          | n        |
          | "Pay"    |
          | "Settle" |
        end
        """,
    )
    assert [text for _, _, text in findings(project)] == ["{old}", '"Gone"', '"Lost"', "{n}"]


def test_known_labels_stand_in_for_source_that_is_not_there(project):
    lines = ['Click button "Shortcuts"', 'Click button "1 a.txt"']
    assert len(unknown(project, {"a.cpp": '"Pay"'}, *lines)) == 2
    project.write("uit.toml", 'sources = ["src"]\n[lint]\nknown_labels = ["Shortcuts", "1 %1"]')
    assert findings(project) == []


@pytest.mark.parametrize("folder, why", [("gone", "does not exist"), ("t", "holds no .ui")])
def test_sources_without_source_are_refused(project, folder, why):
    project.write("uit.toml", f'sources = ["{folder}"]')
    project.write("t/a.uit", script_of())
    assert f"`sources` lists {folder}, which {why}" in project.uit("lint", status=2).stderr


def test_renaming_a_field_of_order_desk_gives_the_new_name_and_its_place(project):
    shutil.copytree(ROOT / "examples/order-desk", project.folder, dirs_exist_ok=True)
    wizard = project.read("src/checkout_wizard.cpp")
    line = wizard[: wizard.index("PO number")].count("\n") + 1
    project.write("src/checkout_wizard.cpp", wizard.replace("PO number", "PO reference number").encode())
    error = project.uit("lint", "--fix", status=1).stderr
    assert 'is "PO number"; the nearest is "PO reference number" [unknown-label]' in error
    assert f"src/checkout_wizard.cpp:{line}:" in error
    assert 'field "PO number"' in project.read("uitest/checkout.uit")


def test_a_third_party_apps_script_raises_no_false_alarm(project):
    project.write("uit.toml", 'sources = ["/usr/share/doc/pyqt6-examples/examples/dialogs/standarddialogs.py"]')
    script = (ROOT / "examples/real-apps/pyqt-dialogs.uit").read_text()
    project.write("a.uit", script)
    assert findings(project) == []
    project.write("a.uit", script.replace('combo "Season" has', 'combo "Seasons" has'))
    assert [text for _, _, text in findings(project)] == ['"Seasons"']


def test_a_translation_by_id_lasts_as_long_as_its_id(project):
    message = '<message id="{}"><location filename="a.cpp"/><source>{}</source><translation>{}</translation></message>'
    catalogue = "<TS><context>" + message.format("id-pay", "Pay", "Zahlen") + message.format("id-old", "Old", "Alt") + "</context></TS>"
    lines = [f'Click button "{name}"' for name in ("Pay", "Zahlen", "Alt")]
    assert unknown(project, {"a.cpp": 'qtTrId("id-pay");', "de.ts": catalogue}, *lines) == ['"Alt"']
    assert unknown(project, {"a.cpp": '//% "Settle"\nqtTrId("id-pay");'}, *lines) == ['"Pay"', '"Alt"']
