#include "tools/folder/settings.h"

#include <fmt/core.h>
#include <yaml-cpp/yaml.h>

#include <algorithm>
#include <charconv>
#include <functional>
#include <set>

#include "core/error.h"
#include "core/suggestion.h"
#include "tools/folder/shape_commas.h"
#include "tools/support/clock.h"

namespace sharkfuzz {
namespace {

// From here on, a number with no unit may as well be of milliseconds.
constexpr Seconds kLeastDoubtfulTime{100};

[[noreturn]] void refuse(const YAML::Node& at, const std::string& cause) {
  throw YAML::Exception(at.Mark(), cause);
}

// Within brackets or braces, YAML cuts "2,500" in two, and the rest becomes an item of its own.
void refuse_rest_of_number(const YAML::Node& at, const std::string& text) {
  if (!text.empty() && text.find_first_not_of("0123456789") == std::string::npos)
    refuse(at, fmt::format("found '{}' by itself: write a number without commas", text));
}

// A key and its value. Errors point at the key, since a missing value has no position.
struct Entry {
  YAML::Node key;
  YAML::Node value;

  [[noreturn]] void refuse_as(std::string_view allowed) const {
    refuse(key, fmt::format("{} is {}, allowed {}", key.Scalar(),
                            value.IsScalar() ? "'" + value.Scalar() + "'"
                            : value.IsNull() ? "empty"
                                             : "a list or a map",
                            allowed));
  }

  template <class T>
  T as(std::string_view allowed) const {
    T result{};
    if (!YAML::convert<T>::decode(value, result)) refuse_as(allowed);
    return result;
  }

  // A single text counts as a list of one.
  Words texts(std::string_view allowed) const {
    return value.IsScalar() ? Words{value.Scalar()} : as<Words>(allowed);
  }

  double number(double least, double most, std::string_view allowed) const {
    const auto result = as<double>(allowed);
    if (!(result >= least && result <= most)) refuse_as(allowed);
    return result;
  }
};

struct Key {
  std::string name;
  std::function<void(const Entry&)> read;
};

void read_map(const YAML::Node& map, const std::vector<Key>& keys) {
  Words names;
  for (const Key& key : keys) names.push_back(key.name);
  if (!map.IsMap())
    refuse(map, "expected lines such as '" + names[0] + ": ...', with a space after the colon");
  std::set<std::string> seen;
  for (const auto& pair : map) {
    const std::string& name = pair.first.Scalar();
    const auto key = std::ranges::find(keys, name, &Key::name);
    if (key == keys.end()) {
      refuse_rest_of_number(pair.first, name);
      refuse(pair.first, fmt::format("unknown key '{}'{}; there are {}", name,
                                     suggestion(name, names), joined(names, ", ")));
    }
    if (!seen.insert(name).second) refuse(pair.first, name + " is given twice");
    key->read({pair.first, pair.second});
  }
}

std::chrono::milliseconds time_limit_in(const Entry& entry) {
  constexpr std::string_view kAllowed = "a duration of up to 10m, such as 2s or 500ms";
  const std::string text = replaced(entry.as<std::string>(kAllowed), " ", "");
  std::optional<Seconds> time = parse_duration(text);
  if (!time) {
    time = parse_duration(text + "s");
    if (time >= kLeastDoubtfulTime)
      entry.refuse_as(fmt::format("a duration with its unit, such as {}ms", text));
  }
  if (!time || *time > kLongestTimeLimit) entry.refuse_as(kAllowed);
  return std::chrono::round<std::chrono::milliseconds>(*time);
}

int megabytes_in(const Entry& entry) {
  constexpr std::string_view kAllowed = "a whole number of MB, such as 256";
  const auto text = entry.as<std::string>(kAllowed);
  // yaml-cpp would read 0256 as octal.
  int megabytes = 0;
  const std::string_view unit =
      trimmed(std::from_chars(text.data(), text.data() + text.size(), megabytes).ptr);
  if (megabytes < 1 || megabytes > kMostMegabytes || !(unit.empty() || unit == "MB"))
    entry.refuse_as(kAllowed);
  return megabytes;
}

Comparison::Unit unit_in(const Entry& entry) {
  constexpr std::string_view kAllowed = "words, lines, exact, words-any-case, spacing or json";
  const auto* name = std::ranges::find(Comparison::kUnitNames, entry.as<std::string>(kAllowed));
  if (name == Comparison::kUnitNames.end()) entry.refuse_as(kAllowed);
  return static_cast<Comparison::Unit>(name - Comparison::kUnitNames.begin());
}

Words conditions_in(const Entry& entry, const Shape* shape) {
  constexpr std::string_view kAllowed = R"(a list of conditions, such as ["N <= 100"])";
  if (shape == nullptr) refuse(entry.key, "a condition needs an input.shape to name its fields");
  Words conditions = entry.texts(kAllowed);
  for (const std::string& condition : conditions) {
    if (contains(condition, "\n")) entry.refuse_as(kAllowed);
    refuse_rest_of_number(entry.key, condition);
    try {
      refuse_ambiguous_commas(Shape::parse(shape->source + "\nwhere " + condition).source,
                              shape->source.size());
    } catch (const ShapeError& error) {
      const std::string_view message = error.what();
      refuse(entry.key,
             fmt::format("in '{}':{}{}", condition, message.substr(message.find(' ')),
                         contains(message, "found ',") ? ". Write a number without commas" : ""));
    }
  }
  return conditions;
}

std::vector<Subtask> subtasks_in(const Entry& list, const Shape* shape) {
  if (!list.value.IsSequence()) list.refuse_as("a list of {name, points, where}");
  std::vector<Subtask> subtasks;
  for (const YAML::Node& item : list.value) {
    Subtask subtask{.name = std::to_string(subtasks.size() + 1)};
    read_map(item,
             {{"name", [&](const Entry& e) { subtask.name = e.as<std::string>("a name"); }},
              {"points",
               [&](const Entry& e) { subtask.points = e.number(0, 1e9, "a number from 0 up"); }},
              {"where", [&](const Entry& e) { subtask.conditions = conditions_in(e, shape); }},
              {"passes", [&](const Entry& e) {
                 subtask.passes = e.texts("a list of programs in wrong/ or slow/");
               }}});
    if (std::ranges::count(subtasks, subtask.name, &Subtask::name) > 0)
      refuse(item, "there is already a subtask called " + subtask.name);
    subtasks.push_back(std::move(subtask));
  }
  return subtasks;
}

Call call_in(const Entry& entry, const Shape* shape) {
  if (shape == nullptr)
    refuse(entry.key, "call needs an input.shape, whose fields are its arguments");
  try {
    return Call::parse(entry.as<std::string>("a call, such as solution(nums, k)"),
                       std::make_shared<const Shape>(*shape));
  } catch (const UserError& error) {
    refuse(entry.key, std::string("in call, ") + error.what());
  }
}

std::vector<Key> keys_of_parts(GivenParts& parts) {
  const auto file_for = [](std::optional<Path>& part) {
    return [&part](const Entry& e) { part = e.as<std::string>("the name of a file"); };
  };
  return {{"reference", file_for(parts.reference)},
          {"checker", file_for(parts.checker)},
          {"validator", file_for(parts.validator)},
          {"generators", [&parts](const Entry& e) {
             for (const std::string& line : e.texts(R"(a list such as ["gen.py {seed} 10"])"))
               parts.generators.push_back(GivenGenerator::parse(line));
           }}};
}

Settings settings_in(const YAML::Node& root, const Shape* shape, Settings settings) {
  Comparison& comparison = settings.comparison;
  std::vector<Key> keys = {
      {"title", [&](const Entry& e) { settings.title = e.as<std::string>("a line of text"); }},
      {"time_limit",
       [&](const Entry& e) {
         settings.time_limit = time_limit_in(e);
         settings.lacks_time_limit = false;
       }},
      {"extra_time", [&](const Entry& e) { settings.extra_time = e.as<bool>("true or false"); }},
      {"memory_limit", [&](const Entry& e) { settings.memory_megabytes = megabytes_in(e); }},
      {"tolerance",
       [&](const Entry& e) {
         comparison.tolerance = e.number(0, 1, "a number from 0 to 1, such as 1e-6");
         // As doubles, two large integers that differ could be equal.
         if (comparison.tolerance == 0) comparison.tolerance.reset();
         comparison.relative_tolerance.reset();
       }},
      {"compare",
       [&](const Entry& e) {
         comparison.unit = unit_in(e);
         comparison.counts_blanks = false;
       }},
      {"lenient_checker",
       [&](const Entry& e) { settings.is_checker_lenient = e.as<bool>("true or false"); }},
      {"subtasks", [&](const Entry& e) { settings.subtasks = subtasks_in(e, shape); }},
      {"call", [&](const Entry& e) { settings.call = call_in(e, shape); }}};
  // parse_parts() has read the parts. Their keys are added only so that they count as known.
  GivenParts read_before;
  std::ranges::move(keys_of_parts(read_before), std::back_inserter(keys));
  read_map(root, keys);
  if (settings.call && !root["compare"]) comparison.unit = Comparison::Unit::json;
  settings.is_comparison_stated = root["tolerance"] || root["compare"];
  if (comparison.unit != Comparison::Unit::exact) return settings;
  if (root["tolerance"]) refuse(root["tolerance"], "a tolerance cannot go with 'compare: exact'");
  comparison = {.unit = Comparison::Unit::exact};
  return settings;
}

// yaml-cpp's messages do not mention invisible characters, so point them out.
std::string_view advice_on_blanks(std::string_view text) {
  if (contains(text, "\u00A0")) return ". The file has a no-break space: type a plain one";
  return contains(text, "\n\t") ? ". Indent with spaces, not tabs" : "";
}

// Calls `read` with the text's one document, if it has any.
void read_document(const std::string& text, const Path& file,
                   const std::function<void(const YAML::Node&)>& read) {
  try {
    std::vector<YAML::Node> filled;
    std::ranges::remove_copy_if(YAML::LoadAll(text), std::back_inserter(filled),
                                &YAML::Node::IsNull);
    if (filled.size() > 1) refuse(filled[1], "the settings go on after a '---': delete that line");
    if (!filled.empty()) read(filled[0]);
  } catch (const YAML::Exception& error) {
    // yaml-cpp counts lines and columns from 0, and gives -1 if they are unknown.
    throw UserError(fmt::format("{}:{}:{}: {}{}", file.string(), std::max(error.mark.line, 0) + 1,
                                std::max(error.mark.column, 0) + 1, error.msg,
                                advice_on_blanks(text)));
  }
}

}  // namespace

Settings parse_settings(const std::string& text, const Path& file, const Shape* shape,
                        const Settings& base) {
  Settings settings = base;
  read_document(text, file,
                [&](const YAML::Node& root) { settings = settings_in(root, shape, base); });
  return settings;
}

GivenParts parse_parts(const std::string& text, const Path& file) {
  GivenParts parts;
  read_document(text, file, [&](const YAML::Node& root) {
    if (!root.IsMap()) return;
    for (const Key& key : keys_of_parts(parts)) {
      for (const auto& pair : root) {
        if (pair.first.Scalar() == key.name) key.read({pair.first, pair.second});
      }
    }
  });
  return parts;
}

}  // namespace sharkfuzz
