#include "runtime/driver/host_messages.h"

namespace uit::host {
namespace {

// The settings that the host's driver reads. The others are for the runner alone.
struct SentSettings : Settings {
  UIT_FIELDS(command, environment, stepTimeout, testTimeout, headed, demo, updateSnapshots, killsApp, audit, coverage,
             takesPictures, marksOutput, attaches, adapters, language, screen, sources, onX11, font, skipsAnimations)
};

}  // namespace

std::string hostGreeting() {
  return std::string(greetingStart) + UIT_VERSION + ", protocol " + std::to_string(wire::protocolVersion);
}

Value packSettings(Settings settings) { return wire::pack(SentSettings{std::move(settings)}); }

Settings unpackSettings(const Value& packed) { return wire::unpack<SentSettings>(packed); }

Call Call::of(const wire::Request& request) {
  return {wire::encode(request), request.place.file,  request.place.line, request.isRetry,
          request.isQuestion,    request.isDiagnosis, request.isAside};
}

wire::Request Call::request() const {
  wire::Request request = wire::decodeRequest(encoded);
  request.place = {file, line};
  request.isRetry = isRetry;
  request.isQuestion = isQuestion;
  request.isDiagnosis = isDiagnosis;
  request.isAside = isAside;
  return request;
}

}  // namespace uit::host
