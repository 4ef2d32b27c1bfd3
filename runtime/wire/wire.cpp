#include "runtime/wire/wire.h"

#include <nlohmann/json.hpp>

namespace uit::wire {
namespace {

using Json = nlohmann::json;

constexpr int depthLimit = 200;

// The library would also convert a fraction, which is undefined for one out of range.
Int wholeFrom(const Json& json) {
  if (!json.is_number_integer()) throw Failure(Reason::BadInput, "a message lacks a whole number");
  return json.get<Int>();
}

template <class Enum>
Enum enumFrom(const Json& json, Enum last) {
  const Int index = wholeFrom(json);
  if (index < 0 || index > static_cast<Int>(last)) throw Failure(Reason::BadInput, "a message has an unknown code");
  return static_cast<Enum>(index);
}

std::optional<std::string> optionalText(const Json& json) {
  return json.is_null() ? std::nullopt : std::optional(json.get<std::string>());
}

Json toJson(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }

// Most parts have only a role and a name, and every step pays for each field that is sent.
constexpr std::size_t fieldsOfPlainPart = 3;

Json toJson(const TargetPart& part) {
  if (part == TargetPart{.role = part.role, .match = part.match, .name = part.name})
    return Json::array({part.role, part.match, part.name});
  return Json::array({part.role, part.match, part.name, part.beside, part.path, part.where, toJson(part.id),
                      part.number, part.x, part.y, part.having, part.focused, toJson(part.className),
                      toJson(part.icon)});
}

Json toJson(const Value& value) {
  if (value.is<bool>()) return value.get<bool>();
  if (value.is<Int>()) return value.get<Int>();
  if (value.is<double>()) return value.get<double>();
  if (value.is<Text>()) return value.get<Text>();
  if (value.is<Duration>()) return {{"microseconds", value.get<Duration>().count()}};
  if (value.isNothing()) return nullptr;
  Json elements = Json::array();
  if (value.is<List>()) {
    for (const Value& element : value.get<List>()) elements.push_back(toJson(element));
    return elements;
  }
  for (const TargetPart& part : value.get<Target>().parts) elements.push_back(toJson(part));
  Json target;
  target["target"] = std::move(elements);
  return target;
}

TargetPart partFrom(const Json& fields) {
  TargetPart part{.role = enumFrom(fields.at(0), Role::Text),
                  .match = enumFrom(fields.at(1), NameMatch::Containing),
                  .name = fields.at(2)};
  if (fields.size() == fieldsOfPlainPart) return part;
  return {part.role,
          fields.at(3),
          part.match,
          std::move(part.name),
          fields.at(4),
          fields.at(5),
          optionalText(fields.at(6)),
          wholeFrom(fields.at(7)),
          wholeFrom(fields.at(8)),
          wholeFrom(fields.at(9)),
          fields.at(10),
          fields.at(11),
          optionalText(fields.at(12)),
          optionalText(fields.at(13))};
}

Value valueFrom(const Json& json, int depth = 0) {
  if (depth > depthLimit) throw Failure(Reason::BadInput, "a message is nested too deeply");
  if (json.is_null()) return {};
  if (json.is_boolean()) return json.get<bool>();
  if (json.is_number_integer()) return json.get<Int>();
  if (json.is_number()) return json.get<double>();
  if (json.is_string()) return json.get<Text>();
  if (json.is_array()) {
    List elements;
    for (const Json& element : json) elements.push_back(valueFrom(element, depth + 1));
    return elements;
  }
  if (json.contains("microseconds")) return Duration(wholeFrom(json["microseconds"]));
  Target target;
  for (const Json& part : json.at("target")) target.parts.push_back(partFrom(part));
  return target;
}

std::string toLine(const Json& message) { return message.dump(-1, ' ', false, Json::error_handler_t::replace) + '\n'; }

template <class Read>
auto decode(std::string_view line, Read read) {
  try {
    return read(Json::parse(line));
  } catch (const Json::exception& error) {
    throwMalformed(error.what());
  }
}

Json toMessage(const Greeting& greeting) { return {{"greeting", toJson(pack(greeting))}}; }

Json toMessage(const Reply& reply) {
  Json message;
  message["value"] = toJson(reply.value);
  if (reply.isPostponed) message["isPostponed"] = true;
  if (const auto& failure = reply.failure) {
    message["failure"] = Json::array(
        {failure->reason, failure->message, failure->notes, toJson(failure->expected), toJson(failure->seen)});
    if (failure->isExpectable) message["isExpectable"] = true;
  }
  return message;
}

Json toMessage(const Notice& notice) {
  const auto named = [](const auto& each) {
    return Json{{"notice", std::string(each.messageName)}, {"fields", toJson(pack(each))}};
  };
  return std::visit(named, notice);
}

Reply replyFrom(const Json& message) {
  Reply reply{.value = valueFrom(message.at("value")), .isPostponed = message.value("isPostponed", false)};
  if (const auto failure = message.find("failure"); failure != message.end()) {
    reply.failure.emplace(enumFrom(failure->at(0), Reason::CapabilityGap), failure->at(1), failure->at(2));
    reply.failure->expected = optionalText(failure->at(3));
    reply.failure->seen = optionalText(failure->at(4));
    reply.failure->isExpectable = message.value("isExpectable", false);
  }
  return reply;
}

template <std::size_t index = 0>
Notice noticeFrom(const std::string& name, const Value& fields) {
  if constexpr (index == std::variant_size_v<Notice>) {
    throwMalformed("there is no notice " + spellText(name));
  } else {
    using Candidate = std::variant_alternative_t<index, Notice>;
    return name == Candidate::messageName ? Notice(unpack<Candidate>(fields)) : noticeFrom<index + 1>(name, fields);
  }
}

// Whatever else changes, the version stays the first field, so that any driver can name any probe's.
Greeting greetingFrom(const Json& fields) {
  const Int protocol = wholeFrom(fields.at(0));
  return protocol == protocolVersion ? unpack<Greeting>(valueFrom(fields)) : Greeting{.protocol = protocol};
}

}  // namespace

std::string encode(const Request& request) {
  Json arguments = Json::object();
  for (const Argument& argument : request.arguments.all) arguments[argument.name] = toJson(argument.value);
  Json message;
  message["verb"] = request.verb;
  message["arguments"] = std::move(arguments);
  message["timeout"] = request.timeout.count();
  if (request.directly) message["directly"] = true;
  if (request.caption) message["caption"] = *request.caption;
  if (request.isExpectedToFail) message["isExpectedToFail"] = true;
  if (request.wantsPictureOfStart) message["wantsPictureOfStart"] = true;
  if (request.wantsPictureAfter) message["wantsPictureAfter"] = true;
  if (request.mayBePostponed) message["mayBePostponed"] = true;
  if (request.message) {
    message["message"] = request.message->name;
    message["fields"] = toJson(request.message->fields);
  }
  return toLine(message);
}

std::string encode(const FromProbe& message) {
  const auto asLine = []<class Message>(const Message& each) -> std::string {
    // Every act sends Acting, so it is just an empty line.
    if constexpr (std::is_same_v<Message, Acting>) {
      return "\n";
    } else {
      return toLine(toMessage(each));
    }
  };
  return std::visit(asLine, message);
}

Request decodeRequest(std::string_view line) {
  return decode(line, [](const Json& message) {
    Request request{.verb = message.at("verb"),
                    .timeout = Duration(wholeFrom(message.at("timeout"))),
                    .directly = message.value("directly", false),
                    .caption = optionalText(message.value("caption", Json())),
                    .isExpectedToFail = message.value("isExpectedToFail", false),
                    .wantsPictureOfStart = message.value("wantsPictureOfStart", false),
                    .wantsPictureAfter = message.value("wantsPictureAfter", false),
                    .mayBePostponed = message.value("mayBePostponed", false)};
    for (const auto& entry : message.at("arguments").items()) {
      request.arguments.all.push_back({entry.key(), valueFrom(entry.value())});
    }
    if (message.contains("message")) request.message = Packed{message.at("message"), valueFrom(message.at("fields"))};
    return request;
  });
}

Reply decodeReply(std::string_view line) { return decode(line, replyFrom); }

FromProbe decodeFromProbe(std::string_view line) {
  if (line.empty() || line == "\n") return Acting{};
  return decode(line, [](const Json& message) -> FromProbe {
    if (message.contains("value")) return replyFrom(message);
    if (message.contains("notice")) return noticeFrom(message.at("notice"), valueFrom(message.at("fields")));
    return greetingFrom(message.at("greeting"));
  });
}

}  // namespace uit::wire
