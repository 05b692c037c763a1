#include "tools/drafting/arguments.h"

#include "core/error.h"
#include "tools/drafting/phrases.h"
#include "tools/source/functions.h"

namespace sharkfuzz::drafting {
namespace {

using Json = nlohmann::json;
using Scalar = ValueType::Scalar;
using Arguments = std::vector<std::pair<std::string, Json>>;

constexpr int kDeepestArgument = 3;
constexpr std::size_t kMostParameters = 20;

// Returns a discarded value for a text that is no JSON.
Json json_in(const std::string& text) {
  static const Pattern kSingleQuotes(R"re("(?:[^"\\]|\\.)*+"(*SKIP)(*FAIL)|'([^'"]*)')re");
  bool is_too_deep = false;
  const auto check_depth = [&](int depth, Json::parse_event_t /*event*/, Json& /*part*/) {
    is_too_deep |= depth > kDeepestArgument;
    return !is_too_deep;
  };
  Json value = Json::parse(kSingleQuotes.replaced_in(text, "\"$1\""), check_depth, false);
  return is_too_deep ? Json(Json::value_t::discarded) : value;
}

// Reads `nums = [1,2], k = 3`.
std::optional<Arguments> arguments_in(const std::string& input) {
  static const Pattern kName(
      R"re("(?:[^"\\]|\\.)*+"(*SKIP)(*FAIL)|(?:^|[,\s])\s*+([A-Za-z_]\w*+) *+= *+)re");
  const std::string text = replaced(input, "`", "");
  const std::vector<Pattern::Match> names = kName.all_in(text);
  if (names.empty() || names[0].begin > 0 || names.size() > kMostParameters) return std::nullopt;
  Arguments arguments;
  for (std::size_t i = 0; i < names.size(); ++i) {
    const std::size_t end = i + 1 < names.size() ? names[i + 1].begin : text.size();
    arguments.emplace_back(names[i].groups[1],
                           json_in(text.substr(names[i].end, end - names[i].end)));
    if (arguments.back().second.is_discarded()) return std::nullopt;
  }
  return arguments;
}

// Widens a type to take in a value.
void take_in(ValueType& type, const Json& value, int depth = 0) {
  type.depth = std::max(type.depth, depth + (value.is_array() ? 1 : 0));
  if (value.is_null() || value.is_object())
    throw UserError("its function takes a tree of nodes or an object, which sharkfuzz cannot pass");
  if (value.is_string()) type.scalar = Scalar::text;
  if (value.is_boolean()) type.scalar = Scalar::truth;
  if (value.is_number_float()) type.scalar = Scalar::decimal;
  for (std::size_t i = 0; value.is_array() && i < value.size(); ++i)
    take_in(type, value[i], depth + 1);
}

std::optional<Function> signature_in(const std::string& text) {
  const std::optional<Found> found = look_up(Table::signatures, text);
  if (!found) return std::nullopt;
  const bool is_python = found->meaning == "python";
  const std::string source = found->match.groups[1] + (is_python ? ":\n  pass\n" : " {}");
  const Syntax syntax = is_python                        ? Syntax::python
                        : found->meaning == "javascript" ? Syntax::javascript
                                                         : Syntax::cpp;
  std::vector<Function> functions = functions_in(SourceOutline(source, syntax));
  if (functions.empty()) return std::nullopt;
  std::erase_if(functions[0].parameters,
                [](const Function::Parameter& each) { return each.name == "self"; });
  return functions[0];
}

}  // namespace

std::optional<StatedFunction> function_in(const Sections& sections) {
  if (!sections.input.empty() || (sections.examples.empty() && sections.constraints.empty()))
    return std::nullopt;
  const std::optional<Function> signature = signature_in(sections.all);
  StatedFunction function;
  for (const Example& example : sections.examples) {
    const std::optional<Arguments> arguments = arguments_in(example.input);
    if (!arguments ||
        (!function.parameters.empty() && arguments->size() != function.parameters.size()))
      continue;
    function.parameters.resize(arguments->size());
    for (std::size_t i = 0; i < arguments->size(); ++i) {
      StatedFunction::Parameter& parameter = function.parameters[i];
      if (parameter.name.empty()) parameter.name = (*arguments)[i].first;
      parameter.values.push_back((*arguments)[i].second);
      take_in(parameter.type, parameter.values.back());
    }
    const Json answer = json_in(replaced(example.answer, "`", ""));
    function.answers.push_back(answer.is_discarded() ? "" : answer.dump() + "\n");
  }
  if (const std::optional<Found> found = look_up(Table::uncallable, sections.all);
      found && (signature || !function.parameters.empty() || !sections.constraints.empty()))
    throw UserError("it is " + found->meaning + ", which sharkfuzz cannot call");
  if (!signature) {
    if (const std::optional<Found> found = look_up(Table::function_names, sections.all))
      function.name = found->meaning;
    return function.parameters.empty() ? std::nullopt : std::optional(function);
  }

  function.name = signature->name;
  if (!function.parameters.empty() && function.parameters.size() != signature->parameters.size())
    throw UserError("its examples and its signature have different numbers of arguments");
  const auto place_in_signature = [&](const StatedFunction::Parameter& parameter) {
    return std::ranges::find(signature->parameters, parameter.name, &Function::Parameter::name);
  };
  if (std::ranges::none_of(function.parameters, [&](const auto& each) {
        return place_in_signature(each) == signature->parameters.end();
      }))
    std::ranges::stable_sort(function.parameters, {}, place_in_signature);
  function.parameters.resize(std::min(signature->parameters.size(), kMostParameters));
  for (std::size_t i = 0; i < function.parameters.size(); ++i) {
    StatedFunction::Parameter& parameter = function.parameters[i];
    if (parameter.name.empty()) parameter.name = signature->parameters[i].name;
    const std::optional<ValueType> type = value_type_of(signature->parameters[i].type);
    if (type && type->depth >= parameter.type.depth &&
        (parameter.values.empty() || parameter.type.scalar == Scalar::whole))
      parameter.type = *type;
  }
  return function.parameters.empty() ? std::nullopt : std::optional(function);
}

}  // namespace sharkfuzz::drafting
