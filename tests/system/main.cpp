// With `--as ROLE`, this program is a child for the tests.
#define CATCH_CONFIG_RUNNER
#if __has_include(<catch2/catch_session.hpp>)
#include <catch2/catch_session.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include <array>
#include <cstdio>
#include <filesystem>

#include "common/system/channel.h"
#include "common/system/this_process.h"

namespace {

void print(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

void copyInput() {
  for (uit::LineBuffer input; uit::awaitAny(std::array{uit::standardInput()}, uit::Deadline::max()) &&
                              uit::readStandardInput(input) != uit::Received::End;)
    print(input.take(input.waiting().size()));
}

int play(const std::string& role, const std::vector<std::string>& words) {
  if (role == "speaker") {
    for (const std::string& word : words) print("<" + word + ">");
    print(uit::ownEnvironment()["MOOD"] + "\n" + std::filesystem::current_path().filename().generic_string());
  }
  if (role == "copier") copyInput();
  if (role == "caller") uit::Channel::connect(words.at(0)).sendAll("hello\n");
  if (role == "parent") print(std::to_string(uit::startDetached({uit::ownProgram(), "--as", "sleeper"})));
  if (role == "sleeper") uit::awaitAny({}, uit::Deadline::max());
  if (role == "crasher") {
    void (*volatile nowhere)() = nullptr;
    nowhere();  // NOLINT(clang-analyzer-core.CallAndMessage)
  }
  return role == "quitter" ? std::stoi(words.at(0)) : 0;
}

}  // namespace

int main(int count, char** arguments) {
  uit::prepareStandardStreams();
  if (count > 2 && std::string_view(arguments[1]) == "--as")
    return play(arguments[2], {arguments + 3, arguments + count});
  return Catch::Session().run(count, arguments);
}
