#include "tools/problem/bind.h"

#include "core/shape/lenient_reader.h"
#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "generators/common/gen.h"

namespace sharkfuzz {
namespace {

using SharedParts = std::shared_ptr<const BuiltInParts>;

class BuiltInInputs final : public Inputs {
 public:
  explicit BuiltInInputs(SharedParts parts) : parts_(std::move(parts)) {
    for (const auto& profile : domain_.profiles) gens_.push_back(gen_of(domain_, profile));
  }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    try {
      return {checked(read_strictly(*domain_.shape, bytes)), std::nullopt};
    } catch (const InputError&) {
      if (strictness == Strictness::strict) throw;
    }
    const PastedInput pasted = read_leniently(*domain_.shape, bytes);
    return {checked(pasted.value), pasted.title};
  }

  std::string write(const Case& input) const override {
    return write_text(*domain_.shape, domain_.to_value(input));
  }

  Case generate(int profile, std::uint64_t seed, int recipe) const override {
    return gens_[profile](rc::Random(seed), recipe).value();
  }
  Case mutate(const Case& input, Rng& rng) const override { return domain_.mutated(input, rng); }
  std::vector<World<Case>> find_worlds() const override { return domain_.worlds(); }

  Size size(const Case& input) const override { return domain_.size(input); }
  bool is_large(const Case& input) const override { return domain_.is_large(input); }

  bool can_shrink() const override { return !domain_.passes.empty(); }
  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    // The steps refer to the input, so they keep it alive.
    const auto kept = std::make_shared<const Case>(input);
    ShrinkSteps<Case> steps = domain_.shrink_steps(*kept, pass);
    return {steps.count, [kept, at = std::move(steps.at)](int step) { return at(step); }};
  }

 private:
  Case checked(const Value& value) const {
    Case input = domain_.from_value(value);
    if (!domain_.objection) return input;
    if (const auto why = domain_.objection(input)) throw InputError({}, *why);
    return input;
  }

  SharedParts parts_;
  const Domain<Case>& domain_ = parts_->domain;
  std::vector<rc::Gen<Case>> gens_;
};

class BuiltInSolvers final : public Solvers {
 public:
  explicit BuiltInSolvers(SharedParts parts) : parts_(std::move(parts)) {}

  Solution solve(Solver solver, const Case& input) const override {
    if (solver.kind == Solver::Kind::mistake)
      return solution_of(parts_->run_mistake(solver, input));
    return {Ending::answered,
            (solver == kFast && parts_->fast ? parts_->fast : parts_->reference)(input)};
  }

  std::optional<Solution> solve_with(const Mistakes& mistakes, const Case& input) const override {
    std::optional<MistakenRun> run = parts_->run_mistakes(mistakes, input);
    return run ? std::optional(solution_of(std::move(*run))) : std::nullopt;
  }

 private:
  static Solution solution_of(MistakenRun run) {
    return {run.ending, std::move(run.answer), run.work};
  }

  SharedParts parts_;
};

ProblemInfo built_in_info(const BuiltInParts& parts) {
  ProblemInfo info{.statement = parts.statement,
                   .shape = parts.domain.shape,
                   .situations = parts.survey ? parts.situations : parts.domain.situations,
                   .mistakes = parts.mistakes,
                   .folder = parts.folder,
                   .has_fast = parts.fast != nullptr,
                   .has_trace = parts.trace != nullptr,
                   .combines_mistakes = parts.run_mistakes != nullptr,
                   .shrink_passes = static_cast<int>(parts.domain.passes.size()),
                   .has_plain_answers = true,
                   .is_built_in = true};
  for (const auto& profile : parts.domain.profiles) info.profiles.push_back(profile.info);
  return info;
}

Checker built_in_checker(const SharedParts& parts) {
  return {[parts](const Case& input, std::string_view expected, std::string_view output) {
    return Ruling::right_if(parts->accepts ? parts->accepts(input, expected, output)
                                           : Comparison().matches(expected, output));
  }};
}

Insight built_in_insight(const SharedParts& parts) {
  const auto decisive_events = [parts](const Case& input, const Survey& survey) {
    Events events = survey.decisive;
    for (const Alternative& other : survey.alternatives) {
      if (other.events.without(events).any() && parts->changes_answer(input, other))
        events |= other.events;
    }
    return events;
  };
  return {parts->survey ? parts->survey : parts->domain.survey, decisive_events, parts->trace};
}

}  // namespace

std::shared_ptr<const Problem> bind_problem(BuiltInParts parts) {
  const auto shared = std::make_shared<const BuiltInParts>(std::move(parts));
  return std::make_shared<const Problem>(
      Problem{.info = built_in_info(*shared),
              .inputs = std::make_shared<const BuiltInInputs>(shared),
              .solvers = std::make_shared<const BuiltInSolvers>(shared),
              .checker = built_in_checker(shared),
              .insight = built_in_insight(shared)});
}

}  // namespace sharkfuzz
