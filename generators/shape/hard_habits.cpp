#include "generators/shape/hard_habits.h"

#include <algorithm>
#include <functional>

namespace sharkfuzz {
namespace {

// A field with fewer values than this meets all of its hard numbers by chance.
constexpr Number kFewestForHardNumbers = 100;
// A shorter list makes no hash table or sort slow, so it is taken for a list of test cases.
constexpr Number kShortestToBeSlow = 2000;

Habit laid_out(Pattern pattern, bool is_reversed = false) {
  return {.pattern = pattern, .is_reversed = is_reversed};
}

bool has_hard_numbers(const FieldTraits& field) {
  return field.kind == FieldTraits::Kind::number && !field.is_size &&
         field.extent.high >= kFewestForHardNumbers;
}

std::vector<Habit> number_habits() {
  using enum Palette;
  return {{squares}, {primes}, {highly_composite}, {prime_squares}, {fibonacci}, {carmichael},
          {powers},  {cubes},  {pseudoprimes},     {semiprimes},    {squares},   {powers}};
}

// The two likeliest families come twice, so that any twelve turns in a row have them.
std::vector<Habit> long_list_habits(const FieldTraits& field) {
  using enum Palette;
  using enum Pattern;
  const Habit bucket = laid_out(field.is_distinct ? one_bucket_distinct : one_bucket);
  std::vector<Habit> habits = {bucket,
                               laid_out(against_middle_pivot),
                               {primes},
                               laid_out(one_bucket_sums),
                               laid_out(against_python_dict),
                               {highly_composite},
                               laid_out(against_median_pivot),
                               laid_out(against_python_set),
                               laid_out(against_python_sums),
                               laid_out(organ_pipes),
                               {prime_squares},
                               laid_out(thue_morse),
                               bucket,
                               laid_out(against_middle_pivot),
                               {squares},
                               {fibonacci},
                               laid_out(against_middle_pivot, true),
                               laid_out(against_median_pivot, true),
                               {semiprimes},
                               {carmichael},
                               {pseudoprimes},
                               {powers},
                               {cubes},
                               laid_out(against_java)};
  std::erase_if(habits, [&](const Habit& habit) {
    const bool is_an_order = habit.pattern >= against_middle_pivot && habit.pattern <= organ_pipes;
    // The running sums must be able to fall as well as rise.
    if (habit.pattern == against_python_sums && field.extent.low >= 0) return true;
    // The keys that collide in CPython start at 1.
    if (habit.pattern == against_python_dict || habit.pattern == against_python_set)
      return field.extent.low > 1 || field.is_distinct;
    if (habit.pattern == one_bucket_distinct) return field.is_label;
    return !is_an_order && (field.is_distinct || (field.is_label && habit.pattern == against_java));
  });
  return habits;
}

std::vector<Habit> habits_that_fit(const Outline& outline, NodeId id, bool is_long) {
  using enum Pattern;
  const FieldTraits& field = outline[id];
  const bool has_few_values = field.extent.last_index() < 6;
  const std::vector<Habit> words = {laid_out(thue_morse), laid_out(fibonacci_word)};
  if (is_kind_of_query(outline, id)) return {laid_out(phases), laid_out(phases, true)};
  if (field.is_grid && has_few_values) {
    return {laid_out(corridor),         laid_out(corridor, true),         words[0],
            laid_out(upright_corridor), laid_out(upright_corridor, true), words[1]};
  }
  if (field.is_grid && field.is_letter) return {words[0], laid_out(corridor), words[1]};
  if (field.is_grid) {
    return {laid_out(slope),          laid_out(corridor), laid_out(slope, true),
            laid_out(corridor, true), {Palette::primes},  laid_out(upright_corridor)};
  }
  if (!has_hard_numbers(field) && !field.is_label)
    return field.is_in_list && (field.is_letter || has_few_values) ? words : std::vector<Habit>{};
  if (!field.is_in_list) return field.is_label ? std::vector<Habit>{} : number_habits();
  const bool may_be_slow =
      field.length == kNoNode || outline[field.length].extent.high >= kShortestToBeSlow;
  return (is_long && may_be_slow) || field.is_distinct ? long_list_habits(field) : number_habits();
}

// How many of the fields before this one pass the test.
template <class Test>
std::ptrdiff_t count_before(const Outline& outline, NodeId field, Test test) {
  return std::count_if(outline.fields.begin(), outline.fields.begin() + field, test);
}

// Neighbouring fields get neighbouring Fibonacci numbers, which take Euclid's algorithm longest.
void pair_up_fibonacci(const Outline& outline, NodeId id, Habit& habit) {
  const auto is_alike = [&](const FieldTraits& other) {
    return has_hard_numbers(other) && other.length == outline[id].length;
  };
  const bool is_second = count_before(outline, id, is_alike) % 2 == 1;
  const int step = is_second ? -1 : 1;
  NodeId other = id + step;
  while (other < outline.size() && !is_alike(outline[other]) && other > 0) other += step;
  if (other >= outline.size() || !is_alike(outline[other])) return;
  habit.most = std::min(outline[id].extent.high, outline[other].extent.high);
  if (is_second != outline[std::min(id, other)].starts_range)
    habit.palette = Palette::fibonacci_before;
}

}  // namespace

bool is_kind_of_query(const Outline& outline, NodeId field) {
  constexpr std::uint64_t kMostKinds = 6;
  const FieldTraits& traits = outline[field];
  if (traits.kind == FieldTraits::Kind::branch) return traits.is_in_list;
  return traits.is_field() && traits.is_in_list && !traits.is_grid && !traits.is_bounded &&
         !traits.is_size && traits.extent.last_index() < kMostKinds &&
         outline.shares_row_with_next(field) && !outline.shares_row_with_next(field - 1);
}

std::optional<Habit> hard_habit(const Outline& outline, NodeId field, int turn, bool is_long) {
  const std::vector<Habit> habits = habits_that_fit(outline, field, is_long);
  if (habits.empty() || outline[field].is_size) return std::nullopt;
  Habit habit = habits[turn % habits.size()];
  // A family that comes again takes its next form.
  for (int earlier = 0; earlier < turn; ++earlier)
    habit.form += habits[earlier % habits.size()].palette == habit.palette ? 1 : 0;
  habit.ends = outline[field].rare;
  if (habit.palette == Palette::fibonacci) pair_up_fibonacci(outline, field, habit);
  if (habit.pattern == Pattern::thue_morse)
    habit.is_reversed = count_before(outline, field, std::mem_fn(&FieldTraits::is_letter)) % 2 == 1;
  return habit;
}

}  // namespace sharkfuzz
