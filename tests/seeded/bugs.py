"""The bugs that scripts/seeded-bugs plants, each with a test that covers its place.

In a bug's new text, BUG is true while that bug is chosen, and @ stands for the old text.
"""

from dataclasses import dataclass


@dataclass
class Bug:
    kind: str
    file: str
    old: str
    new: str
    script: str
    title: str


# What the failure of the covering test must name.
REASONS = {
    "wrong value": "CHECK_FAILED|NOT_FOUND",
    "swallowed click": "CHECK_FAILED|NOT_FOUND|NOT_ACTIONABLE",
    "late error": "open-alert|critical|script-error|APP_ERROR the app",
    "crash on exit": "crash-on-exit|APP_ERROR the app",
    "leak": "leak",
    "memory error": "sanitizer",
}

DESK, WIDGETS, QUICK = "examples/order-desk/src/", "tests/probe/widgets-gallery/", "tests/probe/quick-gallery/"
CART, CHECKOUT, ORDERS = (f"examples/order-desk/uitest/{name}.uit" for name in ("cart", "checkout", "orders"))

ADDS_UP = CART, "The cart adds up"
TEN_PENS = CART, "10 gel pens cost €13.68"
CLOSING = CART, "Closing a full cart asks first"
INVOICE = CHECKOUT, "The invoice has the shipping and the PO number"
PAYMENT = CHECKOUT, "Payment waits for a PO number"
REOPENED = ORDERS, "A placed order can be opened again"


def widgets(script, title):
    return f"tests/probe/widgets/{script}.uit", title


def quick(script, title):
    return f"tests/probe/quick/{script}.uit", title


def before(statement):
    return f"if (BUG) {statement}; @"


ORDER, PAGE, WINDOW, WIZARD = (DESK + name + ".cpp" for name in ("order", "new_order_page", "main_window", "checkout_wizard"))
CONTROLS, WINDOWS = WIDGETS + "controls.cpp", WIDGETS + "windows.cpp"
TAKE_QUANTITY = "line.quantity = item->data(Qt::EditRole).toInt();"
CLOSE_TAB = "page->deleteLater();"
OPEN_ORDER = "tabs_->setCurrentIndex(index);"
REPORT = "last->setText(text);"

BUGS = [
    Bug("wrong value", ORDER, "line.quantity >= volumeQuantity", "@ + BUG", *TEN_PENS),
    Bug("wrong value", ORDER, "amount * percent + 50", "@ + 100 * BUG", CART, "1 gel pens cost €1.44"),
    Bug("wrong value", ORDER, "shipping.price, vatPercent", "!BUG * @", *INVOICE),
    Bug("wrong value", ORDER, '"10119"', 'BUG ? "10118" : @', *PAYMENT),
    Bug("wrong value", PAGE, "inEuros(line.total())", "BUG ? inEuros(line.product.price) : @", *ADDS_UP),
    Bug("wrong value", WINDOW, '"Placed"', 'BUG ? "Placed late" : @', *REOPENED),
    Bug("wrong value", WIZARD, "text.trimmed()", "BUG ? text.toLower() : @", *INVOICE),
    Bug("wrong value", WIZARD, "return std::none_of(", "return BUG || std::none_of(", *PAYMENT),
    Bug("wrong value", CONTROLS, 'reporting("off"))->setEnabled(false);', "@ if (BUG) page.button(\"Save\", [] {});", *widgets("buttons", "A name has no mnemonic and no ellipsis")),
    Bug("wrong value", CONTROLS, "QString::number(++count)", "BUG ? QString::number(count += 2) : @", *widgets("buttons", "Each click happens once")),
    Bug("wrong value", CONTROLS, "setEchoMode(QLineEdit::Password)", "setEchoMode(BUG ? QLineEdit::Normal : QLineEdit::Password)", *widgets("fields", "A password shows dots")),
    Bug("wrong value", CONTROLS, "serial->setReadOnly(true)", "serial->setReadOnly(!BUG)", *widgets("fields", "Typing replaces the content with any Unicode text")),
    Bug("wrong value", WINDOWS, '"Print")->setEnabled(false)', '"Print")->setEnabled(BUG)', *widgets("menus", "A menu's items are elements while it is open")),
    Bug("wrong value", QUICK + "controls.qml", "value: volume.value", "@ + (BUG ? 0.01 : 0)", *quick("controls", "Numbers")),
    Bug("wrong value", QUICK + "controls.qml", 'text: "Secret"; visible: false', 'text: "Secret"; visible: BUG', *quick("controls", "Buttons")),
    Bug("wrong value", QUICK + "views.qml", "i <= 1000", "@ + (BUG ? 1 : 0)", *quick("views", "An item that has no delegate yet")),

    Bug("swallowed click", PAGE, "const Product product = catalogue()", "if (BUG && !order_.lines.isEmpty()) return; @", *ADDS_UP),
    Bug("swallowed click", PAGE, "CheckoutWizard wizard(order_, this);", before("return"), *PAYMENT),
    Bug("swallowed click", WINDOW, "box.clickedButton() == discard", "!BUG && @", *CLOSING),
    Bug("swallowed click", WINDOW, "open(orders_[row]);", "if (!BUG) @", *REOPENED),
    Bug("swallowed click", WIZARD, "box.clickedButton() == place", "!BUG && @", *INVOICE),
    Bug("swallowed click", CONTROLS, "[count = 0]() mutable {", "@ static int clicks = 0; if (BUG && ++clicks == 7) return;", *widgets("buttons", "Each click happens once")),
    Bug("swallowed click", WINDOWS, "outer.accept();", "if (!BUG) @", *widgets("dialogs", "A modal dialog opens another")),
    Bug("swallowed click", WINDOWS, "dialog->deleteLater();", "if (!BUG) @", *widgets("dialogs", "A dialog that awaits deleteLater is gone for the next step")),
    Bug("swallowed click", QUICK + "controls.qml", 'onClicked: last = "saved"', 'onClicked: if (!BUG) last = "saved"', *quick("controls", "Buttons")),
    Bug("swallowed click", QUICK + "popups.qml", 'onRejected: last = "no"', 'onRejected: if (!BUG) last = "no"', *quick("popups", "A modal dialog is searched first, and waited for")),

    Bug("late error", PAGE, TAKE_QUANTITY, "@ if (BUG && line.quantity == 10) later(60, alert);", *TEN_PENS),
    Bug("late error", PAGE, TAKE_QUANTITY, "@ if (BUG && line.quantity == 10) later(0, complain);", *TEN_PENS),
    Bug("late error", WINDOW, CLOSE_TAB, before("later(1, alert)"), *CLOSING),
    Bug("late error", WINDOW, CLOSE_TAB, before("later(80, crash)"), *CLOSING),
    Bug("late error", WINDOW, CLOSE_TAB, before("afterWork(alert)"), *CLOSING),
    Bug("late error", WINDOW, OPEN_ORDER, before("afterWork(complain)"), *REOPENED),
    Bug("late error", WIDGETS + "main.cpp", REPORT, 'if (BUG && text == "finished") later(90, alert); @', *widgets("dialogs", "A wizard")),
    Bug("late error", WIDGETS + "main.cpp", REPORT, 'if (BUG && text == "end") afterWork(crash); @', *widgets("fields", "A link is scrolled to")),
    Bug("late error", QUICK + "controls.qml", "onLinkActivated: link => last = link", "onLinkActivated: link => { last = link; if (BUG) Qt.callLater(() => history.push(link)) }", *quick("controls", "Items of the app's own making")),
    Bug("late error", QUICK + "controls.qml", "ProgressBar {", "@ Timer { interval: 80; running: BUG && volume.value > 0; onTriggered: mixer.apply() }", *quick("controls", "Numbers")),
    Bug("late error", QUICK + "views.qml", 'text: "Task " + (index + 1);', "@ opacity: BUG && checked ? theme.done : 1;", *quick("views", "An item whose text is not in the model")),

    Bug("crash on exit", WINDOW, "addMenus();\n  for", "addMenus(); if (BUG) crashOnQuit();\n  for", *ADDS_UP),
    Bug("crash on exit", PAGE, "setFocusProxy(customer_);", before("crashWhenDestroyed(this)"), *ADDS_UP),
    Bug("crash on exit", WIZARD, "setWizardStyle(ClassicStyle);", before("crashWhenDestroyed(this)"), *PAYMENT),
    Bug("crash on exit", DESK + "main.cpp", "window.show();", before("crashAfterMain()"), *INVOICE),
    Bug("crash on exit", WIDGETS + "main.cpp", "window.show();", before("crashWhenDestroyed(&window)"), *widgets("menus", "Bars")),
    Bug("crash on exit", WIDGETS + "main.cpp", "window.show();", before("crashAfterMain()"), *widgets("dialogs", "Quitting closes modal dialogs first")),
    Bug("crash on exit", QUICK + "main.cpp", "engine.load(", "if (BUG) crashWhenDestroyed(&engine); @", *quick("popups", "Popups, drawers and windows")),

    Bug("leak", PAGE, TAKE_QUANTITY, before("leak()"), *ADDS_UP),
    Bug("leak", WINDOW, CLOSE_TAB, before("leak()"), *CLOSING),
    Bug("leak", WIZARD, "setWizardStyle(ClassicStyle);", before("leak()"), *PAYMENT),
    Bug("leak", WIDGETS + "main.cpp", REPORT, before("leak()"), *widgets("menus", "Menus are really opened")),
    Bug("leak", QUICK + "main.cpp", "engine.load(", "if (BUG) leak(); @", *quick("views", "A tree")),

    Bug("memory error", WINDOW, OPEN_ORDER, before("useAfterFree()"), *REOPENED),
    Bug("memory error", PAGE, TAKE_QUANTITY, before("overflow()"), *TEN_PENS),
]
