#include "tools/data/subtasks.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/shape/input_error.h"
#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "generators/shape/domain.h"
#include "tools/export/export.h"

namespace sharkfuzz {
namespace {

constexpr double kFullScore = 100;
// A profile gives no more cases once it has given this many bytes.
constexpr std::size_t kBytesOfAProfile = 100'000;
constexpr std::size_t kBytesOfAHardProfile = 10'000'000;

}  // namespace

std::string source_in_subtask(std::string_view profile, const Subtask& subtask) {
  return fmt::format("{} in subtask {}", profile, subtask.name);
}

Subtasks::Subtasks(const Problem& problem) : all(problem.info.files.subtasks), problem_(problem) {
  for (const Subtask& subtask : all) {
    shapes_.push_back(subtask.conditions.empty()
                          ? nullptr
                          : std::make_shared<const Shape>(
                                Shape::parse(shape_within(*problem.info.shape, subtask))));
  }
}

SubtaskSet Subtasks::holding(const std::string& text) const {
  SubtaskSet places;
  for (std::size_t place = 0; place < all.size(); ++place) {
    try {
      if (shapes_[place]) read_strictly(*shapes_[place], text);
      places.push_back(place);
    } catch (const InputError&) {
      continue;
    }
  }
  return places;
}

void Subtasks::generate(std::uint64_t seed, int most_of_a_profile,
                        const std::function<void(const SubtaskCase&)>& take) const {
  for (std::size_t place = 0; place < all.size(); ++place) {
    if (!shapes_[place]) continue;
    const Domain<Value> domain = domain_of_shape(shapes_[place]->source);
    Rng rng(Rng::mix(seed, place));
    for (const Profile<Value>& profile : domain.profiles) {
      const std::size_t most_bytes = profile.info.is_hard ? kBytesOfAHardProfile : kBytesOfAProfile;
      std::size_t bytes = 0;
      for (int recipe = 0; recipe < most_of_a_profile && bytes < most_bytes; ++recipe) {
        try {
          const std::string text = write_text(*domain.shape, domain.make(profile, rng, recipe));
          bytes += text.size();
          take({problem_.inputs->read(text, Strictness::strict).input,
                source_in_subtask(profile.info.name, all[place])});
        } catch (const ShapeError& error) {
          const std::string_view message = error.what();
          throw UserError(fmt::format("in the subtask {},{}", all[place].name,
                                      message.substr(message.find(' '))));
        } catch (const InputError&) {
          // The problem's validator rejects the case.
          continue;
        }
      }
    }
  }
}

Score score_of(const std::vector<Subtask>& subtasks, const std::vector<SubtaskSet>& tests,
               const std::function<bool(std::size_t test)>& passes) {
  std::vector<bool> earned(subtasks.size());
  bool passes_all = !tests.empty();
  for (const SubtaskSet& test : tests) {
    for (const std::size_t place : test) earned[place] = true;
  }
  for (std::size_t test = 0; test < tests.size(); ++test) {
    if (passes(test)) continue;
    passes_all = false;
    for (const std::size_t place : tests[test]) earned[place] = false;
  }
  if (subtasks.empty()) return {passes_all ? kFullScore : 0, kFullScore};
  Score score;
  for (std::size_t place = 0; place < subtasks.size(); ++place) {
    score.most = score.most.value_or(0) + subtasks[place].points;
    const double points = earned[place] ? subtasks[place].points : 0;
    score.points += points;
    score.parts.push_back({subtasks[place].name, points, subtasks[place].points, earned[place]});
  }
  return score;
}

}  // namespace sharkfuzz
