// Each target takes any bytes. It ends the process where uit crashes or breaks one of its own rules.
#pragma once

#include <cstdlib>
#include <iostream>
#include <map>
#include <string_view>

namespace uit::fuzz {

void scripts(std::string_view bytes);
void recordings(std::string_view bytes);
void validationScripts(std::string_view bytes);
void languageServer(std::string_view bytes);
void probeMessages(std::string_view bytes);
void hostMessages(std::string_view bytes);
void shellLines(std::string_view bytes);
void debugAdapter(std::string_view bytes);

// By the name of their folder in inputs/.
inline const std::map<std::string_view, void (*)(std::string_view)> targets{
    {"scripts", scripts},  {"recordings", recordings}, {"xvs", validationScripts}, {"lsp", languageServer},
    {"shell", shellLines}, {"dap", debugAdapter},      {"probe", probeMessages},   {"host", hostMessages}};

inline void expect(bool holds, std::string_view rule, std::string_view evidence = {}) {
  if (holds) return;
  std::cerr << "this does not hold: " << rule << '\n' << evidence << '\n';
  std::abort();
}

}  // namespace uit::fuzz
