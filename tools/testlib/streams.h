#pragma once

// testlib's InStream. In a backward run it tells sharkfuzz of each read beforehand. sharkfuzz
// appends a value to the text, and the read then goes on as usual.

#include <array>
#include <cerrno>
#include <climits>
#include <limits>
#include <map>
#include <string>
#include <vector>

#include "patterns.h"
#include "verdicts.h"

using pattern = sharkfuzz_testlib::Pattern;

// The last parameter of every read. Its default is evaluated in the caller, giving the call's line.
#define SHARKFUZZ_HERE sharkfuzz_testlib::Here here = sharkfuzz_testlib::Here(__builtin_LINE())

namespace sharkfuzz_testlib {

struct Here {
  explicit Here(int number) : line(number) {}
  int line;
};

// Accepts a pattern or its source text. Each source text is parsed only once.
struct AnyPattern {
  AnyPattern(const Pattern& given) : parsed(&given) {}
  AnyPattern(const char* source) : AnyPattern(std::string(source)) {}
  AnyPattern(const std::string& source) {
    static std::map<std::string, Pattern> known;
    auto found = known.find(source);
    if (found == known.end()) found = known.emplace(source, Pattern(source)).first;
    parsed = &found->second;
  }

  const Pattern* parsed;
};

// The name of a value. It does not own its text, so it is valid only during the call.
struct Name {
  Name(const char* given) : text(given) {}
  Name(const std::string& given) : text(given.c_str()) {}

  const char* text;
};

}  // namespace sharkfuzz_testlib

struct InStream {
  using Name = sharkfuzz_testlib::Name;
  using AnyPattern = sharkfuzz_testlib::AnyPattern;

  std::string name;
  TMode mode = _input;
  // In strict mode, blanks are never skipped and each must be read explicitly.
  bool strict = false;
  // Programs may set these, but they limit nothing.
  std::size_t maxFileSize = 0, maxTokenLength = 0, maxMessageLength = 0;

  InStream() = default;
  InStream(const InStream& base, std::string content)
      : name(base.name), mode(base.mode), strict(base.strict), bytes_(std::move(content)) {
    own_ = {bytes_.data(), bytes_.size(), 0, false};
  }
  InStream(const InStream&) = delete;
  InStream& operator=(const InStream&) = delete;

  void init(std::FILE* file, TMode as) {
    mode = as;
    std::array<char, 1U << 16U> block;
    for (std::size_t got = 0;
         file != nullptr && (got = std::fread(block.data(), 1, block.size(), file)) > 0;)
      bytes_.append(block.data(), got);
    own_ = {bytes_.data(), bytes_.size(), 0, false};
#ifdef SHARKFUZZ_BACKWARDS
    if (file == stdin) text_ = sharkfuzz_hooks.text;
#endif
  }
  void init(const std::string& path, TMode as) {
    std::FILE* file = std::fopen(path.c_str(), "rb");
    if (file == nullptr) ::quit(_fail, "cannot open " + path);
    init(file, as);
    std::fclose(file);
  }
  // Reads a program's output as it comes, and never further ahead than a read needs.
  void listen_to(std::FILE* program) {
    mode = _output;
    source_ = program;
  }
  void reset() { text_->at = 0; }
  void close() {}
  void setTestCase(int number) { ::setTestCase(number); }
  void skipBom() { text_->at = bytes_.compare(0, 3, "\xEF\xBB\xBF") == 0 ? 3 : 0; }

  char curChar(SHARKFUZZ_HERE) {
    announce(Want::character, here);
    return static_cast<char>(peek());
  }
  char readChar(SHARKFUZZ_HERE) {
    announce(Want::character, here);
    return static_cast<char>(take());
  }
  char nextChar(SHARKFUZZ_HERE) { return readChar(here); }
  void skipChar(SHARKFUZZ_HERE) { readChar(here); }
  void unreadChar(char /*letter*/) { --text_->at; }
  char readChar(char letter, SHARKFUZZ_HERE) {
    announce(Want::literal, here, "", letter);
    if (peek() != static_cast<unsigned char>(letter))
      refuse(letter == '\n'  ? "the end of the line"
             : letter == ' ' ? "a space"
                             : std::string("'") + letter + "'");
    return static_cast<char>(take());
  }
  char readSpace(SHARKFUZZ_HERE) { return readChar(' ', here); }

  void skipBlanks(SHARKFUZZ_HERE) {
    announce(Want::blanks, here);
    while (isBlanks(peek())) take();
  }
  bool eof(SHARKFUZZ_HERE) {
    announce(Want::file_end, here);
    return peek() == kEnd && !text_->goes_on;
  }
  bool seekEof(SHARKFUZZ_HERE) {
    announce(Want::blanks, here, "", '\n');
    while (isBlanks(peek())) take();
    return eof(here);
  }
  // Consumes the end of the line, if that is next.
  bool eoln(SHARKFUZZ_HERE) {
    announce(Want::is_next, here, "", '\n');
    return take_line_end();
  }
  bool seekEoln(SHARKFUZZ_HERE) {
    while (peek() == ' ' || peek() == '\t') take();
    return eoln(here);
  }
  void readEoln(SHARKFUZZ_HERE) {
    announce(Want::literal, here, "", '\n');
    if (!take_line_end()) refuse("the end of the line");
  }
  void readEof(SHARKFUZZ_HERE) {
    announce(Want::finish, here);
    if (peek() != kEnd) refuse("the end of the file");
    if (mode == _input && sharkfuzz_testlib::run().is_output_spent == nullptr)
      disableFinalizeGuard();
  }

  std::string readWord(SHARKFUZZ_HERE) { return text(Want::word, nullptr, "", here); }
  std::string readWord(AnyPattern form, Name of = "", SHARKFUZZ_HERE) {
    return text(Want::word, form.parsed, of, here);
  }
  std::string readLine(SHARKFUZZ_HERE) { return text(Want::line, nullptr, "", here); }
  std::string readLine(AnyPattern form, Name of = "", SHARKFUZZ_HERE) {
    return text(Want::line, form.parsed, of, here);
  }
  void nextLine(SHARKFUZZ_HERE) { readLine(here); }

  long long readLong(long long low = LLONG_MIN, long long high = LLONG_MAX, Name of = "",
                     SHARKFUZZ_HERE) {
    if (!strict) skipBlanks(here);
    announce(Want::integer, here, of, low, high);
    return within(integer<long long>(), low, high, of);
  }
  int readInt(int low = INT_MIN, int high = INT_MAX, Name of = "", SHARKFUZZ_HERE) {
    return static_cast<int>(readLong(low, high, of, here));
  }
  unsigned long long readUnsignedLong(unsigned long long low = 0,
                                      unsigned long long high = ULLONG_MAX, Name of = "",
                                      SHARKFUZZ_HERE) {
    if (!strict) skipBlanks(here);
    announce(Want::integer, here, of, std::min<unsigned long long>(low, LLONG_MAX),
             std::min<unsigned long long>(high, LLONG_MAX));
    return within(integer<unsigned long long>(), low, high, of);
  }
  template <class T, class = std::enable_if_t<std::is_same<T, unsigned long long>::value>>
  T readLong(T low, T high, Name of = "", SHARKFUZZ_HERE) {
    return readUnsignedLong(low, high, of, here);
  }

  double readDouble(double low = -HUGE_VAL, double high = HUGE_VAL, Name of = "", SHARKFUZZ_HERE) {
    const std::string word = real_text(low, high, 0, INT_MAX, of, here);
    char* rest = nullptr;
    const double value = std::strtod(word.c_str(), &rest);
    if (*rest != '\0' || word.find_first_not_of("0123456789.eE+-") != std::string::npos)
      refuse("a number", word);
    return within(value, low, high, of);
  }
  double readStrictDouble(double low, double high, int fewest, int most, Name of = "",
                          SHARKFUZZ_HERE) {
    const std::string word = real_text(low, high, fewest, most, of, here);
    const std::size_t point = std::min(word.find('.'), word.size());
    const int places = static_cast<int>(word.size() - std::min(point + 1, word.size()));
    const double value = std::strtod(word.c_str(), nullptr);
    if (!is_plain_integer(word.substr(0, point)) || word.back() == '.' || places < fewest ||
        places > most || word.find_first_not_of("0123456789", point + 1) != std::string::npos ||
        (word[0] == '-' && value >= 0))
      refuse(format("a number with %d to %d digits after its point", fewest, most), word);
    return within(value, low, high, of);
  }

  // These macros define testlib's other forms of a read, which fill a string or read a list.
#define SHARKFUZZ_TEXT_READS(read, as, is_spaced)                                              \
  void read##To(std::string& result, SHARKFUZZ_HERE) { result = as(here); }                    \
  void read##To(std::string& result, AnyPattern form, Name of = "", SHARKFUZZ_HERE) {          \
    result = as(form, of, here);                                                               \
  }                                                                                            \
  std::vector<std::string> read##s(int count, int /*base*/ = 1, SHARKFUZZ_HERE) {              \
    return list(count, is_spaced, here, [&] { return as(here); });                             \
  }                                                                                            \
  std::vector<std::string> read##s(int count, AnyPattern form, Name of = "", int /*base*/ = 1, \
                                   SHARKFUZZ_HERE) {                                           \
    return list(count, is_spaced, here, [&] { return as(form, of, here); });                   \
  }
#define SHARKFUZZ_NUMBER_READS(Type, read, as)                                              \
  std::vector<Type> read##s(int count, Type low, Type high, Name of = "", int /*base*/ = 1, \
                            SHARKFUZZ_HERE) {                                               \
    return list(count, true, here, [&] { return as(low, high, of, here); });                \
  }                                                                                         \
  std::vector<Type> read##s(int count, int base = 1, SHARKFUZZ_HERE) {                      \
    using Limits = std::numeric_limits<Type>;                                               \
    return read##s(count, Limits::lowest(), Limits::max(), "", base, here);                 \
  }
  SHARKFUZZ_TEXT_READS(readWord, readWord, true)
  SHARKFUZZ_TEXT_READS(readToken, readWord, true)
  SHARKFUZZ_TEXT_READS(readLine, readLine, false)
  SHARKFUZZ_TEXT_READS(readString, readLine, false)
  SHARKFUZZ_NUMBER_READS(int, readInt, readInt)
  SHARKFUZZ_NUMBER_READS(int, readInteger, readInt)
  SHARKFUZZ_NUMBER_READS(long long, readLong, readLong)
  SHARKFUZZ_NUMBER_READS(unsigned long long, readUnsignedLong, readUnsignedLong)
  SHARKFUZZ_NUMBER_READS(double, readDouble, readDouble)
  SHARKFUZZ_NUMBER_READS(double, readReal, readDouble)

  std::string readToken(SHARKFUZZ_HERE) { return readWord(here); }
  std::string readToken(AnyPattern form, Name of = "", SHARKFUZZ_HERE) {
    return readWord(form, of, here);
  }
  std::string readString(SHARKFUZZ_HERE) { return readLine(here); }
  std::string readString(AnyPattern form, Name of = "", SHARKFUZZ_HERE) {
    return readLine(form, of, here);
  }
  int readInteger(int low = INT_MIN, int high = INT_MAX, Name of = "", SHARKFUZZ_HERE) {
    return readInt(low, high, of, here);
  }
  double readReal(double low = -HUGE_VAL, double high = HUGE_VAL, Name of = "", SHARKFUZZ_HERE) {
    return readDouble(low, high, of, here);
  }
  double readStrictReal(double low, double high, int fewest, int most, Name of = "",
                        SHARKFUZZ_HERE) {
    return readStrictDouble(low, high, fewest, most, of, here);
  }
  std::vector<double> readStrictDoubles(int count, double low, double high, int fewest, int most,
                                        Name of = "", int /*base*/ = 1, SHARKFUZZ_HERE) {
    return list(count, true, here,
                [&] { return readStrictDouble(low, high, fewest, most, of, here); });
  }
  std::vector<double> readStrictReals(int count, double low, double high, int fewest, int most,
                                      Name of = "", int base = 1, SHARKFUZZ_HERE) {
    return readStrictDoubles(count, low, high, fewest, most, of, base, here);
  }

  // Only the output can be wrong. A fault in the input or the answer is the problem's own.
  [[noreturn]] void quit(TResult result, const std::string& message) const {
    if (mode == _output) ::quit(result, message);
    const auto line = std::count(text_->data, text_->data + std::min(text_->at, text_->size), '\n');
    ::quit(_fail, message + " (line " + std::to_string(line + 1) + " of the " +
                      (mode == _input ? "input)" : "answer)"));
  }
  [[noreturn]] void quits(TResult result, const std::string& message) const {
    quit(result, message);
  }
  [[noreturn]] void quitf(TResult result, const char* form, ...) const {
    SHARKFUZZ_FORMAT(message, form, form);
    quit(result, message);
  }
  template <class... Values>
  void quitif(bool condition, TResult result, const char* form, Values... values) const {
    if (condition) quitf(result, form, values...);
  }
  template <class... Values>
  void ensuref(bool condition, const char* form, Values... values) const {
    quitif(!condition, _wa, form, values...);
  }
#ifdef SHARKFUZZ_BACKWARDS
  template <class... Rest>
  void sharkfuzz_require(int line, bool condition, const Rest&... /*message*/) const {
    sharkfuzz_testlib::require(line, condition);
  }
#endif

 private:
  using Want = sharkfuzz_testlib::Want;
  using Here = sharkfuzz_testlib::Here;
  static constexpr int kEnd = -1;

  void announce(const sharkfuzz_testlib::Read& read) const {
#ifdef SHARKFUZZ_BACKWARDS
    if (text_ != &own_) sharkfuzz_hooks.before_read(&read);
#else
    static_cast<void>(read);
#endif
  }
  void announce(Want want, Here here, Name of = "", long long low = 0, long long high = 0) const {
    announce({want, here.line, of.text, low, high, 0, 0, 0, 0, nullptr});
  }

  int peek(std::size_t ahead = 0) const {
    const std::size_t at = text_->at + ahead;
    for (int letter = 0;
         source_ != nullptr && at >= bytes_.size() && (letter = std::getc(source_)) != EOF;) {
      bytes_ += static_cast<char>(letter);
      *text_ = {bytes_.data(), bytes_.size(), text_->at, false};
    }
    return at < text_->size ? static_cast<unsigned char>(text_->data[at]) : kEnd;
  }
  int take() {
    const int letter = peek();
    ++text_->at;
    return letter;
  }

  bool take_line_end() {
    if (!strict && peek() == '\r' && peek(1) == '\n') take();
    if (peek() != '\n') return !strict && peek() == kEnd;
    take();
    return true;
  }

  [[noreturn]] void refuse(const std::string& expected, const std::string& word = "") const {
    quit(_pe, "expected " + expected + ", found " +
                  (!word.empty()    ? "'" + compress(word) + "'"
                   : peek() == kEnd ? "the end of the file"
                   : peek() == '\n' ? "the end of the line"
                   : peek() == '\r' ? "a carriage return"
                                    : format("'%c'", peek())));
  }

  std::string next_word() {
    const std::size_t start = text_->at;
    while (peek() != kEnd && !isBlanks(peek())) take();
    if (text_->at == start) refuse("a value");
    return {text_->data + start, text_->at - start};
  }

  std::string text(Want want, const pattern* form, Name of, Here here) {
    if (!strict && want == Want::word) skipBlanks(here);
    announce({want, here.line, of.text, 0, 0, 0, 0, 0, 0,
              form != nullptr ? form->src().c_str() : nullptr});
    std::string result = want == Want::word ? next_word() : "";
    while (want == Want::line && peek() != kEnd && peek() != '\n' &&
           !(peek() == '\r' && peek(1) == '\n'))
      result += static_cast<char>(take());
    if (form != nullptr && !form->matches(result))
      quit(_wa, trim(std::string(of.text) + " '" + compress(result) + "' does not match \"") +
                    form->src() + "\"");
    if (want == Want::line && (strict || peek() != kEnd)) readEoln(here);
    return result;
  }

  std::string real_text(double low, double high, int fewest, int most, Name of, Here here) {
    if (!strict) skipBlanks(here);
    announce({Want::real, here.line, of.text, 0, 0, low, high, fewest, most, nullptr});
    return next_word();
  }

  // A plain integer has no plus sign and no leading zeros.
  static bool is_plain_integer(const std::string& word) {
    const std::size_t first = !word.empty() && word[0] == '-' ? 1 : 0;
    for (std::size_t at = first; at < word.size(); ++at) {
      if (word[at] < '0' || word[at] > '9') return false;
    }
    return first < word.size() && (word[first] != '0' || first + 1 == word.size());
  }

  template <class T>
  T integer() {
    const std::string word = next_word();
    errno = 0;
    const T value = std::is_signed<T>::value
                        ? static_cast<T>(std::strtoll(word.c_str(), nullptr, 10))
                        : static_cast<T>(std::strtoull(word.c_str(), nullptr, 10));
    if (errno != 0 || !is_plain_integer(word) || (word[0] == '-' && value >= T{}))
      refuse("an integer", word);
    return value;
  }

  template <class T>
  T within(T value, T low, T high, Name of) const {
    if (value >= low && value <= high) return value;
    quit(_wa, std::string(*of.text != '\0' ? of.text : "a number") + " is " + vtos(value) +
                  ", allowed " + vtos(low) + ".." + vtos(high));
  }

  template <class ReadOne>
  auto list(int count, bool is_spaced, Here here, ReadOne read_one)
      -> std::vector<decltype(read_one())> {
    if (count < 0) quit(_fail, "a list cannot have " + std::to_string(count) + " values");
    std::vector<decltype(read_one())> values;
    for (int i = 0; i < count; ++i) {
      if (i > 0 && is_spaced && strict) readSpace(here);
      values.push_back(read_one());
    }
    return values;
  }

  // If not null, the text is read from this as it is needed.
  std::FILE* source_ = nullptr;
  mutable std::string bytes_;
  sharkfuzz_testlib::Text own_{};
  sharkfuzz_testlib::Text* text_ = &own_;
};
