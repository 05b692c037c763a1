#include "tools/diagnosis/other_answers.h"

#include <algorithm>
#include <set>

#include "tools/diagnosis/located_cause.h"
#include "tools/diagnosis/output_form.h"
#include "tools/engine/witness.h"

namespace sharkfuzz {
namespace {

// Fewer wrong outputs than this may share a total by chance.
constexpr std::size_t kFewestForATotal = 6;
constexpr std::size_t kMostAskedOfAnAcceptedProgram = 10;
constexpr Wording kAddAChecker = {
    "If the problem has several right answers, add a checker to its folder: without one, only the "
    "reference's answer passes.",
    "정답이 여러 개인 문제라면 문제 폴더에 체커(checker)를 추가하세요. 체커가 없으면 기준 풀이와 "
    "같은 답만 통과합니다."};

using AnswerWords = std::vector<std::string_view>;

// A wrong output beside its answer.
struct Mismatch {
  const Neighbour* source;
  AnswerWords right;
  AnswerWords got;
};
using Mismatches = std::vector<Mismatch>;

Mismatches mismatches_among(const std::vector<Neighbour>& neighbours) {
  Mismatches all;
  for (const Neighbour& each : neighbours) {
    if (each.trial.verdict() == Verdict::wrong_answer)
      all.push_back({&each, words_of(each.trial.expected), words_of(each.trial.outcome.output)});
  }
  return all;
}

template <class List>
List in_order(List list) {
  std::ranges::sort(list);
  return list;
}

// Whether the output permutes the answer's words, or the letters of a lone word that is no number.
bool is_reordered(const Mismatch& each) {
  if (each.right.size() == 1 && each.got.size() == 1 && !lone_number(each.right[0]))
    return in_order(std::string(each.right[0])) == in_order(std::string(each.got[0]));
  return each.right != each.got && in_order(each.right) == in_order(each.got);
}

bool starts_with_its_count(std::string_view text) {
  const std::vector<std::string_view> lines = lines_of(trimmed(text));
  const std::optional<long long> count = lines.empty() ? std::nullopt : lone_number(lines[0]);
  return count == std::ssize(lines) - 1 || count == std::ssize(words_of(text)) - 1;
}

bool has_a_long_line(std::string_view text) {
  return std::ranges::any_of(lines_of(text),
                             [](std::string_view line) { return words_of(line).size() > 1; });
}

// Whether the outputs match on a first line with a verdict, cost or count, and differ only in the
// construction below. Answers to queries may also start alike, but all their lines are of one kind.
bool differ_only_in_witness(const Mismatches& all) {
  bool has_a_heading = false;
  bool is_always_counted = true;
  for (const Mismatch& each : all) {
    const std::string_view expected = each.source->trial.expected;
    const std::string_view output = each.source->trial.outcome.output;
    if (each.right.size() < 2 || each.got.size() < 2) return false;
    const AnswerWords heading = words_of(lines_of(trimmed(expected))[0]);
    if (heading.size() != 1 || heading != words_of(lines_of(trimmed(output))[0]) ||
        (starts_with_its_count(expected) && each.right.size() != each.got.size()))
      return false;
    is_always_counted = is_always_counted && starts_with_its_count(expected);
    has_a_heading =
        has_a_heading || has_a_long_line(expected) ||
        lone_number(each.right[0]).has_value() != lone_number(each.right[1]).has_value();
  }
  return has_a_heading || (is_always_counted && all.size() >= kFewestForATotal);
}

// Whether `worth` gives a value for every word, and each output has the same total as its answer.
template <class Worth>
bool have_equal_totals(const Mismatches& all, std::size_t fewest_words, const Worth& worth) {
  return std::ranges::all_of(all, [&](const Mismatch& each) {
    if (each.right.size() != each.got.size() || each.right.size() < fewest_words) return false;
    Wide gap = 0;
    for (std::size_t i = 0; i < each.right.size(); ++i) {
      const std::optional<long long> right = worth(each, lone_number(each.right[i]));
      const std::optional<long long> got = worth(each, lone_number(each.got[i]));
      if (!right || !got) return false;
      gap += Wide{*right} - *got;
    }
    return gap == 0;
  });
}

// Reads the outputs as indexes, and finds an input list in which they pick the answers' totals.
std::optional<std::string> list_with_ties(const Problem& problem, const Mismatches& all) {
  const Shape* shape =
      problem.inputs->fields_of(all[0].source->input) ? problem.info.shape.get() : nullptr;
  for (NodeId id = 0; shape != nullptr && id < shape->size(); ++id) {
    // Among letters, or in a list of one value, any two places are likely to tie.
    const auto has_several_values = [&](const Mismatch& each) {
      const Value::Column& list = (*problem.inputs->fields_of(each.source->input))[id];
      return std::ranges::adjacent_find(list, std::not_equal_to()) != list.end();
    };
    if (!(*shape)[id].is_field() || (*shape)[id].type == Node::Type::character ||
        std::ranges::none_of(all, has_several_values))
      continue;
    for (const long long first : {1, 0}) {
      const auto value_at = [&](const Mismatch& each, std::optional<long long> place) {
        const Value::Column& list = (*problem.inputs->fields_of(each.source->input))[id];
        const bool is_within = place && *place >= first && *place - first < std::ssize(list);
        return is_within ? std::optional<long long>(list[*place - first]) : std::nullopt;
      };
      if (have_equal_totals(all, 1, value_at)) return (*shape)[id].text;
    }
  }
  return std::nullopt;
}

// Whether both output and answer list divisors of the input, as when any factors will do.
bool are_divisors_of_the_input(const Problem& problem, const Mismatch& each) {
  const long long number = lone_number(problem.inputs->write(each.source->input)).value_or(0);
  const auto divides = [&](std::string_view word) {
    const long long divisor = lone_number(word).value_or(0);
    return divisor > 0 && number % divisor == 0;
  };
  return number > 0 && each.right.size() == each.got.size() &&
         std::ranges::all_of(each.right, divides) && std::ranges::all_of(each.got, divides);
}

// Whether the outputs are lists or strings of the answers' form, as in most constructive problems.
bool have_the_answers_form(const Mismatches& all) {
  constexpr std::size_t kMostVerdictWords = 4;
  std::set<std::string_view> texts;
  bool has_a_list = false;
  for (const Mismatch& each : all) {
    const Trial& trial = each.source->trial;
    const bool are_counted =
        starts_with_its_count(trial.expected) && starts_with_its_count(trial.outcome.output);
    if (each.right.empty() || (each.right.size() != each.got.size() && !are_counted)) return false;
    has_a_list = has_a_list || has_a_long_line(trial.expected);
    if (each.right[0].find_first_not_of("-.0123456789") != std::string_view::npos)
      texts.insert(each.right[0]);
  }
  return has_a_list || texts.size() > kMostVerdictWords;
}

}  // namespace

std::optional<Sentence> likeness_to_answers(const Problem& problem,
                                            const std::vector<Neighbour>& neighbours) {
  const Mismatches all = mismatches_among(neighbours);
  if (all.empty()) return std::nullopt;
  if (std::ranges::all_of(all, is_reordered))
    return phrase({"it differs from the answer only in order", "정답과 순서만 다릅니다"}).in_both();
  if (differ_only_in_witness(all))
    return phrase({"its first line is right, and only what follows differs",
                   "첫 줄은 정답과 같고 그 뒤만 다릅니다"})
        .in_both();
  if (all.size() < kFewestForATotal) return std::nullopt;
  if (const std::optional<std::string> list = list_with_ties(problem, all))
    return phrase({"it names other places in {0}, whose values come to the same",
                   "{0} 안의 다른 위치를 가리키지만 그 값의 합은 같습니다"},
                  *list)
        .in_both();
  if (have_equal_totals(all, 2, [](const Mismatch& /*each*/, auto number) { return number; }))
    return phrase({"its numbers have the same sum as the answer's", "수의 합이 정답과 같습니다"})
        .in_both();
  if (std::ranges::all_of(
          all, [&](const Mismatch& each) { return are_divisors_of_the_input(problem, each); }))
    return phrase({"it divides the input, as the answer does", "정답처럼 입력의 약수입니다"})
        .in_both();
  return std::nullopt;
}

OtherAnswerSigns signs_of_other_answers(Referee& referee,
                                        const std::vector<Neighbour>& neighbours) {
  const Problem& problem = referee.problem();
  const ProblemFiles& files = problem.info.files;
  const Mismatches all = mismatches_among(neighbours);
  if (!may_lack_a_checker(problem) || problem.is_exam() || all.empty()) return {};

  // Right solutions that agree word for word suggest that there is only one answer.
  bool solutions_agree = problem.info.has_fast;
  for (const OwnFile& accepted : files.accepted) {
    if (is_same_file(accepted.path, referee.target().spec.name)) continue;
    Witness program(problem, accepted.path, Witness::Form::as_written,
                    referee.listener().cancellation);
    for (std::size_t i = 0; i < std::min(all.size(), kMostAskedOfAnAcceptedProgram); ++i) {
      const Neighbour& known = *all[i].source;
      const std::optional<Outcome> outcome = program.run(known.input);
      if (!outcome) continue;
      solutions_agree = true;
      if (problem.checker.accepts(known.input, known.trial.expected, outcome->output)) continue;
      return {
          cause_of(Cause::Kind::other_answer,
                   {"Its output may be right too, since {0} also differs from the reference. {1}",
                    "{0} 파일도 기준 풀이와 다른 답을 내므로, 이 출력도 정답일 수 있습니다. {1}"},
                   files.name_of(accepted.path), kAddAChecker)};
    }
  }
  const std::optional<Sentence> likeness = likeness_to_answers(problem, neighbours);
  if (likeness && !solutions_agree)
    return {cause_of(Cause::Kind::other_answer,
                     {"Its output may be right too: wherever it was rejected, {0}. {1}",
                      "이 출력도 정답일 수 있습니다. 오답으로 처리된 출력은 모두 {0}. {1}"},
                     *likeness, kAddAChecker)};
  if (likeness || (!solutions_agree && have_the_answers_form(all)))
    return {.hint = phrase(kAddAChecker).in_both()};
  return {};
}

}  // namespace sharkfuzz
