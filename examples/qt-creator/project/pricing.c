static int twice(int n) { return 2 * n; }

static int twicefold(int n) { return n * n; }

int price(int quantity) {
  int unused;
  return twice(quantity) + twicefold(quantity)
}
