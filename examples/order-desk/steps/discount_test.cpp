// A hand-written test. It calls the same typed functions as the generated ones.
#include <uit/test.h>

#include "order-desk.steps.h"

TEST_CASE("The volume discount starts at ten") {
  uit::runTest([](uit::Client& ui) {
    const uit::Target discount = uit::label("Volume discount");
    order_desk::openNewOrder(ui, {.customer = "Corner Books"});
    order_desk::addQtyToCart(ui, {.qty = 9, .product = "Gel pen, black"});
    REQUIRE(order_desk::cartTotalIs(ui, {.total = "€12.96"}));
    const uit::Text before = uit_ui::textOf(ui, {.target = discount});

    order_desk::setQuantity(ui, {.product = "Gel pen, black", .qty = 10});
    REQUIRE(uit_ui::shows(ui, {.target = discount, .text = "−€0.60"}));
    CHECK(before.ends_with("€0.00"));
  });
}
