#include "tools/data/great_answers.h"

#include <charconv>
#include <cmath>

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostBytesOfChanges = 12'000'000;
constexpr std::size_t kMostChanges = 60;
// A smaller rise is not worth another round.
constexpr double kLeastRise = 1.2;

enum class FieldChange { to_the_top, towards_the_bottom };

bool change_field(InputColumn& column, FieldChange change) {
  constexpr Number kDivisor = 8;
  const std::vector<Number> before = column.values;
  for (Number& value : column.values) {
    value = change == FieldChange::to_the_top
                ? column.bounds.high
                : column.bounds.low + static_cast<Number>(gap(value, column.bounds.low) / kDivisor);
  }
  return column.values != before;
}

double magnitude_of_answer(const Candidate& candidate) {
  const double number = candidate.can_be_a_test() ? first_number_of(candidate).value_or(0) : 0;
  return std::isfinite(number) ? std::abs(number) : 0;
}

// Of the candidates near the greatest size, the one with the greatest answer.
std::size_t start_among(const std::vector<Candidate>& all) {
  const long long most_values = all[largest_test_among(all)].values;
  const auto promise = [&](const Candidate& each) {
    return 2 * each.values > most_values ? magnitude_of_answer(each) : 0;
  };
  return std::ranges::max_element(all, {}, promise) - all.begin();
}

}  // namespace

std::optional<double> first_number_of(const Candidate& candidate) {
  const std::string_view answer = trimmed(candidate.answer.start);
  double number = 0;
  const auto [end, error] = std::from_chars(answer.data(), answer.data() + answer.size(), number);
  return error == std::errc() ? std::optional(number) : std::nullopt;
}

void add_great_answers(Candidates& candidates) {
  const std::vector<Candidate>& all = candidates.all();
  if (!candidates.problem().info.can_change_inputs() || all.empty()) return;
  std::size_t best = start_among(all);
  if (magnitude_of_answer(all[best]) == 0 || all[best].text.size() == 0) return;
  const Inputs& inputs = *candidates.problem().inputs;
  const InputColumns fields = inputs.columns_of(candidates.input_of(best));
  std::size_t changes_left = std::min(kMostChanges, kMostBytesOfChanges / all[best].text.size());

  const auto rises_by = [&](std::size_t field, FieldChange change) {
    if (changes_left == 0) return false;
    const std::optional<Case> changed =
        inputs.edited(candidates.input_of(best), [&](InputColumns& columns) {
          return field < columns.size() && change_field(columns[field], change);
        });
    if (!changed) return false;
    --changes_left;
    const std::size_t place = candidates.add_made_up({*changed}, "a search for a great answer")[0];
    if (magnitude_of_answer(all[place]) < kLeastRise * magnitude_of_answer(all[best])) return false;
    best = place;
    return true;
  };
  for (bool has_risen = true; has_risen;) {
    has_risen = false;
    for (std::size_t field = 0; field < fields.size(); ++field) {
      if (fields[field].kind != InputColumn::Kind::number) continue;
      has_risen |= rises_by(field, FieldChange::to_the_top) ||
                   rises_by(field, FieldChange::towards_the_bottom);
    }
  }
}

}  // namespace sharkfuzz
