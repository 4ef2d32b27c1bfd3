<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Desk</name>
    <message>
        <location filename="checkout_wizard.cpp" line="+43"/>
        <source>Checkout</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <location line="+2"/>
        <source>&amp;Place order</source>
        <translation>&amp;Bestellung aufgeben</translation>
    </message>
    <message>
        <location line="+5"/>
        <source>Delivery address</source>
        <translation>Lieferadresse</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;Street:</source>
        <translation>&amp;Straße:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;Postal code:</source>
        <translation>&amp;Postleitzahl:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;City:</source>
        <translation>&amp;Ort:</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>Shipping method</source>
        <translation>Versandart</translation>
    </message>
    <message>
        <location line="+15"/>
        <source>Payment by invoice</source>
        <translation>Zahlung auf Rechnung</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;PO number:</source>
        <translation>&amp;Bestellnummer:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Enter the PO number</source>
        <translation>Geben Sie die Bestellnummer ein</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>Review</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <location line="+8"/>
        <source>Place the order of %1 for %2?</source>
        <translation>Die Bestellung für %2 über %1 aufgeben?</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Confirm the order</source>
        <translation>Bestellung bestätigen</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Place order</source>
        <translation>Bestellung aufgeben</translation>
    </message>
    <message>
        <location filename="main_window.cpp" line="+14"/>
        <source>Orders</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <location line="+7"/>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;New order</source>
        <translation>&amp;Neuer Auftrag</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;Close tab</source>
        <translation>Reiter &amp;schließen</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <location line="+10"/>
        <source>New order</source>
        <translation>Neuer Auftrag</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>New order · %1</source>
        <translation>Neuer Auftrag · %1</translation>
    </message>
    <message>
        <location line="+7"/>
        <source>Placed</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <location line="+23"/>
        <source>Close tab</source>
        <translation>Reiter schließen</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>This order has not been placed. Discard it?</source>
        <translation>Dieser Auftrag wurde nicht aufgegeben. Soll er verworfen werden?</translation>
    </message>
    <message>
        <location line="+2"/>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <location filename="main_window.h" line="+24"/>
        <source>Order</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <location filename="new_order_page.cpp" line="+37"/>
        <source>&amp;Customer:</source>
        <translation>&amp;Kunde:</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>&amp;Products</source>
        <translation>&amp;Artikel</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>Ca&amp;rt</source>
        <translation>&amp;Warenkorb</translation>
    </message>
    <message>
        <location line="+36"/>
        <source>Add to cart</source>
        <translation>In den Warenkorb</translation>
    </message>
    <message>
        <location filename="new_order_page.h" line="+31"/>
        <source>SKU</source>
        <translation>Artikelnr.</translation>
    </message>
    <message>
        <location filename="order_page.cpp" line="+12"/>
        <location filename="new_order_page.h" line="+0"/>
        <location line="+1"/>
        <source>Product</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <location filename="new_order_page.h" line="-1"/>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <location filename="order_page.cpp" line="+0"/>
        <location filename="new_order_page.h" line="+1"/>
        <source>Qty</source>
        <translation>Menge</translation>
    </message>
    <message>
        <location line="+0"/>
        <location filename="new_order_page.h" line="+0"/>
        <source>Line total</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <location filename="new_order_page.h" line="+1"/>
        <source>&amp;Add to cart</source>
        <translation>&amp;In den Warenkorb</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Check&amp;out…</source>
        <translation>&amp;Zur Kasse…</translation>
    </message>
    <message>
        <location filename="order.cpp" line="+50"/>
        <source>Standard · 3–5 business days</source>
        <translation>Standard · 3–5 Werktage</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Express · next business day</source>
        <translation>Express · nächster Werktag</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Collect from the shop</source>
        <translation>Abholung im Geschäft</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <location line="+5"/>
        <source>Shipped</source>
        <translation>Versandt</translation>
    </message>
    <message>
        <location filename="order_page.cpp" line="+10"/>
        <source>Address:</source>
        <translation>Adresse:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Shipping method:</source>
        <translation>Versandart:</translation>
    </message>
    <message>
        <location line="+9"/>
        <source>Invoice (30 days) · PO %1</source>
        <translation>Rechnung (30 Tage) · Bestellnr. %1</translation>
    </message>
    <message>
        <location line="+14"/>
        <source>Order number:</source>
        <translation>Auftragsnummer:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Customer:</source>
        <translation>Kunde:</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>Lines</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <location filename="order_widgets.cpp" line="+35"/>
        <source>Subtotal:</source>
        <translation>Zwischensumme:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Volume discount:</source>
        <translation>Mengenrabatt:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Shipping:</source>
        <translation>Versand:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>VAT (20%):</source>
        <translation>MwSt. (20 %):</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Total:</source>
        <translation>Gesamt:</translation>
    </message>
</context>
</TS>
