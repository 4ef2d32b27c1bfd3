<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Desk</name>
    <message>
        <source>Checkout</source>
        <translation>إتمام الطلب</translation>
    </message>
    <message>
        <source>&amp;Place order</source>
        <translation>&amp;إرسال الطلب</translation>
    </message>
    <message>
        <source>Delivery address</source>
        <translation>عنوان التسليم</translation>
    </message>
    <message>
        <source>&amp;Street:</source>
        <translation>ال&amp;شارع:</translation>
    </message>
    <message>
        <source>&amp;Postal code:</source>
        <translation>ال&amp;رمز البريدي:</translation>
    </message>
    <message>
        <source>&amp;City:</source>
        <translation>ال&amp;مدينة:</translation>
    </message>
    <message>
        <source>Shipping method</source>
        <translation>طريقة الشحن</translation>
    </message>
    <message>
        <source>Payment by invoice</source>
        <translation>الدفع بالفاتورة</translation>
    </message>
    <message>
        <source>&amp;PO number:</source>
        <translation>ر&amp;قم أمر الشراء:</translation>
    </message>
    <message>
        <source>Enter the PO number</source>
        <translation>أدخل رقم أمر الشراء</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Place the order of %1 for %2?</source>
        <translation>هل تريد إرسال طلب %2 بقيمة %1؟</translation>
    </message>
    <message>
        <source>Confirm the order</source>
        <translation>تأكيد الطلب</translation>
    </message>
    <message>
        <source>Place order</source>
        <translation>إرسال الطلب</translation>
    </message>
    <message>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <source>&amp;New order</source>
        <translation>طلب &amp;جديد</translation>
    </message>
    <message>
        <source>&amp;Close tab</source>
        <translation>إ&amp;غلاق التبويب</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>إ&amp;نهاء</translation>
    </message>
    <message>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <source>New order · %1</source>
        <translation>طلب جديد · %1</translation>
    </message>
    <message>
        <source>Placed</source>
        <translation>تم الإرسال</translation>
    </message>
    <message>
        <source>Close tab</source>
        <translation>إغلاق التبويب</translation>
    </message>
    <message>
        <source>This order has not been placed. Discard it?</source>
        <translation>لم يُرسل هذا الطلب. هل تريد تجاهله؟</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <source>&amp;Customer:</source>
        <translation>ال&amp;عميل:</translation>
    </message>
    <message>
        <source>&amp;Products</source>
        <translation>المن&amp;تجات</translation>
    </message>
    <message>
        <source>Ca&amp;rt</source>
        <translation>ال&amp;سلة</translation>
    </message>
    <message>
        <source>Add to cart</source>
        <translation>أضف إلى السلة</translation>
    </message>
    <message>
        <source>SKU</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>المنتج</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <source>Qty</source>
        <translation>الكمية</translation>
    </message>
    <message>
        <source>Line total</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <source>&amp;Add to cart</source>
        <translation>أ&amp;ضف إلى السلة</translation>
    </message>
    <message>
        <source>Check&amp;out…</source>
        <translation>إتمام ال&amp;طلب…</translation>
    </message>
    <message>
        <source>Standard · 3–5 business days</source>
        <translation>عادي · من 3 إلى 5 أيام عمل</translation>
    </message>
    <message>
        <source>Express · next business day</source>
        <translation>سريع · يوم العمل التالي</translation>
    </message>
    <message>
        <source>Collect from the shop</source>
        <translation>الاستلام من المتجر</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>تم التسليم</translation>
    </message>
    <message>
        <source>Shipped</source>
        <translation>تم الشحن</translation>
    </message>
    <message>
        <source>Address:</source>
        <translation>العنوان:</translation>
    </message>
    <message>
        <source>Shipping method:</source>
        <translation>طريقة الشحن:</translation>
    </message>
    <message>
        <source>Invoice (30 days) · PO %1</source>
        <translation>فاتورة (30 يومًا) · أمر الشراء %1</translation>
    </message>
    <message>
        <source>Order number:</source>
        <translation>رقم الطلب:</translation>
    </message>
    <message>
        <source>Customer:</source>
        <translation>العميل:</translation>
    </message>
    <message>
        <source>Lines</source>
        <translation>البنود</translation>
    </message>
    <message>
        <source>Delivery</source>
        <translation>التسليم</translation>
    </message>
    <message>
        <source>Invoice</source>
        <translation>الفاتورة</translation>
    </message>
    <message>
        <source>Subtotal:</source>
        <translation>المجموع الفرعي:</translation>
    </message>
    <message>
        <source>Volume discount:</source>
        <translation>خصم الكمية:</translation>
    </message>
    <message>
        <source>Shipping:</source>
        <translation>الشحن:</translation>
    </message>
    <message>
        <source>VAT (20%):</source>
        <translation>الضريبة (20%):</translation>
    </message>
    <message>
        <source>Total:</source>
        <translation>الإجمالي:</translation>
    </message>
</context>
</TS>
