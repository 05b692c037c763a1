#include "tools/diagnosis/traits.h"

#include <algorithm>
#include <cstdint>

#include "tools/diagnosis/output_form.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kLongestAnswerWord = 12;
constexpr std::size_t kMostComparedFields = 8;

class TraitList {
 public:
  std::vector<Trait> traits;

  template <class... Arguments>
  void flag(const std::string& name, bool is_so, Wording clause, const Arguments&... arguments) {
    if (is_so) traits.push_back({name, phrase(clause, arguments...), true, 1});
  }
  template <class... Arguments>
  void number(const std::string& name, long long value, Wording subject,
              const Arguments&... arguments) {
    traits.push_back({name, phrase(subject, arguments...), false, value});
  }

  void add_answer(std::string_view answer) {
    const std::vector<std::string_view> words = words_of(answer);
    const auto has = [&](auto test) {
      return std::ranges::any_of(
          words, [&](std::string_view word) { return test(lone_number(word).value_or(0)); });
    };
    flag("answer-above-int", has([](long long n) { return n > INT32_MAX; }),
         words.size() == 1
             ? Wording{"the answer is above 2³¹ − 1", "정답이 2³¹ − 1보다 큼"}
             : Wording{"the answer has a number above 2³¹ − 1", "정답에 2³¹ − 1보다 큰 수가 있음"});
    flag("answer-below-int", has([](long long n) { return n < INT32_MIN; }),
         words.size() == 1
             ? Wording{"the answer is below −2³¹", "정답이 −2³¹보다 작음"}
             : Wording{"the answer has a number below −2³¹", "정답에 −2³¹보다 작은 수가 있음"});
    if (words.size() != 1) return;
    flag("answer-is-" + std::string(words[0].substr(0, kLongestAnswerWord)),
         words[0].size() <= kLongestAnswerWord, {"the answer is {0}", "정답이 {0}"}, words[0]);
    flag("answer-negative", lone_number(answer).value_or(0) < 0,
         {"the answer is negative", "정답이 음수"});
    flag("answer-not-zero", lone_number(answer).value_or(0) != 0,
         {"the answer is not 0", "정답이 0이 아님"});
  }

  void add_lone(const std::string& name, Number value) {
    number(name, value, {"{0}", "{0} 값"}, name);
    flag(name + "-odd", value % 2 != 0, {"{0} is odd", "{0} 값이 홀수"}, name);
    flag(name + "-even", value % 2 == 0, {"{0} is even", "{0} 값이 짝수"}, name);
  }

  // The column holds the characters of all of a field's strings, and the values of all of its rows.
  void add_list(const Shape& shape, NodeId id, const Value::Column& column) {
    const std::string& name = shape[id].text;
    const NodeId list = shape.repeat_round(id);
    Value::Column sorted = column;
    std::ranges::sort(sorted);
    const bool repeats = std::ranges::adjacent_find(sorted) != sorted.end();
    if (shape[list].rounds == Node::Rounds::characters) {
      flag(name + "-repeats", repeats,
           {"some character occurs twice in {0}", "{0} 안에 같은 문자가 있음"}, name);
      return;
    }
    flag(name + "-repeats", repeats, {"{0} has a repeated value", "{0} 안에 같은 값이 있음"}, name);
    flag(name + "-constant", sorted.front() == sorted.back(),
         {"every {0} is the same", "{0} 값이 모두 같음"}, name);
    if (shape[id].type != Node::Type::number && !shape[id].is_length()) return;
    flag(name + "-all-negative", sorted.back() < 0, {"every {0} is negative", "{0} 값이 모두 음수"},
         name);
    flag(name + "-negative", sorted.front() < 0, {"some {0} is negative", "{0} 안에 음수가 있음"},
         name);
    flag(name + "-zero", std::ranges::binary_search(sorted, 0),
         {"some {0} is 0", "{0} 안에 0이 있음"}, name);
    flag(name + "-unsorted", sorted != column && shape.repeat_round(list) == kNoNode,
         {"{0} is not in rising order", "{0} 값이 오름차순이 아님"}, name);
  }

  // Compares two fields of the same block, value by value.
  void add_pair(const std::string& a, const Value::Column& as, const std::string& b,
                const Value::Column& bs, bool is_list) {
    const auto somewhere = [&](auto test) {
      return std::ranges::mismatch(as, bs, std::not_fn(test)).in1 != as.end();
    };
    for (const auto& [sign, is_so] : {std::pair("=", somewhere(std::equal_to())),
                                      {"≠", as != bs},
                                      {"<", somewhere(std::less())},
                                      {">", somewhere(std::greater())}}) {
      flag(fmt::format("{}{}{}", a, sign, b), is_so,
           is_list ? Wording{"{0} {1} {2} somewhere", "{0} {1} {2} 관계인 곳이 있음"}
                   : Wording{"{0} {1} {2}", "{0} {1} {2} 관계"},
           a, sign, b);
    }
  }

  void add_fields(const Shape& shape, const Value& value) {
    std::vector<NodeId> numbers;
    for (NodeId id = 0; id < shape.size(); ++id) {
      const Node& node = shape[id];
      if (!node.is_field() || value[id].empty() || shape.is_big_digit(id)) continue;
      const bool is_number = node.type == Node::Type::number || node.is_length();
      const bool is_lone = shape.repeat_round(id) == kNoNode;
      if (is_lone && is_number && node.places == 0) add_lone(node.text, value[id][0]);
      if (is_lone && !is_number)
        flag(node.text + "=" + spelling(node, value[id][0]), true, {"{0} is {1}", "{0} 값이 {1}"},
             node.text, spelling(node, value[id][0]));
      if (!is_lone) add_list(shape, id, value[id]);
      if (is_number && numbers.size() < kMostComparedFields) numbers.push_back(id);
    }
    for (const NodeId b : numbers) {
      for (const NodeId a : numbers) {
        if (a < b && shape[a].parent == shape[b].parent && shape[a].places == shape[b].places)
          add_pair(shape[a].text, value[a], shape[b].text, value[b],
                   shape.repeat_round(a) != kNoNode);
      }
    }
    for (const NodeId id : numbers) {
      if (shape.repeat_round(id) == kNoNode || shape[id].places > 0) continue;
      const std::string& name = shape[id].text;
      number("max-" + name, std::ranges::max(value[id]), {"the greatest {0}", "{0}의 최댓값"},
             name);
      number("min-" + name, std::ranges::min(value[id]), {"the least {0}", "{0}의 최솟값"}, name);
    }
  }

  void add_events(const Situations& situations, const Survey& survey) {
    for (std::size_t i = 0; i < situations.events.size(); ++i)
      flag(std::string(situations.events[i].name), survey.met[i], situations.events[i].meaning);
  }

  void add_measures(const Situations& situations, const Survey& survey) {
    for (std::size_t i = 0; i < situations.measures.size(); ++i) {
      const Situation& measure = situations.measures[i];
      number(std::string(measure.name), survey.measures[i], {"'{0}'", "'{0}' 값"}, measure.meaning);
      traits.back().is_measure = situations.measures.size() > 1;
    }
  }
};

}  // namespace

std::vector<Trait> traits_of(const Problem& problem, const Case& input, std::string_view answer) {
  TraitList list;
  if (const Value* fields = problem.inputs->fields_of(input))
    list.add_fields(*problem.info.shape, *fields);
  const Survey survey = problem.insight.survey(input);
  list.add_events(problem.info.situations, survey);
  list.add_answer(answer);
  list.add_measures(problem.info.situations, survey);
  return std::move(list.traits);
}

bool holds(const Condition& condition, const std::vector<Trait>& traits) {
  const auto trait = std::ranges::find(traits, condition.trait, &Trait::name);
  return trait != traits.end() && trait->value >= condition.least && trait->value <= condition.most;
}

}  // namespace sharkfuzz
