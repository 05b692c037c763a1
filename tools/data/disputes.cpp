#include "tools/data/disputes.h"

#include <tuple>

#include "core/sha256.h"

namespace sharkfuzz {

bool Disputes::take(const ProblemFault& fault) {
  const Problem& problem = *fault.problem;
  // A checker that fails only on one program's output says nothing against the input.
  if (!oracle_.doubts_inputs() || problem.tests->stated_answer(fault.input) ||
      dynamic_cast<const CheckerFault*>(&fault) != nullptr)
    return false;
  std::string text = problem.inputs->write(fault.input);
  const std::lock_guard lock(mutex_);
  hashes_.insert(sha256(text));
  // Ties are broken so that the report does not depend on the order of the threads.
  if (!shortest_ ||
      std::forward_as_tuple(text.size(), text, fault.cause) <
          std::forward_as_tuple(shortest_text_.size(), shortest_text_, shortest_->cause)) {
    shortest_ = fault;
    shortest_text_ = std::move(text);
  }
  return true;
}

bool Disputes::spare(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const ProblemFault& fault) {
    if (!take(fault)) throw;
    return false;
  }
}

bool Disputes::is_about(const std::string& hash_of_input) const {
  const std::lock_guard lock(mutex_);
  return hashes_.contains(hash_of_input);
}

void Disputes::require_none() const {
  const std::lock_guard lock(mutex_);
  if (shortest_) throw ProblemFault(*shortest_);
}

std::optional<Phrase> Disputes::report() const {
  const std::lock_guard lock(mutex_);
  if (!shortest_) return std::nullopt;
  return phrase(
      {"the package's own programs fail or disagree on new inputs, so those are left out ({0} in "
       "all). Either a program is wrong, or the validator allows too much. On the input {1}, {2}",
       "패키지의 프로그램이 실패하거나 서로 다른 답을 내는 새 입력 {0}개는 뺐습니다. 프로그램이 "
       "틀렸거나 검증기가 너무 많은 입력을 허용합니다. 입력 {1}: {2}"},
      hashes_.size(), quoted_answer(shortest_text_), shortest_->cause);
}

}  // namespace sharkfuzz
