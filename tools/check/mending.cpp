#include "tools/check/mending.h"

#include <algorithm>
#include <map>

#include "tools/check/confirmation.h"
#include "tools/check/hidden_faults.h"
#include "tools/check/sieve.h"
#include "tools/diagnosis/output_form.h"
#include "tools/edits/operators.h"
#include "tools/process/confinement.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostAnswerWords = 4;
constexpr std::uint64_t kMostConfirmingCases = 5000;
constexpr std::size_t kMostKnownFailures = 200;
// An edit that has got so far is most often right, and worth a wait.
constexpr int kBudgetsForConfirming = 6;

// The commonest that are not numbers, such as "Yes" and "No".
Words answer_words(const std::vector<Neighbour>& neighbours) {
  std::map<std::string_view, int> counts;
  for (const Neighbour& each : neighbours) {
    const std::vector<std::string_view> words = words_of(each.trial.expected);
    if (!words.empty() && lone_number(words[0]).value_or(-1) <= 0) ++counts[words[0]];
  }
  Words words;
  for (const auto& entry : counts) words.emplace_back(entry.first);
  std::ranges::stable_sort(words, std::greater(),
                           [&](const std::string& word) { return counts.at(word); });
  words.resize(std::min(words.size(), kMostAnswerWords));
  return words;
}

// What was seen of the failure moves some edits forward.
std::vector<SourceEdit> likeliest_first(std::vector<SourceEdit> edits, const Finding& finding) {
  using enum SourceEdit::Kind;
  const auto was = [&](Cause::Kind kind) { return finding.cause && finding.cause->kind == kind; };
  for (SourceEdit& edit : edits) {
    if (finding.location && finding.location->line == edit.line) edit.rarity -= 2;
    if (was(Cause::Kind::overflow) && edit.kind == wider_type) edit.rarity -= 4;
    if (was(Cause::Kind::out_of_bounds) && edit.kind == constant) edit.rarity -= 1;
    if (was(Cause::Kind::extra_output) && edit.kind == deleted_line) edit.rarity -= 3;
  }
  std::ranges::stable_sort(edits, {}, &SourceEdit::rarity);
  return edits;
}

class MendSearch {
 public:
  MendSearch(Referee& referee, const Finding& finding, std::vector<Neighbour> neighbours,
             const MendRequest& request)
      : referee_(referee),
        problem_(referee.problem()),
        finding_(finding),
        request_(request),
        blueprint_(referee.target().blueprint().value()),
        sifting_time_(request.budget),
        confirming_time_(kBudgetsForConfirming * request.budget),
        neighbours_(neighbours.empty()
                        ? explore_round(referee, finding, std::min(request.budget / 10, Seconds(1)))
                        : std::move(neighbours)) {
    const Cancellation& whole = referee.listener().cancellation;
    sifting_.cancellation = whole.or_when([this] { return sifting_time_.passed(); });
    confirming_.cancellation = whole.or_when([this] { return confirming_time_.passed(); });
    for (const Neighbour& each : neighbours_) {
      if (each.trial.failed() && known_.size() < kMostKnownFailures) known_.push_back(each.input);
    }
    if (finding.unshrunk) known_.push_back(finding.unshrunk->input);
  }

  std::optional<Mend> run() {
    const SourceOutline code(blueprint_.text, blueprint_.language->syntax.value());
    const std::vector<VariantsBuild> builds = plan_variants(
        blueprint_, likeliest_first(edits_of(code, answer_words(neighbours_)), finding_));
    const auto width = static_cast<std::size_t>(referee_.pool().size());
    std::vector<Variants> built;
    Sieve sieve(referee_, neighbours_, sifting_.cancellation);
    for (std::size_t first = 0;
         first < builds.size() && (first == 0 || !sifting_.cancellation.requested());
         first += width) {
      built = std::vector<Variants>(std::min(width, builds.size() - first));
      referee_.pool().for_each(built.size(), [&](int /*worker*/, std::size_t i) {
        built[i] = builds[first + i](first == 0 ? confirming_ : sifting_);
      });
      // The first builds may take a slow compiler all of the budget.
      if (first == 0) sifting_time_ = Deadline(request_.budget);
      std::erase_if(built, [](const Variants& variants) { return variants.edits.empty(); });
      // A few edits take no time, and may be the likeliest.
      std::ranges::stable_sort(built, {}, [](const Variants& variants) {
        return std::pair(variants.edits[0].rarity, variants.edits.size());
      });
      for (const Variants& variants : built) {
        sieve.start(variants);
        while (const std::optional<SourceEdit> edit = sieve.next()) {
          if (std::optional<Mend> mend = confirmed(*edit, sieve)) return mend;
        }
      }
    }
    return std::nullopt;
  }

 private:
  std::optional<Mend> confirmed(const SourceEdit& edit, Sieve& sieve) {
    TargetSpec spec = referee_.target().spec;
    spec.kind = TargetSpec::Kind::file;
    spec.name = blueprint_.file;
    spec.language = blueprint_.language->name;
    spec.confinement = Confinement::required;
    spec.translation = edit.applied_to(blueprint_.text);
    try {
      Referee referee(problem_, spec, referee_.pool().size(), confirming_,
                      referee_.shared_oracle());
      const std::uint64_t fresh =
          std::clamp(3 * request_.cases_until_failure, kLeastConfirmingCases, kMostConfirmingCases);
      const Confirmation result =
          confirm_target(referee, known_, fresh, Rng::mix(request_.seed, 1) % kSeedLimit);
      if (result.failure) {
        sieve.add(result.failure->input, result.failure->trial);
        known_.insert(known_.begin() + 1, result.failure->input);
      }
      if (!result.has_passed || may_hide_the_fault(referee, blueprint_, neighbours_))
        return std::nullopt;
      return Mend{blueprint_.file,
                  edit.line,
                  edit.line_before(blueprint_.text),
                  edit.line_after(blueprint_.text),
                  result.cases,
                  result.unchecked};
    } catch (const CompileError&) {
      return std::nullopt;
    }
  }

  Referee& referee_;
  const Problem& problem_;
  const Finding& finding_;
  const MendRequest& request_;
  const Blueprint blueprint_;
  Deadline sifting_time_;
  const Deadline confirming_time_;
  // They say nothing, and stop at those times.
  Listener sifting_;
  Listener confirming_;
  const std::vector<Neighbour> neighbours_;
  // The cases that the program or some edit of it has failed.
  std::vector<Case> known_;
};

}  // namespace

bool may_be_mended(Referee& referee, const Finding& finding) {
  const std::optional<Blueprint> blueprint = referee.target().blueprint();
  const auto is = [&](Cause::Kind kind) { return finding.cause && finding.cause->kind == kind; };
  const bool is_beyond_an_edit = is(Cause::Kind::missing_module) || is(Cause::Kind::other_answer) ||
                                 (is(Cause::Kind::other_problem) && finding.diagnosis.empty());
  // It may have crashed only because it was confined, and then no line of it is wrong.
  const bool may_be_our_doing =
      finding.verdict() == Verdict::runtime_error &&
      !std::ranges::all_of(finding.trial.outcome.refusals, &Refusal::was_served);
  return !confinement_obstacle() && !may_be_our_doing && blueprint && blueprint->language->syntax &&
         !finding.slow && !finding.flaky && !is_beyond_an_edit &&
         finding.trial.trust != Trust::none && referee.problem().makes_new_inputs() &&
         !referee.target().is_its_own_oracle;
}

std::optional<Mend> find_mend(Referee& referee, const Finding& finding,
                              std::vector<Neighbour> neighbours, const MendRequest& request) {
  try {
    return MendSearch(referee, finding, std::move(neighbours), request).run();
  } catch (const Cancelled&) {
    return std::nullopt;
  } catch (const std::runtime_error& error) {
    // The failure stands, whatever goes wrong here.
    const std::string_view cause = error.what();
    referee.listener().note(
        phrase({"no edit could be looked for: {0}", "고칠 곳을 찾아보지 못했습니다: {0}"},
               cause.substr(0, cause.find('\n'))));
    return std::nullopt;
  }
}

}  // namespace sharkfuzz
