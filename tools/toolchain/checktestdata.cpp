#include "tools/toolchain/checktestdata.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.h"
#include "core/text.h"
#include "tools/toolchain/checktestdata_words.h"

namespace sharkfuzz {
namespace {

// checktestdata's integers are unbounded. Ours have 128 bits, enough to multiply any two read.
constexpr std::string_view kCtdPrelude = R"(#include "testlib.h"
#include <tuple>
using Integer = __int128;
template <class T> using Array = std::map<std::vector<Integer>, T>;
template <class T> T power(T base, Integer times) { T all = 1; while (times-- > 0) all *= base; return all; }
long long bound(Integer x) { return x > LLONG_MAX ? LLONG_MAX : x < LLONG_MIN ? LLONG_MIN : x; }
template <class T, class U> bool has(const Array<T>& all, const U& value) {
  for (const auto& item : all) if (item.second == value) return true;
  return false;
}
template <class T, class... Rest> bool are_unique(const Array<T>& first, const Array<Rest>&... rest) {
  std::set<std::tuple<T, Rest...>> rows;
  for (const auto& item : first) rows.emplace(item.second, rest.at(item.first)...);
  return rows.size() == first.size() && ((rest.size() == first.size()) && ...);
}
void read_exactly(const std::string& text) { for (char letter : text) inf.readChar(letter); }
)";

class CtdTranslator {
 public:
  CtdTranslator(std::string_view script, const std::string& name) : words_(script, name) {}

  std::string run() {
    const std::string body = commands();
    if (!words_.peek().empty()) words_.refuse("there is nothing for it to end");
    std::string source(kCtdPrelude);
    for (const auto& [name, type] : types_) {
      const char* spelt = type == Type::text   ? "std::string"
                          : type == Type::real ? "double"
                                               : "Integer";
      source += fmt::format("{0} v_{1}; Array<{0}> a_{1};\n", spelt, name);
    }
    return source + "int main() {\nregisterValidation();\n" + body + "inf.readEof();\n}\n";
  }

 private:
  enum class Type { integer, real, text };
  struct Code {
    std::string text;
    Type type = Type::integer;
  };

  std::string commands() {
    std::string code;
    while (!words_.peek().empty() && words_.peek() != "END" && words_.peek() != "ELSE")
      code += command();
    return code;
  }

  // Each command becomes its own line of C++, since a backward run tells reads apart by line.
  std::string command() {
    const CtdWords::Depth depth(words_);
    const std::string word(words_.take());
    if (word == "SPACE" || word == "NEWLINE") is_in_a_word_ = false;
    if (word == "SPACE") return "inf.readSpace();\n";
    if (word == "NEWLINE") return "inf.readEoln();\n";
    if (word == "EOF") return "inf.readEof();\n";
    words_.expect("(");
    if (word.starts_with("REP") || word.starts_with("WHILE")) return loop(word);
    if (word == "IF") return choice();
    std::string code;
    if (word == "INT" || word == "FLOAT" || word == "FLOATP")
      code = number(word);
    else if (word == "REGEX")
      code = regex();
    else if (word == "STRING")
      code = exact_text();
    else if (word == "ASSERT")
      code = fmt::format("ensuref({}, \"the ASSERT on line {} does not hold\");", test(),
                         words_.line());
    else if (word == "SET" || word == "UNSET")
      code = changes(word == "SET");
    else
      words_.refuse("there is no command " + word);
    words_.expect(")");
    return code + "\n";
  }

  std::string changes(bool sets) {
    std::string code;
    do {
      const std::string name(words_.take_name());
      if (sets) {
        const std::string target = place(name);
        words_.expect("=");
        const Code value = expression();
        code += stored(name, target, value);
      } else if (types_.contains(name)) {
        code += fmt::format("a_{}.clear();", name);
      }
    } while (words_.takes(","));
    return code;
  }

  // testlib reads up to the next blank, so it cannot read two values with no blank between them.
  void begin_word() {
    if (is_in_a_word_) words_.refuse("a value that no blank ends cannot be read here");
  }

  std::string stored(const std::string& name, const std::string& target, const Code& value) {
    if (types_.try_emplace(name, value.type).first->second != value.type)
      words_.refuse(name + " holds values of two types");
    return target + " = " + value.text + ";";
  }

  std::string read_into_variable(const Code& read) {
    begin_word();
    is_in_a_word_ = true;
    if (!words_.takes(",")) return read.text + ";";
    const std::string name(words_.take_name());
    return stored(name, place(name), read);
  }

  std::string number(const std::string& word) {
    Words given = {expression().text};
    while (given.size() < (word == "FLOATP" ? 4 : 2)) {
      words_.expect(",");
      given.push_back(expression().text);
    }
    if (word == "INT")
      return read_into_variable(
          {fmt::format("inf.readLong(bound({}), bound({}))", given[0], given[1])});
    if (word == "FLOAT") given.insert(given.end(), {"0", "INT_MAX"});
    std::string code =
        read_into_variable({"inf.readStrictDouble(" + joined(given, ", ") + ")", Type::real});
    if (words_.takes(",") && !words_.takes("FIXED"))
      words_.refuse("scientific notation cannot be read here");
    return code;
  }

  std::string regex() {
    const CtdPattern pattern = words_.take_pattern();
    const std::string form = cpp_string(pattern.source);
    // readLine consumes the newline, so we put it back for the script to read.
    const std::string line = fmt::format(
        "[] {{ std::string s = inf.readLine({}); inf.unreadChar('\\n'); return s; }}()", form);
    const std::string read = pattern.is_a_word ? "inf.readToken(" + form + ")" : line;
    const std::string code =
        read_into_variable({read + (pattern.ends_line ? " + '\\n'" : ""), Type::text});
    is_in_a_word_ = !pattern.ends_line;
    return code + (pattern.ends_line ? " inf.readEoln();" : "");
  }

  std::string exact_text() {
    const std::string text = words_.take_string();
    if (!text.empty() && !contains(" \n", text.substr(0, 1))) begin_word();
    is_in_a_word_ = is_in_a_word_ && text.empty();
    return "read_exactly(" + cpp_string(text) + ");";
  }

  std::string loop(const std::string& word) {
    const std::string round = fmt::format("round{}", ++loops_);
    std::string counting;
    if (word == "REPI" || word == "WHILEI") {
      const std::string name(words_.take_name());
      counting = stored(name, place(name), {round});
      words_.expect(",");
    }
    const bool is_counted = word.starts_with("REP");
    const std::string limit = is_counted ? expression().text : test();
    const bool was_in_a_word = is_in_a_word_;
    const std::string separator = words_.takes(",") ? command() : "";
    is_in_a_word_ = was_in_a_word;
    words_.expect(")");
    const std::string body = commands();
    if (separator.empty() && body.substr(0, body.find('\n')).find("inf.readSpace") != 0 &&
        !body.starts_with("inf.readEoln"))
      begin_word();
    words_.expect("END");
    return fmt::format(
        "for (Integer {0} = 0, count = {1};; ++{0}) {{ {2}\nif (!({3})) break;\nif ({0} > 0) {{ "
        "{4} }}\n{5}}}\n",
        round, is_counted ? limit : "0", counting, is_counted ? round + " < count" : limit,
        separator, body);
  }

  std::string choice() {
    std::string code = "if (" + test() + ") {\n";
    words_.expect(")");
    const bool before = is_in_a_word_;
    code += commands();
    const bool after = std::exchange(is_in_a_word_, before);
    if (words_.takes("ELSE")) code += "} else {\n" + commands();
    is_in_a_word_ = is_in_a_word_ || after;
    words_.expect("END");
    return code + "}\n";
  }

  // In checktestdata, && and || have the same precedence.
  std::string test() {
    std::string code = simple_test();
    while (words_.peek() == "&&" || words_.peek() == "||") {
      const std::string sign(words_.take());
      code = fmt::format("({}) {} ({})", code, sign, simple_test());
    }
    return code;
  }

  std::string simple_test() {
    const CtdWords::Depth depth(words_);
    // checktestdata gives `!` no precedence, so it applies to the whole test that follows.
    if (words_.takes("!")) return "!(" + test() + ")";
    if (words_.takes("ISEOF")) return "inf.eof()";
    if (words_.peek() == "MATCH" || words_.peek() == "UNIQUE" || words_.peek() == "INARRAY")
      return named_test(std::string(words_.take()));
    if (words_.opens_a_test()) {
      words_.expect("(");
      std::string code = test();
      words_.expect(")");
      return code;
    }
    const std::string left = expression().text;
    const std::string sign(words_.take());
    if (!is_comparison(sign)) words_.refuse("expected a comparison");
    return fmt::format("{} {} {}", left, sign, expression().text);
  }

  std::string named_test(const std::string& word) {
    words_.expect("(");
    Words given;
    if (word != "UNIQUE") given.push_back(expression().text);
    while (word != "MATCH" && (given.empty() || words_.takes(",")))
      given.push_back("a_" + known(words_.take_name()).first);
    words_.expect(")");
    if (word == "UNIQUE") return "are_unique(" + joined(given, ", ") + ")";
    if (word == "MATCH") return given[0] + ".find(inf.curChar()) != std::string::npos";
    return fmt::format("has({}, {})", given.back(), given[0]);
  }

  Code expression(std::string_view signs = "+-") {
    const auto operand = [&] { return signs == "+-" ? expression("*/%") : factor(); };
    Code code = operand();
    while (words_.peek().size() == 1 && contains(signs, words_.peek())) {
      const std::string sign(words_.take());
      const Code right = operand();
      code = {fmt::format("({} {} {})", code.text, sign, right.text),
              std::max(code.type, right.type)};
    }
    return code;
  }

  Code factor() {
    const CtdWords::Depth depth(words_);
    if (words_.takes("-")) {
      const Code code = factor();
      return {"(-" + code.text + ")", code.type};
    }
    const double base = std::atof(std::string(words_.peek()).c_str());
    Code code = value();
    while (words_.takes("^")) {
      if (code.type == Type::integer)
        require_small(std::pow(base, std::atof(std::string(words_.peek()).c_str())));
      code.text = fmt::format("power({}, {})", code.text, value().text);
    }
    return code;
  }

  void require_small(double integer) const {
    if (integer > 0x1p63) words_.refuse("an integer of over 64 bits cannot be read here");
  }

  Code value() {
    if (words_.peek().starts_with('"'))
      return {"std::string(" + cpp_string(words_.take_string()) + ")", Type::text};
    const bool is_length = words_.takes("STRLEN");
    if (words_.takes("(")) {
      const Code inner = expression();
      words_.expect(")");
      return is_length ? Code{"Integer(" + inner.text + ".size())"} : inner;
    }
    if (const std::string word(words_.peek()); !word.empty() && std::isdigit(word[0]) != 0) {
      words_.take();
      if (word.find_first_of(".eE") != std::string::npos) return {word, Type::real};
      require_small(std::atof(word.c_str()));
      return {"Integer(" + word + "ULL)"};
    }
    const auto& [name, type] = known(words_.take_name());
    return {place(name), type};
  }

  const std::pair<const std::string, Type>& known(std::string_view name) const {
    const auto found = types_.find(std::string(name));
    if (found == types_.end()) words_.refuse(std::string(name) + " is used before it is set");
    return *found;
  }

  std::string place(const std::string& name) {
    if (!words_.takes("[")) return "v_" + name;
    Words indices = {expression().text};
    while (words_.takes(",")) indices.push_back(expression().text);
    words_.expect("]");
    return fmt::format("a_{}[{{{}}}]", name, joined(indices, ", "));
  }

  CtdWords words_;
  std::map<std::string, Type> types_;
  // True if no blank has been read since the last value.
  bool is_in_a_word_ = false;
  int loops_ = 0;
};

}  // namespace

std::string testlib_validator_for(std::string_view script, const std::string& name) {
  return CtdTranslator(script, name).run();
}

}  // namespace sharkfuzz
