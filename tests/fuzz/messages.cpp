// What arrives from another process: an editor's messages, and those of the driver, the probe and a host.
#include <fmt/core.h>
#include <llvm/ADT/SmallVector.h>
#include <llvm/ADT/StringRef.h>
#include <sys/mman.h>
#include <unistd.h>

#include <filesystem>
#include <nlohmann/json.hpp>

#include "compiler/lsp/server.h"
#include "compiler/source/affixes.h"
#include "runtime/driver/filmstrip.h"
#include "runtime/driver/host_messages.h"
#include "runtime/wire/wire.h"
#include "tests/fuzz/targets.h"

namespace uit::fuzz {
namespace {

using Json = nlohmann::json;

// The server reads the folders that a message names, so every file is put in the working folder.
void confine(Json& json) {
  if (json.is_structured()) {
    for (Json& member : json) confine(member);
  } else if (json.is_string()) {
    const llvm::StringRef text = json.get_ref<const std::string&>();
    if (!startsWithAnyCase(text, "file:")) return;
    const char* name = endsWith(text, "uitv") ? "/v.uitv" : endsWith(text, "json") ? "/r.json" : "/a.uit";
    json = "file://" + std::filesystem::current_path().native() + (endsWith(text, "/") ? "" : name);
  }
}

std::string framed(Json message) {
  confine(message);
  const std::string body = message.dump(-1, ' ', false, Json::error_handler_t::replace);
  return fmt::format("Content-Length: {}\r\n\r\n{}", body.size(), body);
}

std::string opening(const char* uri, llvm::StringRef text) {
  return framed({{"method", "textDocument/didOpen"}, {"params", {{"textDocument", {{"uri", uri}, {"text", text}}}}}});
}

void expectReadOrRefused(const std::function<void()>& read) {
  try {
    read();
  } catch (const Failure& failure) {
    expect(failure.reason == Reason::BadInput, "a malformed message is bad input");
  }
}

template <class Decode>
void expectStable(std::string_view line, Decode decode) {
  std::optional<std::string> once;
  expectReadOrRefused([&] { once = wire::encode(decode(line)); });
  if (once) expect(wire::encode(decode(*once)) == *once, "a message that was read can be sent on", *once);
}

template <class... Messages>
void readAsEach(const Value& fields) {
  (expectReadOrRefused([&] { wire::unpack<Messages>(fields); }), ...);
}

void developPictures(const host::HostAnswer& answer) {
  Filmstrip film;
  for (const wire::StepPicture& picture : answer.newPictures) {
    film.add(picture);
    // A larger one would only spend the fuzzer's time on filling it.
    if (picture.width * picture.height > 1 << 16) return;
  }
  film.forEach([](const Filmstrip::Frame& frame) {
    expect(std::ssize(frame.pixels) == frame.picture.width * frame.picture.height, "a picture has the size it states");
  });
}

}  // namespace

// Form feeds part the messages, one a line, from a script and a vocabulary that are opened after the first message.
void languageServer(std::string_view bytes) {
  const auto [messages, documents] = llvm::StringRef(bytes).split('\f');
  const auto [script, vocabulary] = documents.split('\f');
  llvm::SmallVector<llvm::StringRef> lines;
  messages.split(lines, '\n');
  std::string stream;
  for (const llvm::StringRef& line : lines) {
    if (const Json message = Json::parse(line, nullptr, false); !message.is_discarded()) {
      stream += framed(message);
    } else if (line.find_first_of("/\\%") == llvm::StringRef::npos) {
      stream += line.str() + '\n';
    }
    if (&line == lines.begin()) stream += opening("file:v.uitv", vocabulary) + opening("file:a.uit", script);
  }
  const int input = ::memfd_create("messages", 0);
  expect(::pwrite(input, stream.data(), stream.size(), 0) == std::ssize(stream), "the messages are written");
  ::dup2(input, STDIN_FILENO);
  ::close(input);
  lsp::serve({});
}

void probeMessages(std::string_view bytes) {
  expectStable(bytes, wire::decodeRequest);
  expectStable(bytes, wire::decodeFromProbe);
}

// A message is read and not carried out, since a host starts whatever program the settings name.
void hostMessages(std::string_view bytes) {
  expectReadOrRefused([&] {
    const wire::Request request = wire::decodeRequest(bytes);
    if (!request.message) return;
    const Value& fields = request.message->fields;
    readAsEach<host::Store, host::Exists, host::AddSecrets, host::Settle>(fields);
    expectReadOrRefused([&] { host::unpackSettings(wire::unpack<host::Begin>(fields).settings); });
    wire::unpack<host::Call>(fields).request();
  });
  expectReadOrRefused([&] {
    const auto answer = wire::unpack<host::HostAnswer>(wire::decodeReply(bytes).value);
    readAsEach<host::EvidenceFiles, std::vector<host::SentIncident>, std::vector<std::string>>(answer.result);
    developPictures(answer);
  });
}

}  // namespace uit::fuzz
