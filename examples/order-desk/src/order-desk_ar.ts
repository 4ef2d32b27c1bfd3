<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>Desk</name>
    <message>
        <location filename="checkout_wizard.cpp" line="+43"/>
        <source>Checkout</source>
        <translation>إتمام الطلب</translation>
    </message>
    <message>
        <location line="+2"/>
        <source>&amp;Place order</source>
        <translation>&amp;إرسال الطلب</translation>
    </message>
    <message>
        <location line="+5"/>
        <source>Delivery address</source>
        <translation>عنوان التسليم</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;Street:</source>
        <translation>ال&amp;شارع:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;Postal code:</source>
        <translation>ال&amp;رمز البريدي:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;City:</source>
        <translation>ال&amp;مدينة:</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>Shipping method</source>
        <translation>طريقة الشحن</translation>
    </message>
    <message>
        <location line="+15"/>
        <source>Payment by invoice</source>
        <translation>الدفع بالفاتورة</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;PO number:</source>
        <translation>ر&amp;قم أمر الشراء:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Enter the PO number</source>
        <translation>أدخل رقم أمر الشراء</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>Review</source>
        <translation>المراجعة</translation>
    </message>
    <message>
        <location line="+8"/>
        <source>Place the order of %1 for %2?</source>
        <translation>هل تريد إرسال طلب %2 بقيمة %1؟</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Confirm the order</source>
        <translation>تأكيد الطلب</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Place order</source>
        <translation>إرسال الطلب</translation>
    </message>
    <message>
        <location filename="main_window.cpp" line="+14"/>
        <source>Orders</source>
        <translation>الطلبات</translation>
    </message>
    <message>
        <location line="+7"/>
        <source>&amp;File</source>
        <translation>&amp;ملف</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;New order</source>
        <translation>طلب &amp;جديد</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>&amp;Close tab</source>
        <translation>إ&amp;غلاق التبويب</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>&amp;Quit</source>
        <translation>إ&amp;نهاء</translation>
    </message>
    <message>
        <location line="+10"/>
        <source>New order</source>
        <translation>طلب جديد</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>New order · %1</source>
        <translation>طلب جديد · %1</translation>
    </message>
    <message>
        <location line="+7"/>
        <source>Placed</source>
        <translation>تم الإرسال</translation>
    </message>
    <message>
        <location line="+23"/>
        <source>Close tab</source>
        <translation>إغلاق التبويب</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>This order has not been placed. Discard it?</source>
        <translation>لم يُرسل هذا الطلب. هل تريد تجاهله؟</translation>
    </message>
    <message>
        <location line="+2"/>
        <source>Discard</source>
        <translation>تجاهل</translation>
    </message>
    <message>
        <location filename="main_window.h" line="+24"/>
        <source>Order</source>
        <translation>الطلب</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>Customer</source>
        <translation>العميل</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>Status</source>
        <translation>الحالة</translation>
    </message>
    <message>
        <location line="+0"/>
        <source>Total</source>
        <translation>الإجمالي</translation>
    </message>
    <message>
        <location filename="new_order_page.cpp" line="+37"/>
        <source>&amp;Customer:</source>
        <translation>ال&amp;عميل:</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>&amp;Products</source>
        <translation>المن&amp;تجات</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>Ca&amp;rt</source>
        <translation>ال&amp;سلة</translation>
    </message>
    <message>
        <location line="+36"/>
        <source>Add to cart</source>
        <translation>أضف إلى السلة</translation>
    </message>
    <message>
        <location filename="new_order_page.h" line="+31"/>
        <source>SKU</source>
        <translation>الرمز</translation>
    </message>
    <message>
        <location filename="order_page.cpp" line="+12"/>
        <location filename="new_order_page.h" line="+0"/>
        <location line="+1"/>
        <source>Product</source>
        <translation>المنتج</translation>
    </message>
    <message>
        <location filename="new_order_page.h" line="-1"/>
        <source>Price</source>
        <translation>السعر</translation>
    </message>
    <message>
        <location filename="order_page.cpp" line="+0"/>
        <location filename="new_order_page.h" line="+1"/>
        <source>Qty</source>
        <translation>الكمية</translation>
    </message>
    <message>
        <location line="+0"/>
        <location filename="new_order_page.h" line="+0"/>
        <source>Line total</source>
        <translation>المبلغ</translation>
    </message>
    <message>
        <location filename="new_order_page.h" line="+1"/>
        <source>&amp;Add to cart</source>
        <translation>أ&amp;ضف إلى السلة</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Check&amp;out…</source>
        <translation>إتمام ال&amp;طلب…</translation>
    </message>
    <message>
        <location filename="order.cpp" line="+50"/>
        <source>Standard · 3–5 business days</source>
        <translation>عادي · من 3 إلى 5 أيام عمل</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Express · next business day</source>
        <translation>سريع · يوم العمل التالي</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Collect from the shop</source>
        <translation>الاستلام من المتجر</translation>
    </message>
    <message>
        <location line="+6"/>
        <source>Delivered</source>
        <translation>تم التسليم</translation>
    </message>
    <message>
        <location line="+5"/>
        <source>Shipped</source>
        <translation>تم الشحن</translation>
    </message>
    <message>
        <location filename="order_page.cpp" line="+10"/>
        <source>Address:</source>
        <translation>العنوان:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Shipping method:</source>
        <translation>طريقة الشحن:</translation>
    </message>
    <message>
        <location line="+9"/>
        <source>Invoice (30 days) · PO %1</source>
        <translation>فاتورة (30 يومًا) · أمر الشراء %1</translation>
    </message>
    <message>
        <location line="+14"/>
        <source>Order number:</source>
        <translation>رقم الطلب:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Customer:</source>
        <translation>العميل:</translation>
    </message>
    <message>
        <location line="+3"/>
        <source>Lines</source>
        <translation>البنود</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Delivery</source>
        <translation>التسليم</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Invoice</source>
        <translation>الفاتورة</translation>
    </message>
    <message>
        <location filename="order_widgets.cpp" line="+35"/>
        <source>Subtotal:</source>
        <translation>المجموع الفرعي:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Volume discount:</source>
        <translation>خصم الكمية:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Shipping:</source>
        <translation>الشحن:</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>VAT (20%):</source>
        <translation>الضريبة (20%):</translation>
    </message>
    <message>
        <location line="+1"/>
        <source>Total:</source>
        <translation>الإجمالي:</translation>
    </message>
</context>
</TS>
