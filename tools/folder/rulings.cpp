#include "tools/folder/rulings.h"

#include <charconv>
#include <cmath>

#include "tools/folder/helpers.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

constexpr int kKattisRejects = 43;
constexpr int kTestlibGivesPoints = 7;
constexpr int kTestsysPartialBase = 50;
constexpr const char* kJudgeMessageFile = "judgemessage.txt";
constexpr const char* kTeamMessageFile = "teammessage.txt";
constexpr const char* kScoreFile = "score.txt";
constexpr const char* kMultiplierFile = "score_multiplier.txt";

std::optional<double> leading_number(std::string_view text) {
  text = trimmed(text);
  double value = 0;
  const bool is_read = std::from_chars(text.begin(), text.end(), value).ec == std::errc();
  return is_read && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

Outcome with_feedback(Outcome outcome) {
  const std::string* message = outcome.file_left(kJudgeMessageFile);
  if (message == nullptr || trimmed(*message).empty())
    message = outcome.file_left(kTeamMessageFile);
  if (message != nullptr) outcome.errors += *message;
  return outcome;
}

std::optional<Ruling> kattis_ruling_in(const Outcome& outcome, bool is_scoring) {
  if (outcome.exit_status == kKattisRejects)
    return Ruling{Ruling::Kind::wrong, reason_given_in(with_feedback(outcome))};
  if (outcome.exit_status != kKattisAccepts) return std::nullopt;
  const std::string* score = outcome.file_left(kScoreFile);
  const std::string* multiplier = outcome.file_left(kMultiplierFile);
  if (!is_scoring || (score == nullptr && multiplier == nullptr))
    return Ruling{Ruling::Kind::right};
  const std::optional<double> amount = leading_number(score != nullptr ? *score : *multiplier);
  if (!amount || (multiplier != nullptr && (score != nullptr || *amount < 0 || *amount > 1)))
    return std::nullopt;
  return Ruling{Ruling::Kind::right, reason_given_in(with_feedback(outcome)),
                Marks{score != nullptr ? Marks::Unit::points : Marks::Unit::share, *amount}};
}

// testlib's _pc(N) exits with N, which may be 0, so only its message shows it. Most judges take N
// for a percentage, and some count up to 200.
std::optional<Marks> testlib_marks_in(const Outcome& outcome, bool are_percentages) {
  constexpr std::string_view kPartial = "partially correct (";
  constexpr std::string_view kPoints = "points ";
  for (const std::string_view line : lines_of(outcome.errors)) {
    const auto code =
        line.starts_with(kPartial) ? leading_number(line.substr(kPartial.size())) : std::nullopt;
    // The status must agree, since a checker may quote what the program printed.
    if (code && *code <= 200 &&
        (outcome.exit_status == *code || outcome.exit_status == kTestsysPartialBase + *code))
      return Marks{Marks::Unit::share, *code / (*code > 100 ? 200 : 100)};
    const bool gives_points =
        outcome.exit_status == kTestlibGivesPoints && line.starts_with(kPoints);
    if (const auto points =
            gives_points ? leading_number(line.substr(kPoints.size())) : std::nullopt)
      return are_percentages ? Marks{Marks::Unit::share, *points / 100}
                             : Marks{Marks::Unit::points, *points};
  }
  return std::nullopt;
}

}  // namespace

Words kattis_feedback_files() {
  return {kJudgeMessageFile, kTeamMessageFile, kScoreFile, kMultiplierFile};
}

std::optional<Ruling> ruling_in(const Outcome& outcome, const Description& description,
                                const Path& program) {
  if (description.files.follows_kattis(program))
    return kattis_ruling_in(outcome, description.grading.has_value());
  if (const std::optional<Marks> marks =
          testlib_marks_in(outcome, description.are_points_percentages))
    return Ruling{Ruling::Kind::right, reason_given_in(outcome), marks};
  if (outcome.verdict == Verdict::passed) return Ruling{Ruling::Kind::right};
  // Some versions of testlib exit with 4 for extra output, and 8 for output that ends too soon.
  const int status = outcome.exit_status;
  const bool rejects = ((status == 4 || status == 8) && uses_testlib(program)) ||
                       ((status == 1 || status == 2) && may_be_a_rejection(outcome, false));
  return rejects ? std::optional(Ruling{Ruling::Kind::wrong, reason_given_in(outcome)})
                 : std::nullopt;
}

std::string account_of_no_ruling(const Outcome& outcome, const ProblemFiles& files,
                                 const Path& program) {
  if (!files.follows_kattis(program)) return account_of(outcome);
  if (outcome.exit_status == kKattisAccepts)
    return "it must write one number, to score.txt or to score_multiplier.txt, where it is from 0 "
           "to 1";
  return std::string("it must exit with 42 or 43, and did neither: ") +
         (outcome.verdict == Verdict::passed ? "exit status 0" : "") +
         account_of(with_feedback(outcome));
}

}  // namespace sharkfuzz
