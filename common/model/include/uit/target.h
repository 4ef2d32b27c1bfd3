// A target names an element the way a person sees it, innermost part first:
//
//   uit::cell("Qty").in(uit::row().where("Product", "Gel pen, black")).in(uit::table("Cart"))
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

// Each role that takes a name: its enumerator, and its word in scripts and in C++.
// clang-format off
#define UIT_NAMED_ROLES(X) \
  X(Button, button) X(Toggle, toggle) X(Checkbox, checkbox) X(Radio, radio) X(Field, field) X(Password, password) \
  X(Combo, combo) X(Spinbox, spinbox) X(Slider, slider) X(Progress, progress) X(List, list) X(Table, table) \
  X(Tree, tree) X(Tabs, tabs) X(Tab, tab) X(Menubar, menubar) X(Menu, menu) X(Menuitem, menuitem) \
  X(Toolbar, toolbar) X(Statusbar, statusbar) X(Label, label) X(Link, link) X(Clickable, clickable) \
  X(Section, section) X(Window, window) X(Dialog, dialog) X(Popup, popup) X(Element, element) X(Object, object) \
  X(Cell, cell) X(Header, header)
// clang-format on

namespace uit {

enum class Role : std::uint8_t {
#define UIT_ROLE(enumerator, word) enumerator,
  UIT_NAMED_ROLES(UIT_ROLE)
#undef UIT_ROLE
      Row,
  Item,
  MainWindow,
  Point,
  Text,
};
inline constexpr int roleCount = static_cast<int>(Role::Text) + 1;

std::string_view roleWord(Role role);
std::optional<Role> roleFromWord(std::string_view word);

enum class NameMatch : std::uint8_t { Unnamed, Whole, Starting, Containing };

struct TargetPart {
  Role role = Role::Element;
  // The part before this one is beside it, not in it.
  bool beside = false;
  NameMatch match = NameMatch::Unnamed;
  std::string name;
  // An item's path from the top.
  std::vector<std::string> path;
  // A row's columns, each with the text it must show.
  std::vector<std::pair<std::string, std::string>> where;
  std::optional<std::string> id;
  // Counts from 1 among the matches; 0 when there must be only one.
  std::int64_t number = 0;
  std::int64_t x = 0;
  std::int64_t y = 0;
  // It is inside the nearest part before it that is not `having` too.
  bool having = false;
  bool focused = false;
  std::optional<std::string> className;
  std::optional<std::string> icon;

  bool operator==(const TargetPart&) const = default;
};

struct Target {
  std::vector<TargetPart> parts;

  // These refine the outermost part so far.
  Target named(std::string name) const;
  Target starting(std::string name) const;
  Target containing(std::string name) const;
  Target where(std::string column, std::string text) const;
  Target id(std::string id) const;
  Target number(std::int64_t number) const;
  Target focused() const;
  Target ofClass(std::string name) const;
  Target icon(std::string name) const;

  Target in(const Target& outer) const;
  Target beside(const Target& neighbour) const;
  Target having(const Target& held) const;

  bool operator==(const Target&) const = default;
};

Target targetOf(Role role);

// The overload for a literal spares each line of a test the code that makes and frees a string.
#define UIT_ROLE(enumerator, word)                                    \
  inline Target word() { return targetOf(Role::enumerator); }         \
  inline Target word(const char* name) { return word().named(name); } \
  inline Target word(std::string name) { return word().named(std::move(name)); }
UIT_NAMED_ROLES(UIT_ROLE)
#undef UIT_ROLE

Target row();
Target item(std::vector<std::string> path = {});
Target mainWindow();
Target point(std::int64_t x, std::int64_t y);
// Words that are drawn. Without them, `starting` or `containing` must follow.
Target text();
Target text(std::string words);

}  // namespace uit
