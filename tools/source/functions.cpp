#include "tools/source/functions.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace sharkfuzz {
namespace {

constexpr std::string_view kListTypes = "vector deque List list ArrayList Sequence Array";
constexpr std::string_view kTypeDecorations = "const final std typing java util lang Optional";
// The words for each ValueType::Scalar, in the enum's order.
constexpr std::array<std::string_view, 5> kScalarTypes = {
    "int long short unsigned signed size_t int32_t uint32_t int64_t uint64_t Integer Long",
    "double float Double Float", "number", "bool boolean Boolean",
    "string String str char Character character"};

// The rest of the line after the first `mark` in the text, or "" if there is none.
std::string_view line_after(std::string_view text, const std::string& mark) {
  const std::size_t at = text.find(mark);
  if (at == std::string_view::npos) return "";
  text.remove_prefix(at + mark.size());
  return trimmed(text.substr(0, text.find('\n')));
}

// The type that a JSDoc comment gives with a tag, as in "@param {number[]} nums".
std::string documented_type(std::string_view comment, std::string_view tag, std::string_view name) {
  for (const std::string_view line : lines_of(comment)) {
    const std::size_t open = line.find('{');
    const std::size_t close = line.rfind('}');
    if (!contains(line, tag) || close == std::string_view::npos || open > close) continue;
    const std::vector<std::string_view> rest = words_of(line.substr(close + 1));
    if (name.empty() || (!rest.empty() && rest[0] == name))
      return std::string(line.substr(open + 1, close - open - 1));
  }
  return "";
}

// The tokens in the body of the class called Solution, in a language with braces.
TokenRange body_of_solution(const SourceOutline& code) {
  for (int at = 0; at < code.size(); at = code.after(at)) {
    if (!is_among(code.at(at), "class struct") || code.at(at + 1) != "Solution") continue;
    while (at < code.size() && !is_among(code.at(at), "{ ;")) ++at;
    if (code.at(at) == "{") return code.inside(at);
  }
  return {};
}

class FunctionFinder {
 public:
  explicit FunctionFinder(const SourceOutline& code) : code_(code) {}

  std::vector<Function> run() {
    if (code_.is_python()) {
      find_in_python();
    } else {
      find_among(body_of_solution(code_), true);
      find_among({0, code_.size()}, false);
    }
    return std::move(found_);
  }

 private:
  Function function_at(int name, TokenRange parameters, bool is_a_method) const {
    Function function{std::string(code_.at(name)), is_a_method};
    function.parameter_text = code_.text_of(parameters);
    for (const TokenRange whole : code_.split(parameters, ",")) {
      if (whole.is_empty() || code_.text_of(whole) == "void") continue;
      const TokenRange head = code_.split(whole, "=")[0];
      function.parameters.push_back(parameter_in(head));
      function.parameters.back().has_a_default = head.end < whole.end;
    }
    return function;
  }

  Function::Parameter parameter_in(TokenRange range) const {
    if (code_.is_python() || code_.syntax == Syntax::javascript)
      return {std::string(code_.at(range.begin)),
              std::string(code_.text_of({range.begin + 2, range.end}))};
    // Brackets may follow the name, as in `int grid[][]`.
    int name = range.end - 1;
    while (name > range.begin && !code_.is(name, Token::Kind::word)) --name;
    return {std::string(code_.at(name)), std::string(code_.text_of({range.begin, name}))
                                             .append(code_.text_of({name + 1, range.end}))};
  }

  void find_in_python() {
    // The definitions that enclose the current one.
    std::vector<Definition> outer;
    for (const Definition& definition : code_.definitions) {
      std::erase_if(outer, [&](const Definition& d) { return d.whole.end <= definition.name; });
      const bool is_a_method = outer.size() == 1 && code_.at(outer[0].name) == "Solution";
      if (code_.at(definition.whole.begin) == "def" && code_.at(definition.name + 1) == "(" &&
          (outer.empty() || is_a_method))
        add_python_function(definition, is_a_method);
      outer.push_back(definition);
    }
    std::ranges::stable_sort(found_, std::greater(), &Function::is_a_method);
  }

  void add_python_function(const Definition& definition, bool is_a_method) {
    const int open = definition.name + 1;
    Function function = function_at(definition.name, code_.inside(open), is_a_method);
    if (is_a_method && !function.parameters.empty() &&
        code_.at(definition.whole.begin - 1) != "staticmethod")
      function.parameters.erase(function.parameters.begin());
    function.whole = definition.whole;
    // LeetCode's older templates give the types in a docstring.
    const std::string_view text = code_.text_of(definition.whole);
    for (Function::Parameter& parameter : function.parameters) {
      if (parameter.type.empty())
        parameter.type = line_after(text, ":type " + parameter.name + ":");
    }
    const int arrow = code_.after(open);
    function.result_type =
        code_.at(arrow) == "->"
            ? code_.text_of(code_.split({arrow + 1, definition.whole.end}, ":")[0])
            : line_after(text, ":rtype:");
    found_.push_back(std::move(function));
  }

  void find_among(TokenRange range, bool are_methods) {
    for (int at = range.begin, first = at; at < range.end; at = code_.after(at)) {
      if (code_.tokens[at].in_directive || is_among(code_.at(at), "; { :"))
        first = code_.after(at);
      else if (code_.syntax == Syntax::javascript && code_.is_name(at))
        try_script_function(at, are_methods);
      else if (code_.is_name(at) && code_.at(at + 1) == "(" && code_.at(at - 1) != "::")
        try_typed_function({first, at}, are_methods);
    }
  }

  // `result` ends at the name.
  void try_typed_function(TokenRange result, bool is_a_method) {
    int body = code_.after(result.end + 1);
    while (code_.is(body, Token::Kind::word) || is_among(code_.at(body), ", .")) ++body;
    // A constructor may have a list of initial values before its body.
    if (!is_among(code_.at(body), "{ -> :")) return;
    found_.push_back(function_at(result.end, code_.inside(result.end + 1), is_a_method));
    found_.back().result_type = code_.text_of(result);
  }

  void try_script_function(int name, bool is_a_method) {
    const bool is_assigned = code_.at(name + 1) == "=";
    int open = name + (is_assigned ? 2 : 1);
    const bool has_keyword = code_.at(is_assigned ? open : name - 1) == "function";
    if (is_assigned && has_keyword) open += code_.is_name(open + 1) ? 2 : 1;
    const bool is_an_arrow = is_assigned && code_.at(code_.after(open)) == "=>";
    const bool has_body = code_.at(open) == "(" && code_.at(code_.after(open)) == "{";
    if (code_.at(name - 1) == "." || !(is_an_arrow || (has_body && (has_keyword || is_a_method))))
      return;
    Function function = function_at(
        name, code_.at(open) == "(" ? code_.inside(open) : TokenRange{open, open + 1}, is_a_method);
    const int first = is_among(code_.at(name - 1), "function var let const") ? name - 1 : name;
    const std::string_view comment = code_.gap_before(first);
    for (Function::Parameter& parameter : function.parameters)
      parameter.type = documented_type(comment, "@param", parameter.name);
    function.whole = {name, code_.after(code_.after(open) + (is_an_arrow ? 1 : 0))};
    function.result_type = documented_type(comment, "@return", "");
    found_.push_back(std::move(function));
  }

  const SourceOutline& code_;
  std::vector<Function> found_;
};

}  // namespace

bool Function::takes(std::size_t arguments) const {
  return arguments <= parameters.size() &&
         (arguments == parameters.size() || parameters[arguments].has_a_default);
}

bool Function::works_in_place() const {
  const std::vector<std::string_view> words = words_of(result_type);
  return !parameters.empty() && !words.empty() &&
         (is_among(words[0], "void None") || words.back() == "void");
}

std::vector<Function> functions_in(const SourceOutline& code) { return FunctionFinder(code).run(); }

std::optional<ValueType> value_type_of(std::string_view type) {
  bool is_wide = false;
  std::optional<ValueType::Scalar> scalar;
  int depth = 0;
  std::string_view last;
  for (const Token& token : tokens_of(type, Syntax::java)) {
    const auto* names = std::ranges::find_if(
        kScalarTypes, [&](std::string_view list) { return is_among(token.text, list); });
    if (is_among(token.text, kListTypes) || (last == "[" && token.text == "]"))
      ++depth;
    else if (names != kScalarTypes.end())
      scalar = static_cast<ValueType::Scalar>(names - kScalarTypes.begin());
    else if (token.kind != Token::Kind::symbol && !is_among(token.text, kTypeDecorations))
      return std::nullopt;
    is_wide =
        is_wide || is_among(token.text, "long Long unsigned size_t uint32_t int64_t uint64_t");
    last = token.text;
  }
  return scalar ? std::optional(ValueType{*scalar, depth, is_wide}) : std::nullopt;
}

bool is_a_whole_program(const SourceOutline& code) {
  if (!code.is_python() && code.syntax != Syntax::javascript)
    return std::ranges::count(code.tokens, "main", &Token::text) > 0;
  // A source may have a function or a parameter of its own with such a name.
  std::set<std::string_view> own;
  std::set<std::string_view> used;
  for (int at = 0; at < code.size(); ++at) {
    const std::string_view word = code.at(at);
    const bool is_called = code.at(at + 1) == "(";
    if (is_among(word, "stdin fileinput readFileSync") ||
        (word == "read" && is_called && code.at(at + 2) == "0"))
      return true;
    if (!code.is_python() || !is_among(word, "input open") || code.at(at + 2) == word) continue;
    if (code.at(at - 1) == "def" || (!is_called && is_among(code.at(at - 1), "( ,")) ||
        code.at(at + 1) == "=")
      own.insert(word);
    else if (is_called || code.at(at - 1) == "=")
      used.insert(word);
  }
  return std::ranges::any_of(used, [&](std::string_view word) { return !own.contains(word); });
}

std::optional<std::string> designed_class_in(const SourceOutline& code) {
  const std::vector<Function> functions = functions_in(code);
  for (const Function& function : functions) {
    if (function.is_a_method && is_among(function.name, "Solution __init__ constructor") &&
        !function.takes(0))
      return "Solution";
  }
  const auto is_a_solution = [](const Function& f) {
    return f.is_a_method || f.name == "solution";
  };
  if (std::ranges::any_of(functions, is_a_solution)) return std::nullopt;
  std::optional<std::string> last;
  std::set<std::string_view> constructors;
  for (int at = 0; at < code.size(); at = code.after(at)) {
    // JavaScript's templates have a function for a constructor, and no class.
    if (code.at(at + 2) == "prototype" &&
        std::ranges::count(functions, code.at(at), &Function::name) > 0)
      last = *constructors.insert(code.at(at)).first;
    if (code.at(at) == "class" && functions.empty()) last = code.at(at + 1);
  }
  return constructors.size() == functions.size() ? last : std::nullopt;
}

}  // namespace sharkfuzz
