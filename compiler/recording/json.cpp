#include "compiler/recording/json.h"

#include <llvm/ADT/STLExtras.h>
#include <llvm/ADT/StringRef.h>

#include <nlohmann/json.hpp>
#include <set>

#include "common/model/limits.h"
#include "compiler/source/affixes.h"
#include "compiler/syntax/tree.h"

namespace uit::recording {
namespace {

// More than a recording of 100,000 steps has. It keeps a file of tiny values from filling the memory.
constexpr std::size_t jsonValueLimit = 4'000'000;

// The parser reports no positions, so it reads through this, which shares how far it has come.
struct CountingIterator {
  using iterator_category = std::input_iterator_tag;
  using value_type = char;
  using difference_type = std::ptrdiff_t;
  using pointer = const char*;
  using reference = const char&;

  const char* at;
  const char** reached;

  reference operator*() const { return *at; }
  CountingIterator& operator++() {
    *reached = ++at;
    return *this;
  }
  bool operator==(const CountingIterator& other) const { return at == other.at; }
};

class TreeBuilder : public nlohmann::json_sax<nlohmann::json> {
 public:
  explicit TreeBuilder(Diagnostics& diagnostics)
      : diagnostics_(diagnostics), text_(diagnostics.file()->text()), lastEnd_(diagnostics.file()->start()) {}

  std::optional<Json> build() {
    const CountingIterator begin{text_.data(), &reached_};
    if (!nlohmann::json::sax_parse(begin, CountingIterator{text_.end(), &reached_}, this)) return std::nullopt;
    return std::move(open_[0].children[0]);
  }

  bool null() override { return add(Json::Null, {}); }
  bool boolean(bool value) override { return add(Json::Bool, value); }
  bool number_integer(number_integer_t value) override { return add(Json::Int, Int{value}); }
  bool number_unsigned(number_unsigned_t value) override {
    return std::in_range<Int>(value) ? add(Json::Int, static_cast<Int>(value))
                                     : add(Json::Number, static_cast<double>(value));
  }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(Json::Number, value); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return enter(Json::Object); }
  bool start_array(std::size_t /*size*/) override { return enter(Json::Array); }
  bool end_object() override { return leave(); }
  bool end_array() override { return leave(); }

  bool string(string_t& value) override {
    if (value.size() > valueLimit) return refuse(Code::Limit, token(), pastValueLimit);
    if (value.find('\0') != std::string::npos)
      return refuse(Code::BadJson, token(), "text cannot hold the character \\u0000");
    return add(Json::String, std::move(value));
  }

  bool key(string_t& value) override {
    keyRange_ = token();
    lastEnd_ = keyRange_.end;
    key_ = std::move(value);
    return keys_.back().insert(key_).second || refuse(Code::BadJson, keyRange_, "this field is given twice");
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const nlohmann::json::exception& error) override {
    const auto end = static_cast<std::uint32_t>(std::min(position, text_.size()));
    const std::uint32_t begin = std::min(token().begin, end);
    const llvm::StringRef rest = text_.substr(begin);
    llvm::StringRef reason = llvm::StringRef(error.what()).split("] ").second;
    if (reason.contains(" - ")) reason = reason.split(" - ").second.split("; last read").first;
    const bool afterComma = text_.slice(lastEnd_, begin).contains(',');
    if (afterComma && (startsWith(rest, "}") || startsWith(rest, "]"))) reason = "no comma follows the last element";
    if (startsWith(rest, "“") || startsWith(rest, "”") || startsWith(rest, "'"))
      reason = "text is in straight double quotes";
    if (startsWith(rest, "/") || startsWith(rest, "#")) reason = "it has no comments";
    if (startsWith(rest, "\u00A0")) reason = "this is a no-break space";
    return refuse(Code::BadJson, {begin, begin}, "this is not JSON: " + excerpt(reason));
  }

 private:
  bool refuse(Code code, Range range, std::string message) {
    diagnostics_.add(code, range, std::move(message));
    return false;
  }

  // The token that was just read. After a number the parser has read one character too many.
  Range token() const {
    const std::size_t begin = std::min(text_.find_first_not_of(" \t\r\n,:", lastEnd_), text_.size());
    const bool isNumber = text_.substr(begin, 1).find_first_of("-0123456789") == 0;
    const std::size_t end =
        isNumber ? std::min(text_.find_first_not_of("+-.0123456789eE", begin), text_.size()) : reached_ - text_.data();
    return {static_cast<std::uint32_t>(begin), static_cast<std::uint32_t>(std::max(begin, end))};
  }

  Json next(Json::Kind kind, Value value) {
    Json json{kind, token(), keyRange_, std::exchange(key_, {}), std::move(value), {}};
    lastEnd_ = json.range.end;
    return json;
  }

  bool add(Json::Kind kind, Value value) { return append(next(kind, std::move(value))); }

  bool append(Json json) {
    if (++values_ > jsonValueLimit)
      return refuse(Code::Limit, json.range, "this file is over the limit of 4,000,000 JSON values");
    open_.back().children.push_back(std::move(json));
    return true;
  }

  bool enter(Json::Kind kind) {
    open_.push_back(next(kind, {}));
    keys_.emplace_back();
    return open_.size() <= syntax::nestingLimit + 1 ||
           refuse(Code::Limit, open_.back().range, "this nests past the limit of 64 deep");
  }

  bool leave() {
    Json json = std::move(open_.back());
    json.range.end = lastEnd_ = token().end;
    open_.pop_back();
    keys_.pop_back();
    return append(std::move(json));
  }

  Diagnostics& diagnostics_;
  llvm::StringRef text_;
  const char* reached_ = text_.data();
  std::uint32_t lastEnd_;
  // The first one only holds the file's value.
  std::vector<Json> open_ = std::vector<Json>(1);
  std::vector<std::set<std::string>> keys_;
  std::string key_;
  Range keyRange_;
  std::size_t values_ = 0;
};

}  // namespace

const Json* Json::find(std::string_view name) const {
  const auto member = llvm::find_if(children, [&](const Json& child) { return child.key == name; });
  return member == children.end() ? nullptr : &*member;
}

std::optional<Json> parseJson(Diagnostics& diagnostics) { return TreeBuilder(diagnostics).build(); }

}  // namespace uit::recording
