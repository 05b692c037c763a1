#include "tools/drafting/shape_text.h"

#include <fmt/core.h>

#include <cctype>

#include "core/terminal_text.h"
#include "core/unicode.h"
#include "tools/drafting/bounds.h"

namespace sharkfuzz::drafting {
namespace {

using Form = Layout::Form;

constexpr int kLongestComment = 600;
constexpr int kCommentColumn = 28;
// For a size that neither the words nor any sample tell.
constexpr std::size_t kSizeOfLastResort = 10;
constexpr Wording kNoBoundOnLength = {
    "No bound was found on the length of {0}, so it follows the samples",
    "{0} 길이의 제한을 찾지 못해 예제를 따랐습니다"};

// A set of characters as a shape has it, with its runs as ranges.
std::string alphabet_text(std::string_view letters) {
  const std::set<char> sorted(letters.begin(), letters.end());
  std::string text;
  for (auto at = sorted.begin(); at != sorted.end(); ++at) {
    char last = *at;
    while (std::isalnum(*at) != 0 && std::isalnum(last + 1) != 0 &&
           sorted.contains(static_cast<char>(last + 1)))
      ++last;
    if (*at != '-') text += *at == '"' || *at == '\\' ? std::string{'\\', *at} : std::string{*at};
    if (last - *at < 3) continue;
    text += {'-', last};
    at = sorted.find(last);
  }
  return "\"" + text + (sorted.contains('-') ? "-\"" : "\"");
}

std::string literal_text(const std::string& word) {
  const bool is_plain =
      std::ranges::all_of(word, [](unsigned char letter) { return std::isdigit(letter) != 0; });
  return is_plain ? word : "\"" + replaced(replaced(word, "\\", "\\\\"), "\"", "\\\"") + "\"";
}

class ShapeWriter {
 public:
  ShapeWriter(const Claims& claims, const Fields& fields, const std::vector<Rule>& rules,
              Locale locale)
      : claims_(claims),
        fields_(fields),
        layout_(fields.layout),
        rules_(rules),
        locale_(locale),
        writer_(fields) {}

  std::optional<ShapeText> run() {
    for (FieldId id = 0; id < layout_.fields.size(); ++id) places_.push_back(places_of(id));
    Bounding bounding = bounds_from(rules_, fields_, places_, writer_);
    bounds_ = std::move(bounding.fields);
    std::ranges::copy_if(rules_, std::back_inserter(bounding.conditions),
                         [](const Rule& rule) { return rule.kind == Rule::Kind::condition; });
    std::vector<std::pair<PlacedCondition, SentenceId>> conditions;
    for (const Rule& rule : bounding.conditions) {
      const std::optional<PlacedCondition> condition = writer_.condition(rule.terms[0]);
      if (!condition) return std::nullopt;
      const auto is_it = [&](const auto& other) {
        return other.first.after == condition->after && other.first.text == condition->text;
      };
      if (std::ranges::none_of(conditions, is_it))
        conditions.emplace_back(*condition, rule.sentence);
    }
    for (StepId id = 0; id < layout_.steps.size(); ++id) {
      add_step(id);
      for (const auto& [condition, sentence] : conditions) {
        if (condition.after == id) add_line("where " + condition.text, {sentence});
      }
    }
    return std::move(result_);
  }

 private:
  const Rule* rule_on(FieldId id, Rule::Kind kind) const {
    const auto found = std::ranges::find_if(
        rules_, [&](const Rule& rule) { return rule.kind == kind && rule.terms[0].field == id; });
    return found != rules_.end() ? &*found : nullptr;
  }

  int places_of(FieldId id) const {
    if (fields_.types[id] != FieldType::decimal) return 0;
    const Rule* rule = rule_on(id, Rule::Kind::places);
    long long places = rule != nullptr ? value_of(rule->terms[1]).value_or(1) : 1;
    for (const std::string& word : fields_.seen.fields[id].words)
      places =
          std::max<long long>(places, contains(word, ".") ? word.size() - word.find('.') - 1 : 0);
    return static_cast<int>(std::min(places, 15LL));
  }

  void add_line(const std::string& text, const std::set<SentenceId>& sentences) {
    Words words;
    for (const SentenceId id : sentences) {
      words.push_back(as_comment(claims_.sentences[id].text));
    }
    if (words.empty()) words.emplace_back(Wording{"from the samples", "예제에서 추측"}.in(locale_));
    result_.text += padded(std::string(2 * blocks_.size(), ' ') + text + "  ", kCommentColumn) +
                    "# " + joined(words, "  |  ") + "\n";
  }

  void add_step(StepId id) {
    const Layout::Step& step = layout_.steps[id];
    std::set<SentenceId> sentences;
    if (step.line) sentences.insert(claims_.lines[*step.line].sentence);
    Words words;
    if (step.kind == Layout::Kind::end) {
      const Words& sentinel = layout_.steps[blocks_.back()].literals;
      blocks_.pop_back();
      std::ranges::transform(sentinel, std::back_inserter(words), literal_text);
      if (!words.empty()) add_line(joined(words, " "), {});
      return;
    }
    if (step.kind == Layout::Kind::line) {
      std::ranges::transform(step.literals, std::back_inserter(words), literal_text);
      for (const FieldId field : step.fields) words.push_back(field_text(field, sentences));
    } else if (step.kind == Layout::Kind::either) {
      words = {"either"};
    } else if (step.count) {
      words = {"repeat", writer_.count({id, true}, writer_.count(*step.count))};
    } else {
      words = {"repeat",
               fmt::format("1..{}", std::max(fields_.seen.rounds[id], kSizeOfLastResort))};
      guess({"No bound was found on the number of rounds in: {0}",
             "반복 횟수의 제한을 찾지 못했습니다: {0}"},
            joined(words, " "));
    }
    if (step.is_guessed)
      guess({"The words do not settle this line, so it follows the samples: {0}",
             "설명만으로는 형식을 알 수 없어 예제를 따랐습니다: {0}"},
            joined(words, " "));
    add_line(joined(words, " "), sentences);
    if (step.kind != Layout::Kind::line) blocks_.push_back(id);
  }

  void guess(Wording wording, const std::string& text) {
    result_.guesses.push_back(phrase(wording, text));
  }

  std::string field_text(FieldId id, std::set<SentenceId>& sentences) {
    const Layout::Field& field = layout_.fields[id];
    const SeenValues& seen = fields_.seen.fields[id];
    const std::string& name = writer_.name_of(id);
    sentences.insert(bounds_[id].sentences.begin(), bounds_[id].sentences.end());
    std::string size;
    if (field.count) {
      size = writer_.count({id, false}, writer_.count(*field.count));
    } else if (field.form == Form::list) {
      size = fmt::format("1..{}",
                         seen.lengths.empty() ? kSizeOfLastResort : std::ranges::max(seen.lengths));
      guess(kNoBoundOnLength, name);
    }
    const std::string list = field.form == Form::list ? "[" + size + "]" : "";
    if (const std::optional<std::string> choices = choices_of(id, sentences))
      return name + list + ":" + *choices;
    if (!fields_.is_text(id)) return name + list + ":" + range_of(id);

    const Rule* letters = rule_on(id, Rule::Kind::letters);
    if (letters != nullptr)
      sentences.insert(letters->sentence);
    else
      guess({"No set of characters was found for {0}, so it has those of the samples",
             "{0}에 쓰이는 문자를 찾지 못해 예제의 문자만 씁니다"},
            name);
    const std::string alphabet = ":" + alphabet_text(letters != nullptr   ? letters->terms[1].text
                                                     : seen.words.empty() ? "ab"
                                                                          : joined(seen.words, ""));
    if (field.form == Form::glued) return name + "[" + size + "]" + alphabet;
    if (fields_.types[id] == FieldType::character)
      return name + (list.empty() ? "" : "[" + size + " \" \"]") + alphabet;
    const std::string word = name + "[" + length_of_word(id) + "]" + alphabet;
    return list.empty() ? word : "(" + word + ")" + list;
  }

  std::optional<std::string> choices_of(FieldId id, std::set<SentenceId>& sentences) {
    const Words& seen = fields_.seen.fields[id].words;
    if (const Rule* rule = rule_on(id, Rule::Kind::choices)) {
      sentences.insert(rule->sentence);
      Words values;
      for (const Term& value : rule->terms[1].members()) {
        const std::string text =
            value.is(Term::Kind::quotation) ? value.text : writer_.count(value);
        // A shape refuses 1,500 since its comma could part thousands.
        values.push_back(
            !fields_.is_text(id) && !values.empty() && text.size() >= 3 ? "(" + text + ")" : text);
      }
      return joined(values, fields_.is_text(id) ? "|" : ",");
    }
    // A set of characters can hold only ASCII.
    const auto is_ascii = [](unsigned char letter) { return letter >= ' ' && letter <= '~'; };
    if (std::ranges::all_of(joined(seen, ""), is_ascii)) return std::nullopt;
    std::set<std::string> words(seen.begin(), seen.end());
    if (words.size() == 1) words.insert(seen[0] + seen[0]);
    guess({"No set of characters was found for {0}, so it has the samples' words",
           "{0}에 쓰이는 문자를 찾지 못해 예제의 단어만 씁니다"},
          writer_.name_of(id));
    return joined({words.begin(), words.end()}, "|");
  }

  std::string length_of_word(FieldId id) {
    const SeenValues& seen = fields_.seen.fields[id];
    const FieldBounds& bounds = bounds_[id];
    if (bounds.low && bounds.low == bounds.high) return *bounds.low;
    // "n, the length of the string" is seldom said in a way that a rule could read.
    const auto differs = [&](const std::string& word) {
      return word.size() != seen.words[0].size();
    };
    const bool is_convincing = !bounds.high || std::ranges::any_of(seen.words, differs);
    std::vector<FieldId> sizes = seen.lengths_of_words;
    std::erase_if(sizes, [&](FieldId size) {
      return fields_.types[size] != FieldType::whole ||
             !writer_.bound(Term::of_field(size), Term::of_field(id));
    });
    if (sizes.size() > 1) {
      // Of a grid's n and m, the one that does not count its rows is its width.
      const auto counts_rows = [&](FieldId size) {
        return std::ranges::count(layout_.steps, Term::of_field(size), &Layout::Step::count) > 0;
      };
      if (!std::ranges::all_of(sizes, counts_rows)) std::erase_if(sizes, counts_rows);
    }
    if (is_convincing && !sizes.empty()) {
      if (sizes.size() > 1)
        guess({"The words do not say which number is the length of {0}",
               "어느 수가 {0}의 길이인지 설명에서 찾지 못했습니다"},
              writer_.name_of(id));
      return writer_.name_of(sizes[0]);
    }
    std::size_t longest = seen.words.empty() ? kSizeOfLastResort : 1;
    bool may_be_empty = false;
    for (const std::string& word : seen.words) {
      longest = std::max(longest, word.size());
      may_be_empty |= word.empty();
    }
    if (!bounds.high) guess(kNoBoundOnLength, writer_.name_of(id));
    // A word may be empty only if the statement says so or a sample has an empty one.
    return bounds.low.value_or(may_be_empty ? "0" : "1") + ".." +
           bounds.high.value_or(std::to_string(longest));
  }

  std::string range_of(FieldId id) {
    const FieldBounds& bounds = bounds_[id];
    const std::string& name = writer_.name_of(id);
    const auto value = [](const std::string& word) { return std::strtold(word.c_str(), nullptr); };
    const auto text = [&](long double number) {
      return fmt::format("{:.{}f}", number, places_[id]);
    };
    Words seen = fields_.seen.fields[id].words;
    if (!bounds.low) seen.push_back(text(std::min(1.0L, bounds.most)));
    if (!bounds.high)
      seen.push_back(text(std::max<long double>(kSizeOfLastResort, std::min(bounds.least, 1e18L))));
    // Whole numbers beyond 64 bits differ in their digits where their values seem equal.
    std::ranges::sort(seen, {},
                      [&](const std::string& word) { return std::pair(value(word), word); });
    const auto from_samples = [&](const std::string& word) {
      return places_[id] > 0 ? text(value(word)) : word;
    };
    const std::string range = (bounds.low ? *bounds.low : from_samples(seen.front())) + ".." +
                              (bounds.high ? *bounds.high : from_samples(seen.back()));
    if (!bounds.low || !bounds.high) {
      guess(bounds.low    ? Wording{"No upper bound was found, so this one is a guess: {0}",
                                 "상한을 찾지 못해 추측했습니다: {0}"}
            : bounds.high ? Wording{"No lower bound was found, so this one is a guess: {0}",
                                    "하한을 찾지 못해 추측했습니다: {0}"}
                          : Wording{"No bounds were found, so these are a guess: {0}",
                                    "범위를 찾지 못해 추측했습니다: {0}"},
            name + ":" + range);
    }
    if (places_[id] > 0 && rule_on(id, Rule::Kind::places) == nullptr)
      guess({"The number of decimal places of {0} was not found, so it follows the samples",
             "{0}의 소수점 아래 자릿수를 찾지 못해 예제를 따랐습니다"},
            name);
    return bounds.low && bounds.low == bounds.high ? *bounds.low : range;
  }

  const Claims& claims_;
  const Fields& fields_;
  const Layout& layout_;
  const std::vector<Rule>& rules_;
  Locale locale_;
  ExpressionWriter writer_;
  std::vector<int> places_;
  std::vector<FieldBounds> bounds_;
  // The repeats and eithers that the next line is in.
  std::vector<StepId> blocks_;
  ShapeText result_;
};

}  // namespace

std::optional<ShapeText> write_shape(const Claims& claims, const Fields& fields,
                                     const std::vector<Rule>& rules, Locale locale) {
  return ShapeWriter(claims, fields, rules, locale).run();
}

std::string as_comment(std::string_view sentence) {
  std::string text;
  while (!sentence.empty() && text.size() < kLongestComment) {
    const Character character = take_character(sentence);
    text += character.code < ' ' || character.code == 0x7F ? " " : character.bytes;
  }
  return sentence.empty() ? text : text + "...";
}

}  // namespace sharkfuzz::drafting
