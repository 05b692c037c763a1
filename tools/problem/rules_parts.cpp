#include "tools/problem/rules_parts.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

// The rules of one edition of a problem, less the events and mistakes that its inputs never show.
struct EditionRules {
  EditionRules(RulesKit given, const std::vector<std::string_view>& out_of_reach)
      : kit(std::move(given)) {
    const auto is_out = [&](std::string_view name) {
      return std::ranges::count(out_of_reach, name) > 0;
    };
    for (auto [line, mistake] : kit.mistakes) {
      for (int variant = 1; variant < mistake.info.variants && !out_of_reach.empty(); ++variant) {
        if (is_out(std::string(mistake.info.name) + ":" + std::to_string(variant)))
          mistake.info.variants = variant;
      }
      if (!is_out(mistake.info.name)) mistakes.push_back(mistake);
    }
    situations.measures = kit.situations.measures;
    for (std::size_t event = 0; event < kit.situations.events.size(); ++event) {
      if (is_out(kit.situations.events[event].name)) continue;
      situations.events.push_back(kit.situations.events[event]);
      event_places.push_back(event);
    }
  }

  void renumber(Events& events) const {
    if (event_places.size() == kit.situations.events.size()) return;
    Events kept;
    for (std::size_t event = 0; event < event_places.size(); ++event)
      kept.set(event, events[event_places[event]]);
    events = kept;
  }

  Survey survey(const Case& input) const {
    Survey result;
    const std::unique_ptr<RulesBase> rules = kit.quick_rules();
    rules->survey = &result;
    kit.run(*rules, input);
    renumber(result.met |= result.decisive);
    renumber(result.decisive);
    for (Alternative& alternative : result.alternatives) renumber(alternative.events);
    return result;
  }

  MistakenRun run(RulesBase& rules, const Case& input) const {
    return run_guarded(rules, [&] { return kit.run(rules, input); });
  }

  MistakenRun run(Solver solver, const Case& input, Trace* trace) const {
    const std::unique_ptr<RulesBase> rules = solver.kind == Solver::Kind::mistake
                                                 ? mistakes[solver.mistake].make(solver.variant)
                                                 : kit.quick_rules();
    rules->trace = trace;
    return run(*rules, input);
  }

  std::optional<MistakenRun> run(const Mistakes& made, const Case& input) const {
    NamedMistakes named;
    for (const Solver each : made)
      named.emplace_back(mistakes[each.mistake].info.name, each.variant);
    try {
      return run(*kit.rules_with(named), input);
    } catch (const Clash&) {
      return std::nullopt;
    }
  }

  RulesKit kit;
  std::vector<ListedMistake> mistakes;
  Situations situations;
  // For each of `situations.events`, its index in `kit.situations.events`.
  std::vector<std::size_t> event_places;
};

}  // namespace

BuiltInParts rules_parts(RulesKit kit, const Statement& statement, Domain<Case> domain) {
  const auto rules = std::make_shared<const EditionRules>(std::move(kit), domain.out_of_reach);
  BuiltInParts parts{
      .statement = statement,
      .reference = rules->kit.reference,
      .domain = std::move(domain),
      .folder = rules->kit.folder,
      .fast = rules->kit.fast,
      .situations = rules->situations,
      .survey = [rules](const Case& input) { return rules->survey(input); },
      .changes_answer =
          [rules](const Case& input, const Alternative& alternative) {
            const std::unique_ptr<RulesBase> other = rules->kit.quick_rules();
            other->alternative = &alternative;
            return rules->kit.run(*other, input) != rules->kit.fast(input);
          },
      .run_mistake = [rules](Solver solver,
                             const Case& input) { return rules->run(solver, input, nullptr); },
      .run_mistakes = [rules](const Mistakes& made,
                              const Case& input) { return rules->run(made, input); },
      .trace =
          [rules](Solver solver, const Case& input) {
            Trace trace;
            rules->run(solver, input, &trace);
            return trace;
          }};
  for (const ListedMistake& mistake : rules->mistakes) parts.mistakes.push_back(mistake.info);
  return parts;
}

}  // namespace sharkfuzz
