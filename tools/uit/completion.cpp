// uit completion: made from the command line's own definition, so it knows every command and flag.
#include <CLI/CLI.hpp>

#include "tools/uit/commands.h"

namespace uit::cli {
namespace {

std::vector<const CLI::App*> commandsOf(const CLI::App& command) {
  return command.get_subcommands(
      [](const CLI::App* each) { return !each->get_name().empty() && !each->get_group().empty(); });
}

std::string namesOfCommands(const CLI::App& command) {
  std::string names;
  for (const CLI::App* each : commandsOf(command)) names += (names.empty() ? "" : " ") + each->get_name();
  return names;
}

// Its own, those of the commands below it, and --config, which every command takes.
std::vector<const CLI::Option*> flagsOf(const CLI::App& command) {
  std::vector<const CLI::Option*> flags =
      command.get_options([](const CLI::Option* each) { return each->nonpositional(); });
  if (command.get_parent() == nullptr) return flags;
  if (const CLI::Option* config = command.get_parent()->get_option_no_throw("--config")) flags.push_back(config);
  for (const CLI::App* inner : commandsOf(command)) std::ranges::copy(flagsOf(*inner), std::back_inserter(flags));
  return flags;
}

// The arms of a shell's `case`, which set `flags` and `commands`.
std::string caseArms(const CLI::App& program) {
  std::string arms;
  const auto addArm = [&](const std::string& pattern, const CLI::App& command) {
    std::set<std::string> flags;
    for (const CLI::Option* flag : flagsOf(command)) {
      for (const std::string& name : flag->get_lnames()) flags.insert("--" + name);
    }
    arms +=
        fmt::format("    {}) flags='{}' commands='{}' ;;\n", pattern, fmt::join(flags, " "), namesOfCommands(command));
  };
  addArm("''", program);
  for (const CLI::App* command : commandsOf(program)) addArm(command->get_name(), *command);
  return arms;
}

std::string bashCompletion(const CLI::App& program) {
  return fmt::format(R"sh(_uit() {{
  local word command='' flags='' commands='' current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}}
  COMPREPLY=()
  for word in "${{COMP_WORDS[@]:1:COMP_CWORD-1}}"; do
    [[ $word == -- ]] && return
    [[ -z $command && ' {} ' == *" $word "* ]] && command=$word
  done
  case $command in
{}  esac
  if [[ $current == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$flags" -- "$current")
  elif [[ $previous == "$command" || ( -z $command && $previous != --config ) ]]; then
    mapfile -t COMPREPLY < <(compgen -W "$commands" -- "$current")
  fi
}}
complete -o default -F _uit uit
)sh",
                     namesOfCommands(program), caseArms(program));
}

std::string zshCompletion(const CLI::App& program) {
  return fmt::format(R"sh(#compdef uit
_uit() {{
  local word command='' flags='' commands='' previous=$words[CURRENT-1]
  for word in $words[2,CURRENT-1]; do
    [[ $word == -- ]] && {{ _files; return }}
    [[ -z $command && ' {} ' == *" $word "* ]] && command=$word
  done
  case $command in
{}  esac
  if [[ $PREFIX == -* ]]; then
    compadd -- $=flags
  elif [[ -n $commands && ( $previous == $command || ( -z $command && $previous != --config ) ) ]]; then
    compadd -- $=commands
  else
    _files
  fi
}}
if [[ $funcstack[1] == _uit ]]; then _uit; else compdef _uit uit; fi
)sh",
                     namesOfCommands(program), caseArms(program));
}

std::string fishCompletion(const CLI::App& program) {
  const auto description = [](const std::string& text) {
    return "'" + CLI::detail::find_and_replace(CLI::detail::find_and_replace(text, "\\", "\\\\"), "'", "\\'") + "'";
  };
  std::string lines;
  const auto addCommand = [&](const CLI::App& command, const std::string& condition) {
    for (const CLI::App* inner : commandsOf(command)) {
      lines += fmt::format("complete -c uit -n '{}' -f -a {} -d {}\n", condition, inner->get_name(),
                           description(inner->get_description()));
    }
    for (const CLI::Option* flag : flagsOf(command)) {
      for (const std::string& name : flag->get_lnames()) {
        lines += fmt::format("complete -c uit -n '{}' -l {}{} -d {}\n", condition, name,
                             flag->get_items_expected_min() > 0 ? " -r" : "", description(flag->get_description()));
      }
    }
  };
  addCommand(program, "not __fish_seen_subcommand_from " + namesOfCommands(program));
  for (const CLI::App* command : commandsOf(program))
    addCommand(*command, "__fish_seen_subcommand_from " + command->get_name());
  return lines;
}

}  // namespace

void addCompletion(CLI::App& program, Invocation& /*invocation*/) {
  const auto shell = std::make_shared<std::string>();
  CLI::App& command = *program.add_subcommand("completion", "Print the completion script for a shell");
  command.add_option("shell", *shell)->required()->check(CLI::IsMember({"bash", "zsh", "fish"}));
  command.callback([shell, &program] {
    fmt::print("{}", (*shell == "bash" ? bashCompletion : *shell == "zsh" ? zshCompletion : fishCompletion)(program));
  });
}

}  // namespace uit::cli
