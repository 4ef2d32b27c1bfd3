#include "common/model/names.h"

#include "tests/units/catch.h"

namespace {

namespace names = uit::names;

// The rule must give one answer in both encodings.
#define CHECK_BOTH(function, label, name)  \
  CHECK(names::function(label) == (name)); \
  CHECK((names::function(u##label) == u##name))

TEST_CASE("A mnemonic is not drawn", "[names]") {
  CHECK_BOTH(withoutMnemonic, "&Save && Close\tCtrl+S", "Save & Close");
  CHECK_BOTH(withoutMnemonic, "開く(&O)...", "開く...");
  CHECK_BOTH(withoutMnemonic, "Open(&Ö)", "Open");
  CHECK_BOTH(withoutMnemonic, "(&O)", "(O)");
  CHECK_BOTH(withoutMnemonic, "and(&&)", "and(&)");
  CHECK_BOTH(withoutMnemonic, "end&", "end");
}

TEST_CASE("Ornaments are dropped", "[names]") {
  CHECK_BOTH(withoutOrnaments, " Name: ", "Name");
  CHECK_BOTH(withoutOrnaments, "\u3000名前：", "名前");
  CHECK_BOTH(withoutOrnaments, "Nom\u00A0:", "Nom");
  CHECK_BOTH(withoutOrnaments, "Open… (Ctrl+O)", "Open");
  CHECK_BOTH(withoutOrnaments, "Run...(F12):", "Run");
  CHECK_BOTH(withoutOrnaments, "< Back", "Back");
  CHECK_BOTH(withoutOrnaments, "Next>", "Next");
}

TEST_CASE("What only looks like an ornament stays", "[names]") {
  CHECK(names::withoutOrnaments("").empty());
  CHECK_BOTH(withoutOrnaments, "...", "...");
  CHECK_BOTH(withoutOrnaments, ">", ">");
  CHECK_BOTH(withoutOrnaments, "<none>", "<none>");
  CHECK_BOTH(withoutOrnaments, "Options >>", "Options >>");
  CHECK_BOTH(withoutOrnaments, "Gate (F123)", "Gate (F123)");
  CHECK_BOTH(withoutOrnaments, "Zoom (Ctrl+)", "Zoom (Ctrl+)");
  CHECK_BOTH(withoutOrnaments, "voilà", "voilà");
  CHECK_BOTH(withoutOrnaments, "😠", "😠");
}

TEST_CASE("Names compare as they read", "[names]") {
  CHECK(names::tidy("10\u202F000\u00A0km\u2028away:") == "10 000 km\naway");
  CHECK(names::tidy("\xFE stray \xA0") == "\xFE stray \xA0");
}

}  // namespace
