#include "core/error.h"
#include "tools/engine/wrap_check.h"
#include "tools/pack/suite.h"
#include "tools/search/saved_cases.h"

namespace sharkfuzz {
namespace {

// The answer that goes into a test, after every check that can be made of it.
TrustedAnswer checked_answer(const Candidates& candidates, const Case& input, WrapCheck& wraps) {
  const Problem& problem = candidates.problem();
  problem.inputs->read(problem.inputs->write(input), Strictness::strict);
  TrustedAnswer answer = candidates.oracle()->confirm(input);
  candidates.listener().cancellation.throw_if_requested();
  const std::optional<std::string> stated = problem.tests->stated_answer(input);
  if (!answer.solver && stated) return {*stated, kReference};
  if (!answer.solver)
    throw UserError(problem.describe(kReference) +
                    " was too slow for a test that it had answered before, so nothing was written");
  require_stored_answer_to_agree(problem, input, answer);
  candidates.oracle()->repeat(input, answer);
  wraps.require_whole(input, answer);
  return answer;
}

// The first few numbers that stand alone in an input, such as its N and M.
std::vector<Dimension> sizes_of(const Problem& problem, const Case& input) {
  constexpr std::size_t kMostSizes = 5;
  const Value* fields = problem.inputs->fields_of(input);
  std::vector<Dimension> sizes;
  for (NodeId id = 0;
       fields != nullptr && id < problem.info.shape->size() && sizes.size() < kMostSizes; ++id) {
    const Node& node = (*problem.info.shape)[id];
    if (node.is_field() && node.type == Node::Type::number &&
        problem.info.shape->repeat_round(id) == kNoNode && (*fields)[id].size() == 1)
      sizes.push_back({node.text, (*fields)[id][0]});
  }
  return sizes;
}

}  // namespace

std::vector<Test> answer_tests(const Candidates& candidates, const Places& chosen) {
  const Problem& problem = candidates.problem();
  Listener& listener = candidates.listener();
  const std::string programs = problem.programs.fingerprint();
  std::vector<Test> tests(chosen.size());
  WrapCheck wraps(problem, listener.cancellation);
  const auto make_test = [&](std::size_t i) {
    listener.cancellation.throw_if_requested();
    listener.progress(phrase({"confirming the answers", "정답을 확인하는 중"}),
                      static_cast<double>(i) / static_cast<double>(chosen.size()));
    const Candidate& candidate = candidates.all()[chosen[i]];
    const Case input = candidates.input_of(chosen[i]);
    // An answer is never taken from the memo, which only spares the checks of one that is the same.
    const auto key_for = [&](const std::string& answer) {
      return Memo::key_of({"checked", programs, candidate.hash, answer,
                           problem.tests->stated_answer(input).value_or("")});
    };
    TrustedAnswer answer = programs.empty()
                               ? TrustedAnswer{}
                               : candidates.oracle()->answer(input, {.patience = Patience::steady});
    const std::optional<Trust> known =
        answer.solver ? candidates.memo().find_as<Trust>(key_for(answer.text)) : std::nullopt;
    if (!known) answer = checked_answer(candidates, input, wraps);
    const Trust trust = known.value_or(answer.trust());
    if (!programs.empty()) candidates.memo().keep_as(key_for(answer.text), trust);
    tests[i] = {candidate, answer_file_text(problem, answer.text), sizes_of(problem, input),
                trust == Trust::confirmed};
  };
  candidates.pool().for_each(chosen.size(), [&](int /*worker*/, std::size_t i) {
    candidates.disputes().spare([&] { make_test(i); });
  });
  std::erase_if(tests, [](const Test& test) { return test.candidate.hash.empty(); });
  return tests;
}

}  // namespace sharkfuzz
