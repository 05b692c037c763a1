#pragma once

#include <initializer_list>

#ifndef EXPORTED
#include <type_traits>

#include "core/rules.h"
#include "solvers/common/mistake.h"

// Takes the fields of a MistakeInfo, and lists the struct that it stands in among its problem's
// mistakes, in the order of the file. Naming kListed is what does that, before main() starts.
#define MISTAKE(...)                                                                         \
  static MistakeInfo info() {                                                                \
    using enum Verdict;                                                                      \
    return {__VA_ARGS__};                                                                    \
  }                                                                                          \
  const bool* listed() { return &kListed<std::remove_pointer_t<decltype(this)>, __LINE__>; } \
  static_assert(true)
#endif

namespace sharkfuzz {

// A mistake derives from this and overrides a rule. The base is virtual, so that the mistakes
// in a combination share one run.
template <class RightRules>
struct MistakenRules : virtual RightRules {
  using Right = RightRules;

  // People make one mistake with different numbers and orders. Variant 0 is the one that is listed.
  int variant = 0;

  // Counts the work of a slow mistake. It is done only in an exported one, since in the harness it
  // could take hours.
  template <class Work>
  void spend(long long amount, const Work& work_of_it) {
    this->work += amount;
    if (!this->guarded) work_of_it();
  }

  template <class T>
  T by_variant(std::initializer_list<T> values) const {
    return values.begin()[variant];
  }
};

#ifndef EXPORTED
// A problem's mistakes, by their lines in its mistakes.h.
template <class Right>
std::map<int, ListedMistake>& listed_mistakes() {
  static std::map<int, ListedMistake> all;
  return all;
}

template <class Mistake>
std::unique_ptr<RulesBase> make_mistake(int variant) {
  // Not make_unique, whose types for each of hundreds of mistakes take long to compile.
  auto* mistake = new Mistake();
  mistake->variant = variant;
  return std::unique_ptr<RulesBase>(mistake);
}

template <class Mistake, int kLine>
inline const bool kListed = enlist(listed_mistakes<typename Mistake::Right>(), kLine, Mistake::info,
                                   make_mistake<Mistake>);
#endif

}  // namespace sharkfuzz
