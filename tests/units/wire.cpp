#include "runtime/wire/wire.h"

#include "tests/units/catch.h"

namespace wire = uit::wire;

TEST_CASE("A request arrives with its message's fields, whatever its bytes", "[wire]") {
  std::string bytes;
  for (int byte = 255; byte >= -1; --byte) {
    const wire::CompareWithReference sent{.reference = wire::Bytes{bytes}, .keepsHover = true};
    const wire::Request request = wire::decodeRequest(wire::encode(wire::requestFor(sent, uit::Duration(7))));
    const wire::Packed packed = request.message.value_or(wire::Packed{});
    const auto received = wire::unpack<wire::CompareWithReference>(packed.fields);
    REQUIRE(packed.name == "CompareWithReference");
    REQUIRE(received.reference.value_or(wire::Bytes{"none"}).content == bytes);
    REQUIRE((received.keepsHover && !received.mayUpdate));
    bytes += static_cast<char>(byte);
  }
}

TEST_CASE("A notice arrives as its own type", "[wire]") {
  const uit::TargetPart part = uit::dialog("Save").parts[0];
  const wire::FromProbe message = wire::decodeFromProbe(wire::encode(wire::Notice(wire::EmptyLookNotice{"why", part})));
  const auto& notice = std::get<wire::EmptyLookNotice>(std::get<wire::Notice>(message));
  CHECK(notice.why == "why");
  CHECK(notice.missingOuterPart == part);
}

TEST_CASE("A target arrives whole, with or without the rarer fields", "[wire]") {
  const uit::TargetPart plain = uit::dialog("Save").parts[0];
  const uit::TargetPart full{
      uit::Role::Row, true, uit::NameMatch::Containing, "a", {"b"}, {{"c", "d"}}, "e", 1, 2, 3, true, true, "f", "g"};
  uit::Target target;
  target.parts = {plain, full, plain};
  target.parts.back().focused = true;
  CHECK(wire::decodeReply(wire::encode(wire::Reply{target})).value == uit::Value(target));
}

TEST_CASE("The version can be read from a greeting of any shape", "[wire]") {
  CHECK(std::get<wire::Greeting>(wire::decodeFromProbe(R"({"greeting":[99,{"new":1},2]})")).protocol == 99);
}

TEST_CASE("A message of the wrong shape is refused", "[wire]") {
  for (const char* line : {R"({"notice":"IncidentNotice","fields":["kind"]})", R"({"notice":"Unknown","fields":[]})",
                           R"({"notice":"IncidentNotice","fields":["kind",1]})", "{}", "["}) {
    CHECK_THROWS_AS(wire::decodeFromProbe(line), uit::Failure);
  }
  CHECK_THROWS_AS(wire::fromBase64("a b"), uit::Failure);
}
