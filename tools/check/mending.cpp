#include "tools/check/mending.h"

#include <algorithm>
#include <atomic>
#include <deque>
#include <future>
#include <map>

#include "tools/check/confirmation.h"
#include "tools/check/hidden_faults.h"
#include "tools/check/sieve.h"
#include "tools/diagnosis/output_form.h"
#include "tools/edits/operators.h"
#include "tools/process/confinement.h"
#include "tools/support/durations.h"
#include "tools/toolchain/precompiled_header.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostAnswerWords = 4;
// These edits get a small build of their own, so that a simple fix does not wait for all the rest.
constexpr std::size_t kLikeliestEdits = 96;
constexpr std::uint64_t kMostConfirmingCases = 5000;
constexpr std::size_t kMostKnownFailures = 200;
// A slow first build is worth a wait, and so is an edit that has got as far as being confirmed.
constexpr int kMostBudgets = 2;

// The commonest first words of the answers, other than positive numbers, such as "Yes" or "-1".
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
  for (SourceEdit& edit : edits) {
    if (finding.location && finding.location->line == edit.line) edit.rarity -= 2;
    if (finding.has_cause(Cause::Kind::overflow) && edit.kind == wider_type) edit.rarity -= 4;
    if (finding.has_cause(Cause::Kind::out_of_bounds) && edit.kind == constant) edit.rarity -= 1;
    if (finding.has_cause(Cause::Kind::extra_output) && edit.kind == deleted_line) edit.rarity -= 3;
  }
  std::ranges::stable_sort(edits, {}, &SourceEdit::rarity);
  return edits;
}

// Calls a function at once, and then at intervals from another thread for as long as it lives.
class ProgressTicker {
 public:
  explicit ProgressTicker(const std::function<void()>& tick) {
    tick();
    ticking_ = std::async(std::launch::async, [tick, stopped = stop_.get_future()] {
      while (stopped.wait_for(durations::kProgressInterval) == std::future_status::timeout) tick();
    });
  }
  ~ProgressTicker() { stop_.set_value(); }

 private:
  std::promise<void> stop_;
  std::future<void> ticking_;
};

// Hands out variants in the order of their builds, while the next ones are being built.
class BuildsAhead {
 public:
  BuildsAhead(const std::vector<VariantsBuild>& builds, std::size_t width,
              const Cancellation& cancellation)
      : builds_(builds), width_(width) {
    quiet_.cancellation = cancellation.or_when([this] { return is_dropped_.load(); });
  }
  ~BuildsAhead() { is_dropped_ = true; }

  // Throws Cancelled.
  Variants next() {
    while (running_.size() < width_ && started_ < builds_.size())
      running_.push_back(
          std::async(std::launch::async, std::cref(builds_[started_++]), std::ref(quiet_)));
    Variants variants = running_.front().get();
    running_.pop_front();
    // Warm runs are timed by the clock, so a compiler beside them could make a right edit fail.
    if (!variants.program.launch.warm_command.empty()) {
      for (const std::future<Variants>& build : running_) build.wait();
    }
    return variants;
  }

 private:
  const std::vector<VariantsBuild>& builds_;
  const std::size_t width_;
  std::size_t started_ = 0;
  std::atomic<bool> is_dropped_ = false;
  Listener quiet_;
  std::deque<std::future<Variants>> running_;
};

class MendSearch {
 public:
  MendSearch(Referee& referee, const Finding& finding, std::vector<Neighbour> neighbours,
             const MendRequest& request)
      : referee_(referee),
        problem_(referee.problem()),
        finding_(finding),
        request_(request),
        blueprint_(referee.target().blueprint().value()),
        neighbours_(std::move(neighbours)) {
    const Cancellation& whole = referee.listener().cancellation;
    confirming_.cancellation = whole.or_when([this] { return watch_.elapsed() >= longest_; });
    sifting_ = confirming_.cancellation.or_when(
        [this] { return watch_.elapsed() >= sifting_end_.load(); });
  }

  EditSearch run() {
    using enum EditSearch::Ending;
    EditSearch result{.budget = request_.budget};
    try {
      prepare();
      const ProgressTicker ticker([this] { report_progress(); });
      result.mend = first_confirmed();
      result.ending = result.mend ? found : tried() + dropped_ == edits_ ? exhausted : out_of_time;
    } catch (const Cancelled&) {
      result.ending = line_being_confirmed_ != 0 ? out_of_time_confirming : out_of_time;
    } catch (const std::runtime_error& fault) {
      // The failure stands, whatever goes wrong here.
      const std::string_view cause = fault.what();
      referee_.listener().note(
          phrase({"no edit could be looked for: {0}", "고칠 곳을 찾아보지 못했습니다: {0}"},
                 cause.substr(0, cause.find('\n'))));
      result.ending = error;
    }
    if (!result.mend && referee_.cancelled()) result.ending = interrupted;
    result.tried = tried();
    result.edits = edits_;
    result.elapsed = watch_.elapsed();
    return result;
  }

 private:
  void prepare() {
    referee_.listener().progress(
        phrase({"looking for a fix (Ctrl-C stops)", "고칠 곳을 찾는 중(멈추려면 Ctrl-C)"}), 0);
    // A script's or a JVM's warm runs are timed by the clock, which a compiler beside them upsets.
    if (!blueprint_.language->is_c_or_cpp()) HeaderMaker::wait_if_busy(sifting_);
    if (neighbours_.empty())
      neighbours_ =
          explore_round(referee_, finding_, std::min(request_.budget / 10, durations::kExploring));
    for (const Neighbour& each : neighbours_) {
      if (each.trial.failed() && known_.size() < kMostKnownFailures) known_.push_back(each.input);
    }
    if (finding_.unshrunk) known_.push_back(finding_.unshrunk->input);
    sieve_.emplace(referee_, neighbours_, sifting_);

    const SourceOutline code(blueprint_.text, blueprint_.language->syntax.value());
    builds_ = plan_variants(blueprint_,
                            likeliest_first(edits_of(code, answer_words(neighbours_)), finding_),
                            Optimising::no, kLikeliestEdits);
    // A few edits take no time, and may be the likeliest.
    std::ranges::stable_sort(builds_, {}, [](const VariantsBuild& build) {
      return std::pair(build.edits[0].rarity, build.edits.size());
    });
    for (const VariantsBuild& build : builds_) edits_ += build.edits.size();
  }

  std::size_t tried() const { return settled_ + (sieve_ ? sieve_->discarded() : 0); }

  void report_progress() const {
    if (const int line = line_being_confirmed_; line != 0) {
      referee_.listener().progress(phrase({"testing a possible fix of line {0} (Ctrl-C stops)",
                                           "{0}번째 줄을 고쳐서 검사해 보는 중(멈추려면 Ctrl-C)"},
                                          line),
                                   std::min(watch_.elapsed() / longest_, 1.0));
      return;
    }
    const std::size_t done = tried();
    const double share =
        static_cast<double>(done) / static_cast<double>(std::max<std::size_t>(edits_, 1));
    referee_.listener().progress(
        phrase({"looking for a fix: {0} of {1} {1|edit|edits} tried (Ctrl-C stops)",
                "고칠 곳을 찾는 중: 수정안 {1}개 중 {0}개 시도(멈추려면 Ctrl-C)"},
               done, edits_),
        std::min(std::max(share, watch_.elapsed() / sifting_end_.load()), 1.0));
  }

  // Throws Cancelled.
  std::optional<Mend> first_confirmed() {
    BuildsAhead ahead(builds_, referee_.pool().size(), sifting_);
    for (const VariantsBuild& build : builds_) {
      sifting_.throw_if_requested();
      const Variants& variants = sieve_->start(ahead.next());
      if (&build == &builds_.front())
        sifting_end_ = std::max(request_.budget, watch_.elapsed() + request_.budget / 2);
      dropped_ += variants.dropped;
      settled_ += build.edits.size() - variants.edits.size() - variants.dropped;
      while (const std::optional<SourceEdit> edit = sieve_->next()) {
        line_being_confirmed_ = edit->line;
        std::optional<Mend> mend = confirmed(*edit);
        line_being_confirmed_ = 0;
        ++settled_;
        if (mend) return mend;
      }
    }
    return std::nullopt;
  }

  // Throws Cancelled if the edit could not be settled in time.
  std::optional<Mend> confirmed(const SourceEdit& edit) {
    TargetSpec spec = referee_.target().spec;
    spec.kind = TargetSpec::Kind::file;
    spec.name = blueprint_.file;
    spec.language = blueprint_.language->name;
    spec.confinement = Confinement::required;
    spec.translation = edit.applied_to(blueprint_.text);
    try {
      Referee referee(problem_, spec, referee_.pool().size(), confirming_,
                      referee_.shared_oracle());
      HiddenFaultCheck hidden(referee, blueprint_, neighbours_);
      const std::uint64_t fresh =
          std::clamp(3 * request_.cases_until_failure, kLeastConfirmingCases, kMostConfirmingCases);
      const Confirmation result =
          confirm_target(referee, known_, fresh, Rng::mix(request_.seed, 1) % kSeedLimit);
      if (result.failure) {
        sieve_->add(result.failure->input, result.failure->trial);
        known_.insert(known_.begin() + 1, result.failure->input);
      } else if (!result.has_passed) {
        confirming_.cancellation.throw_if_requested();
      }
      if (!result.has_passed || hidden.may_hide_the_fault()) return std::nullopt;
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

  const Stopwatch watch_;
  Referee& referee_;
  const Problem& problem_;
  const Finding& finding_;
  const MendRequest& request_;
  const Blueprint blueprint_;
  std::vector<Neighbour> neighbours_;
  const Seconds longest_ = kMostBudgets * request_.budget;
  // When sifting stops. It is brought forward once the first edits are built.
  std::atomic<Seconds> sifting_end_ = longest_;
  Cancellation sifting_;
  // The listener for confirming an edit. It is silent, and cancels when `longest_` is up.
  Listener confirming_;
  // The cases that the program or some edit of it has failed.
  std::vector<Case> known_;
  std::vector<VariantsBuild> builds_;
  std::optional<Sieve> sieve_;
  std::size_t edits_ = 0;
  // The sum of Variants::dropped over the builds so far.
  std::size_t dropped_ = 0;
  // The edits that did not build, and those that got through the sieve and have had their answer.
  std::atomic<std::size_t> settled_ = 0;
  // The line of the edit that is being confirmed, or 0 while none is.
  std::atomic<int> line_being_confirmed_ = 0;
};

}  // namespace

bool may_be_mended(Referee& referee, const Finding& finding) {
  const std::optional<Blueprint> blueprint = referee.target().blueprint();
  // Edits are sifted by their answers, which say nothing of an error that changes none.
  const bool is_beyond_an_edit =
      finding.trial.fails_only_under_sanitizers() ||
      finding.has_cause(Cause::Kind::missing_module) ||
      finding.has_cause(Cause::Kind::other_answer) ||
      (finding.has_cause(Cause::Kind::other_problem) && finding.diagnosis.empty());
  // The program may have crashed only because it was confined, and then no line is wrong.
  const bool may_be_our_doing =
      finding.verdict() == Verdict::runtime_error &&
      !std::ranges::all_of(finding.trial.outcome.refusals, &Refusal::was_served);
  return !confinement_obstacle() && !may_be_our_doing && blueprint && blueprint->language->syntax &&
         !finding.slow && !finding.flaky && !is_beyond_an_edit &&
         finding.trial.trust != Trust::none && referee.problem().inputs->can_generate() &&
         !referee.target().is_its_own_oracle;
}

EditSearch find_mend(Referee& referee, const Finding& finding, std::vector<Neighbour> neighbours,
                     const MendRequest& request) {
  return MendSearch(referee, finding, std::move(neighbours), request).run();
}

std::string_view name_of(EditSearch::Ending ending) {
  using enum EditSearch::Ending;
  switch (ending) {
    case found:
      return "found";
    case exhausted:
      return "exhausted";
    case out_of_time:
      return "out-of-time";
    case out_of_time_confirming:
      return "out-of-time-confirming";
    case interrupted:
      return "interrupted";
    case error:
      break;
  }
  return "error";
}

}  // namespace sharkfuzz
