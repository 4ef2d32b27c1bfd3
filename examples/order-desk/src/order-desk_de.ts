<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>Desk</name>
    <message>
        <source>Checkout</source>
        <translation>Kasse</translation>
    </message>
    <message>
        <source>&amp;Place order</source>
        <translation>&amp;Bestellung aufgeben</translation>
    </message>
    <message>
        <source>Delivery address</source>
        <translation>Lieferadresse</translation>
    </message>
    <message>
        <source>&amp;Street:</source>
        <translation>&amp;Straße:</translation>
    </message>
    <message>
        <source>&amp;Postal code:</source>
        <translation>&amp;Postleitzahl:</translation>
    </message>
    <message>
        <source>&amp;City:</source>
        <translation>&amp;Ort:</translation>
    </message>
    <message>
        <source>Shipping method</source>
        <translation>Versandart</translation>
    </message>
    <message>
        <source>Payment by invoice</source>
        <translation>Zahlung auf Rechnung</translation>
    </message>
    <message>
        <source>&amp;PO number:</source>
        <translation>&amp;Bestellnummer:</translation>
    </message>
    <message>
        <source>Enter the PO number</source>
        <translation>Geben Sie die Bestellnummer ein</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Place the order of %1 for %2?</source>
        <translation>Die Bestellung für %2 über %1 aufgeben?</translation>
    </message>
    <message>
        <source>Confirm the order</source>
        <translation>Bestellung bestätigen</translation>
    </message>
    <message>
        <source>Place order</source>
        <translation>Bestellung aufgeben</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New order</source>
        <translation>&amp;Neuer Auftrag</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>Reiter &amp;schließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>Neuer Auftrag</translation>
    </message>
    <message>
        <source>New order · %1</source>
        <translation>Neuer Auftrag · %1</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>Aufgegeben</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>Reiter schließen</translation>
    </message>
    <message>
        <source>This order has not been placed. Discard it?</source>
        <translation>Dieser Auftrag wurde nicht aufgegeben. Soll er verworfen werden?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Auftrag</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>Kunde</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Gesamt</translation>
    </message>
    <message>
        <source>&amp;Customer:</source>
        <translation>&amp;Kunde:</translation>
    </message>
    <message>
        <source>&amp;Products</source>
        <translation>&amp;Artikel</translation>
    </message>
    <message>
        <source>Ca&amp;rt</source>
        <translation>&amp;Warenkorb</translation>
    </message>
    <message>
        <source>Add to cart</source>
        <translation>In den Warenkorb</translation>
    </message>
    <message>
        <source>SKU</source>
        <translation>Artikelnr.</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>Bezeichnung</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>Preis</translation>
    </message>
    <message>
        <source>Qty</source>
        <translation>Menge</translation>
    </message>
    <message>
        <source>Line total</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>&amp;Add to cart</source>
        <translation>&amp;In den Warenkorb</translation>
    </message>
    <message>
        <source>Check&amp;out…</source>
        <translation>&amp;Zur Kasse…</translation>
    </message>
    <message>
        <source>Standard · 3–5 business days</source>
        <translation>Standard · 3–5 Werktage</translation>
    </message>
    <message>
        <source>Express · next business day</source>
        <translation>Express · nächster Werktag</translation>
    </message>
    <message>
        <source>Collect from the shop</source>
        <translation>Abholung im Geschäft</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Zugestellt</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>Versandt</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>Adresse:</translation>
    </message>
    <message>
        <source>Shipping method:</source>
        <translation>Versandart:</translation>
    </message>
    <message>
        <source>Invoice (30 days) · PO %1</source>
        <translation>Rechnung (30 Tage) · Bestellnr. %1</translation>
    </message>
    <message>
        <source>Order number:</source>
        <translation>Auftragsnummer:</translation>
    </message>
    <message>
        <source>Customer:</source>
        <translation>Kunde:</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>Positionen</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>Lieferung</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>Rechnung</translation>
    </message>
    <message>
        <source>Subtotal:</source>
        <translation>Zwischensumme:</translation>
    </message>
    <message>
        <source>Volume discount:</source>
        <translation>Mengenrabatt:</translation>
    </message>
    <message>
        <source>Shipping:</source>
        <translation>Versand:</translation>
    </message>
    <message>
        <source>VAT (20%):</source>
        <translation>MwSt. (20 %):</translation>
    </message>
    <message>
        <source>Total:</source>
        <translation>Gesamt:</translation>
    </message>
</context>
</TS>
