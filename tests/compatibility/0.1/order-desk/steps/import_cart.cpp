// The body of the vocabulary's one `code` step. It runs in the test's process, and calls other steps as a script would.
#include <sstream>

#include "order-desk.steps.h"

void order_desk::importCart(uit::Client& ui, const importCartArguments& args) {
  std::istringstream lines(uit_files::fileContents(ui, {.path = args.file}));
  for (std::string line; std::getline(lines, line);) {
    const std::size_t separator = line.find(';');
    if (separator == std::string::npos) {
      throw uit::Failure(uit::Reason::BadInput, uit::spellText(line) + " is not QUANTITY;PRODUCT");
    }
    addQtyToCart(ui, {.qty = std::stoll(line) * args.copies, .product = line.substr(separator + 1)});
  }
}
