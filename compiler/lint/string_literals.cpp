// Just enough of the lexers of C++, Python and JavaScript to tell strings from comments and code.
#include <llvm/ADT/StringExtras.h>
#include <llvm/Support/ConvertUTF.h>

#include <map>

#include "compiler/lint/app_strings.h"
#include "compiler/source/affixes.h"

namespace uit::lint {
namespace {

// The characters that labels commonly spell as \N{NAME}. Any other name stands for any one character.
std::string characterNamed(llvm::StringRef name) {
  static const std::map<std::string, const char*> characters{{"HORIZONTAL ELLIPSIS", "…"},
                                                             {"NO-BREAK SPACE", "\u00A0"},
                                                             {"EN DASH", "–"},
                                                             {"EM DASH", "—"},
                                                             {"MINUS SIGN", "−"},
                                                             {"MULTIPLICATION SIGN", "×"},
                                                             {"DEGREE SIGN", "°"},
                                                             {"EURO SIGN", "€"},
                                                             {"MIDDLE DOT", "·"},
                                                             {"BULLET", "•"},
                                                             {"LEFT DOUBLE QUOTATION MARK", "“"},
                                                             {"RIGHT DOUBLE QUOTATION MARK", "”"},
                                                             {"RIGHT SINGLE QUOTATION MARK", "’"}};
  const auto found = characters.find(name.upper());
  return found == characters.end() ? std::string(anyCharacter) : found->second;
}

class LiteralScanner {
 public:
  LiteralScanner(const SourcePtr& file, Language language) : file_(file), language_(language), rest_(file->text()) {}

  std::vector<AppString> scan() {
    while (!rest_.empty()) {
      if (skipBlank()) continue;
      const llvm::StringRef word = takeWord();
      if (atQuote()) {
        readLiteral(word);
        continue;
      }
      if (word == "id" && language_ == Language::JavaScript) noteId();
      const char symbol = word.empty() ? takeSymbol() : 'a';
      // `"Order " + number` and `tr("Order ") + number` are patterns.
      if (joins(symbol) && last_ == Token::Closed && strings_.back().text.ends_with(' '))
        addPattern(strings_.back().text + "%1");
      last_ = symbol == ')' && last_ != Token::Other ? Token::Closed : Token::Other;
      if (symbol != '(' && symbol != ':' && symbol != 'a') afterPlus_ = joins(symbol);
      previous_ = word == "return" ? '(' : symbol;
    }
    strings_.insert(strings_.end(), others_.begin(), others_.end());
    return std::move(strings_);
  }

 private:
  // Open is a literal that the next one would continue. Closed is one that it would not.
  enum class Token { Open, Closed, Other };

  // QStringBuilder joins with %.
  bool joins(char symbol) const { return symbol == '+' || (symbol == '%' && language_ == Language::Cpp); }
  std::uint32_t offset() const { return rest_.data() - file_->text().data(); }
  void skip(std::size_t count) { rest_ = rest_.substr(count); }
  void skipPast(llvm::StringRef end) { skip(std::min(rest_.find(end), rest_.size()) + end.size()); }
  void addPattern(std::string text) { others_.push_back({std::move(text), file_, strings_.back().range, true}); }

  // QML's `id: name`.
  void noteId() {
    llvm::StringRef rest = rest_.ltrim();
    if (!rest.consume_front(":")) return;
    const llvm::StringRef id = rest.ltrim().take_while([](char c) { return llvm::isAlnum(c) || c == '_'; });
    const auto begin = static_cast<std::uint32_t>(id.data() - file_->text().data());
    if (!id.empty())
      others_.push_back({id.str(), file_, {begin, begin + static_cast<std::uint32_t>(id.size())}, false, true});
  }

  // The comments `//% "text"` before a qtTrId(). Their strings join as literals do.
  void readTextOfId() {
    AppString string{.file = file_, .range = {offset(), offset()}, .isTextOfId = true};
    while (rest_.consume_front(idTextMark())) {
      for (rest_ = rest_.ltrim(" \t"); rest_.consume_front("\""); rest_ = rest_.ltrim(" \t"))
        string.text += takeUntil("\"", false);
      string.range.end = offset();
      skip(rest_.find_first_of("\r\n"));
      rest_ = rest_.ltrim();
    }
    if (!string.text.empty()) others_.push_back(std::move(string));
    last_ = Token::Other;
  }

  llvm::StringRef idTextMark() const { return hasHashComments() ? "#% " : "//%"; }
  bool hasHashComments() const { return language_ == Language::Python || language_ == Language::Catalogue; }

  bool skipBlank() {
    const bool isPython = language_ == Language::Python;
    if (rest_.consume_front("\\\n") || rest_.consume_front("\\\r\n")) return true;
    if (startsWith(rest_, idTextMark())) {
      readTextOfId();
    } else if (startsWith(rest_, hasHashComments() ? "#" : "//")) {
      skip(rest_.find_first_of("\r\n"));
    } else if (!isPython && rest_.consume_front("/*")) {
      skipPast("*/");
    } else if (llvm::isSpace(rest_[0])) {
      if (rest_[0] == '\n' && isPython && brackets_ <= 0) last_ = Token::Other;
      skip(1);
    } else {
      if (joins(rest_[0]) && last_ == Token::Open) last_ = Token::Closed;
      return false;
    }
    return true;
  }

  // A name, a literal's prefix, or a number with its digit separators.
  llvm::StringRef takeWord() {
    const bool isNumber = llvm::isDigit(rest_[0]) && language_ == Language::Cpp;
    const llvm::StringRef word =
        rest_.take_while([&](char c) { return llvm::isAlnum(c) || c == '_' || (isNumber && c == '\''); });
    skip(word.size());
    return word;
  }

  char takeSymbol() {
    const char symbol = rest_[0];
    skip(1);
    brackets_ += llvm::StringRef("([{").contains(symbol) - llvm::StringRef(")]}").contains(symbol);
    // After one of these a slash starts a regular expression, whose quotes open nothing.
    if (symbol == '/' && language_ == Language::JavaScript && llvm::StringRef("(=,:!&|?").contains(previous_))
      takeUntil("/", true);
    return symbol;
  }

  bool atQuote() const {
    return startsWith(rest_, "\"") || startsWith(rest_, "'") ||
           (language_ == Language::JavaScript && startsWith(rest_, "`"));
  }

  void readLiteral(llvm::StringRef prefix) {
    const std::uint32_t begin = offset();
    const bool isTriple = language_ == Language::Python && (startsWith(rest_, R"(""")") || startsWith(rest_, "'''"));
    const llvm::StringRef quote = rest_.take_front(isTriple ? 3 : 1);
    skip(quote.size());
    std::string text;
    if (language_ == Language::Cpp && endsWith(prefix, "R") && prefix.size() <= 3) {
      const std::string end = ")" + rest_.take_front(17).split('(').first.str() + "\"";
      skip(end.size() - 1);
      text = rest_.take_front(rest_.find(end));
      skipPast(end);
    } else {
      text = takeUntil(quote, language_ == Language::Python && prefix.size() <= 2 && prefix.contains_insensitive('r'));
    }
    previous_ = '"';
    if (language_ == Language::Cpp && quote == "'") {
      last_ = Token::Other;
      return;
    }
    if (last_ == Token::Open && language_ != Language::JavaScript) {
      strings_.back().text += text;
      strings_.back().range.end = offset();
    } else {
      strings_.push_back({text, file_, {begin, offset()}});
    }
    if (std::exchange(afterPlus_, false) && text.starts_with(' ')) addPattern("%1" + text);
    last_ = Token::Open;
  }

  // A literal that is not closed ends with its line, so a quote that was misread costs no more than that.
  std::string takeUntil(llvm::StringRef quote, bool raw) {
    const bool oneLine = quote.size() == 1 && quote != "`";
    std::string text;
    while (!rest_.empty() && !rest_.consume_front(quote) && !(oneLine && rest_[0] == '\n')) {
      if (!raw && rest_.size() > 1 && rest_.consume_front("\\")) {
        appendEscape(text);
        continue;
      }
      const std::size_t size = rest_[0] == '\\' ? 2 : 1;
      if (rest_[0] != '\r') text += rest_.take_front(size);
      skip(size);
    }
    return text;
  }

  void appendEscape(std::string& text) {
    if (rest_.consume_front("\n") || rest_.consume_front("\r\n")) return;
    const char letter = rest_[0];
    const bool isOctal = letter >= '0' && letter <= '7';
    if (!isOctal) skip(1);
    if (letter == 'N' && language_ != Language::JavaScript && rest_.consume_front("{")) {
      text += characterNamed(rest_.take_front(100).split('}').first);
      return skip(std::min<std::size_t>(rest_.find('}'), 100) + 1);
    }
    if (!isOctal && letter != 'x' && letter != 'u' && letter != 'U') {
      text += letter == 'n' ? '\n' : letter == 't' ? '\t' : letter == 'r' ? '\r' : letter;
      return;
    }
    const bool braced = !isOctal && rest_.consume_front("{");
    llvm::StringRef digits = rest_.take_front(braced || letter == 'U' ? 8 : isOctal ? 3 : letter == 'x' ? 2 : 4);
    const std::size_t available = digits.size();
    unsigned value = 0;
    if (digits.consumeInteger(isOctal ? 8 : 16, value)) return;
    skip(available - digits.size() + braced);
    if (language_ == Language::Cpp && (isOctal || letter == 'x')) {
      text += static_cast<char>(value);
      return;
    }
    if (value >= 0xD800 && value < 0xDC00) value = withLowSurrogate(value);
    char bytes[UNI_MAX_UTF8_BYTES_PER_CODE_POINT];
    char* end = bytes;
    if (llvm::ConvertCodePointToUTF8(value, end)) text.append(bytes, end);
  }

  unsigned withLowSurrogate(unsigned high) {
    unsigned low = 0;
    if (!startsWith(rest_, "\\u") || rest_.substr(2, 4).getAsInteger(16, low) || low < 0xDC00 || low > 0xDFFF)
      return high;
    skip(6);
    return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
  }

  const SourcePtr& file_;
  Language language_;
  llvm::StringRef rest_;
  std::vector<AppString> strings_;
  // Kept apart, so that the last of `strings_` is always the last literal.
  std::vector<AppString> others_;
  Token last_ = Token::Other;
  char previous_ = '(';
  bool afterPlus_ = false;
  int brackets_ = 0;
};

}  // namespace

std::vector<AppString> stringLiteralsOf(const SourcePtr& file, Language language) {
  return LiteralScanner(file, language).scan();
}

}  // namespace uit::lint
