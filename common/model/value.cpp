#include <uit/failure.h>
#include <uit/value.h>

namespace uit {

Value::Value() = default;
Value::Value(bool value) : data_(value) {}
Value::Value(int value) : data_(Int{value}) {}
Value::Value(Int value) : data_(value) {}
Value::Value(double value) : data_(value) {}
Value::Value(const char* value) : data_(Text(value)) {}
Value::Value(Text value) : data_(std::move(value)) {}
Value::Value(Duration value) : data_(value) {}
Value::Value(Target value) : data_(std::move(value)) {}
Value::Value(List value) : data_(std::move(value)) {}

Value::Value(const Value& other) = default;
Value::Value(Value&& other) noexcept = default;
Value& Value::operator=(const Value& other) = default;
Value& Value::operator=(Value&& other) noexcept = default;
Value::~Value() = default;

bool Value::operator==(const Value& other) const {
  if ((is<Int>() && other.is<double>()) || (is<double>() && other.is<Int>())) return as<double>() == other.as<double>();
  return data_ == other.data_;
}

void Value::refuseType() const { throw Failure(Reason::BadInput, spell(*this) + " has the wrong type here"); }

const Value* Arguments::find(std::string_view name) const {
  for (const Argument& argument : all) {
    if (argument.name == name) return &argument.value;
  }
  return nullptr;
}

const Value& Arguments::at(std::string_view name) const {
  if (const Value* value = find(name)) return *value;
  throw Failure(Reason::BadInput, "the argument " + spellText(name) + " is missing");
}

}  // namespace uit
