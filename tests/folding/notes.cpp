#include <csignal>

#include "notes.steps.h"

void notes::noted(uit::Client& ui, const notedArguments& args) {
  uit_ui::typeInto(ui, {.text = args.thing + " (" + std::to_string(args.count) + ")", .target = uit::field("Note")});
  uit_ui::click(ui, {.target = uit::button("Add")});
}

void notes::doubled(uit::Client& ui, const doubledArguments& args) {
  uit_ui::type(ui, {.text = std::to_string(2 * args.count)});
}

void notes::copied(uit::Client& ui) { uit_ui::type(ui, {.text = uit_ui::textOf(ui, {.target = uit::field("Note")})}); }

void notes::crashed(uit::Client& /*ui*/) { std::raise(SIGKILL); }
