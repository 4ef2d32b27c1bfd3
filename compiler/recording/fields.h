// Strict access to the fields of one object of a recording.
#pragma once

#include "compiler/recording/json.h"

namespace uit::recording {

// Thrown once the error is reported, to go on with the next step.
struct Refused {};

class Fields {
 public:
  // `subject` leads each message: "step 3.1". Refuses what is not an object.
  Fields(const Json& object, std::string subject, Diagnostics& diagnostics);
  // Of an object in one of these fields.
  Fields inside(const Json& object) const { return {object, subject_, diagnostics_}; }

  const Json& json() const { return object_; }
  // The text, after the subject if there is one.
  std::string withSubject(const std::string& text) const { return subject_.empty() ? text : subject_ + ": " + text; }
  bool has(std::string_view name) const { return object_.find(name); }
  void expectOnly(const std::vector<std::string>& known) const;

  const Json* optional(std::string_view name, Json::Kind kind) const;
  const Json& required(std::string_view name, Json::Kind kind) const;
  // Of any kind.
  const Json& required(std::string_view name) const;
  bool flag(std::string_view name, bool fallback) const;
  // A list that is not empty, all of one kind.
  const std::vector<Json>& list(std::string_view name, Json::Kind kind) const;
  // A string, or a list of them.
  Path path(std::string_view name) const;
  const Json& expect(const Json& value, Json::Kind kind) const;
  // The string must be one of these. Gives its index.
  std::size_t choose(const Json& value, const std::vector<std::string>& choices) const;

  [[noreturn]] void refuse(Range range, std::string_view message, Code code = Code::BadRecording) const;

 private:
  const Json& object_;
  std::string subject_;
  Diagnostics& diagnostics_;
};

}  // namespace uit::recording
