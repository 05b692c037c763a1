#include "tools/data/medleys.h"

#include <charconv>
#include <span>

#include "core/shape/input_error.h"

namespace sharkfuzz {
namespace {

constexpr long long kMostValuesOfAPart = 150;
constexpr std::size_t kMostJoinedMedleys = 4;
constexpr std::size_t kMostPartsOfQueries = 200;

// An input whose first line is a count, of the cases or rows in its body.
struct CountedPart {
  long long count;
  std::string body;
};

// Nothing in an input says that it is a list of cases, so the problem's reader has the last word.
std::optional<Case> joined_parts(const Problem& problem, std::span<const CountedPart> parts) {
  long long count = 0;
  std::string bodies;
  for (const CountedPart& part : parts) {
    count += part.count;
    bodies += part.body;
  }
  try {
    return problem.inputs->read(std::to_string(count) + "\n" + bodies, Strictness::strict).input;
  } catch (const InputError&) {
    return std::nullopt;
  }
}

std::vector<Case> medleys_of_cases(const Candidates& candidates, const Places& small) {
  std::vector<CountedPart> parts;
  for (const std::size_t place : small) {
    const std::string text = candidates.all()[place].text.str();
    long long count = 0;
    const char* after = std::from_chars(text.data(), text.data() + text.size(), count).ptr;
    if (count > 0 && count <= kMostValuesOfAPart && *after == '\n')
      parts.push_back({count, after + 1});
  }
  // Each case has a line of its own. Two lists on one line each must not be joined as two lines.
  if (std::ranges::any_of(parts, [](const CountedPart& part) {
        return std::ranges::count(part.body, '\n') < part.count;
      }))
    return {};
  std::vector<Case> medleys;
  std::span<const CountedPart> left = parts;
  for (std::size_t tries = 0;
       tries < 2 * kMostJoinedMedleys && medleys.size() < kMostJoinedMedleys && !left.empty();
       ++tries) {
    std::optional<Case> best;
    std::size_t fits = 1;
    // The step doubles while the parts fit, and then halves.
    bool is_growing = true;
    for (std::size_t step = 1; step > 0 && fits < left.size();
         step = is_growing ? 2 * step : step / 2) {
      const std::size_t tried = std::min(fits + step, left.size());
      std::optional<Case> medley = joined_parts(candidates.problem(), left.first(tried));
      is_growing = is_growing && medley;
      if (!medley) continue;
      best = std::move(medley);
      fits = tried;
    }
    if (best) medleys.push_back(*best);
    left = left.subspan(fits);
  }
  return medleys;
}

// The queries are the last fields of an input, if several have the same number of values, or if
// an earlier list has another. Returns the place of the first.
std::optional<std::size_t> start_of_queries(const InputColumns& columns) {
  std::size_t start = columns.size();
  while (start > 0 && columns[start - 1].kind != InputColumn::Kind::size &&
         columns[start - 1].values.size() == columns.back().values.size())
    --start;
  const auto is_a_list = [](const InputColumn& column) { return column.values.size() > 1; };
  const bool follows_a_list =
      std::any_of(columns.begin(), columns.begin() + static_cast<long>(start), is_a_list);
  return (columns.size() - start > 1 || follows_a_list) && start < columns.size() &&
                 columns.back().values.size() > kMostValuesOfAPart
             ? std::optional(start)
             : std::nullopt;
}

// A large input, with the queries of the small ones at its start.
std::optional<Case> medley_of_queries(const Candidates& candidates, const Places& small) {
  const std::vector<Candidate>& all = candidates.all();
  const Inputs& inputs = *candidates.problem().inputs;
  std::vector<InputColumns> parts;
  for (std::size_t i = 0; i < std::min(small.size(), kMostPartsOfQueries); ++i)
    parts.push_back(inputs.columns_of(candidates.input_of(small[i])));
  return inputs.edited(candidates.input_of(largest_test_among(all)), [&](InputColumns& columns) {
    const std::optional<std::size_t> start = start_of_queries(columns);
    for (std::size_t field = start.value_or(columns.size()); field < columns.size(); ++field) {
      std::vector<Number>& values = columns[field].values;
      std::size_t filled = 0;
      for (const InputColumns& part : parts) {
        if (field >= part.size() || filled + part[field].values.size() > values.size()) continue;
        for (const Number value : part[field].values) values[filled++] = value;
      }
    }
    return start.has_value();
  });
}

}  // namespace

void add_medleys(Candidates& candidates) {
  if (!candidates.problem().info.can_change_inputs()) return;
  candidates.listener().progress(
      phrase({"joining the small hard cases", "까다로운 작은 케이스를 모으는 중"}), -1);
  Places small;
  for (std::size_t place = candidates.all().size(); place-- > 0;) {
    const Candidate& each = candidates.all()[place];
    if (each.can_be_a_test() && each.values <= kMostValuesOfAPart) small.push_back(place);
  }
  std::vector<Case> medleys = medleys_of_cases(candidates, small);
  if (medleys.empty() && !small.empty()) {
    if (const std::optional<Case> medley = medley_of_queries(candidates, small))
      medleys.push_back(*medley);
  }
  candidates.add_made_up(medleys, std::string(kMedley));
}

}  // namespace sharkfuzz
