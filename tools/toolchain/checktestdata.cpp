#include "tools/toolchain/checktestdata.h"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "core/error.h"
#include "core/text.h"
#include "tools/toolchain/checktestdata_words.h"
#include "tools/toolchain/drawn_regex.h"

namespace sharkfuzz {
namespace {

constexpr std::string_view kCtdPrelude = R"(#include "testlib/ctd_runtime.h"
using namespace sharkfuzz_testlib;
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
    return source + "int main() {\n" + body + "reader().finish();\n}\n";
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

  // Each command becomes its own line of C++, since a backward run tells conditions apart by line.
  std::string command() {
    const CtdWords::Depth depth(words_);
    const std::string word(words_.take());
    if (word == "SPACE") return "reader().literal(' ');\n";
    if (word == "NEWLINE") return "reader().literal('\\n');\n";
    if (word == "EOF") return "reader().finish();\n";
    words_.expect("(");
    if (word.starts_with("REP") || word.starts_with("WHILE")) return loop(word);
    if (word == "IF") return choice();
    std::string code;
    if (word == "INT" || word == "FLOAT" || word == "FLOATP")
      code = number(word);
    else if (word == "REGEX")
      code = regex();
    else if (word == "STRING")
      code = "read_exactly(" + expression().text + ");";
    else if (word == "ASSERT")
      code = assertion();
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

  std::string assertion() {
    const int line = words_.line();
    return fmt::format("SHARKFUZZ_ASSERT({}, {});", line, test());
  }

  std::string stored(const std::string& name, const std::string& target, const Code& value) {
    if (types_.try_emplace(name, value.type).first->second != value.type)
      words_.refuse(name + " holds values of two types");
    return target + " = " + value.text + ";";
  }

  std::string read_into_variable(const Code& read) {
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
          {fmt::format("read_integer({{{}}}, {})", ++places_, joined(given, ", "))});
    if (word == "FLOAT") given.insert(given.end(), {"0", "INT_MAX"});
    // The notation comes after the variable, so the read names it by a variable of its own.
    const std::string read = read_into_variable(
        {fmt::format("reader().real({{{}}}, {}, notation)", ++places_, joined(given, ", ")),
         Type::real});
    const bool has_notation = words_.takes(",");
    const bool is_fixed = has_notation && words_.takes("FIXED");
    if (has_notation && !is_fixed) words_.expect("SCIENTIFIC");
    return fmt::format("{{ const auto notation = TextReader::Notation::{}; {} }}",
                       is_fixed       ? "fixed"
                       : has_notation ? "scientific"
                                      : "any",
                       read);
  }

  std::string regex() {
    const std::string source = words_.take_string();
    try {
      const DrawnRegex drawn = drawn_regex(source);
      return read_into_variable(
          {fmt::format("read_match<{}>({}, static_cast<Want>({}), {}, {})", ++places_,
                       cpp_string(source), static_cast<int>(drawn.want), cpp_string(drawn.pattern),
                       drawn.ends_line),
           Type::text});
    } catch (const std::invalid_argument& error) {
      words_.refuse(std::string("this regular expression has ") + error.what());
    }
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
    const std::string separator = words_.takes(",") ? command() : "";
    words_.expect(")");
    const std::string body = commands();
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
    code += commands();
    if (words_.takes("ELSE")) code += "} else {\n" + commands();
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
    if (words_.takes("ISEOF")) return fmt::format("reader().is_at_end({{{}}})", ++places_);
    if (is_named_test(words_.peek())) return named_test(std::string(words_.take()));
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
    if (word == "MATCH") return fmt::format("is_next_among({{{}}}, {})", ++places_, given[0]);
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
  int places_ = 0;
  int loops_ = 0;
};

}  // namespace

std::string cpp_validator_for(std::string_view script, const std::string& name) {
  return CtdTranslator(script, name).run();
}

}  // namespace sharkfuzz
