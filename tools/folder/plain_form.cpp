#include <algorithm>
#include <numeric>

#include "core/unicode.h"
#include "tools/folder/input_form.h"
#include "tools/folder/word_edits.h"

namespace sharkfuzz {
namespace {

// As for a shape, a number is one value, and so is each character of a string.
Case case_of_text(std::string text) {
  constexpr std::uint64_t kFarEnough = std::uint64_t{1} << 36U;
  Size size{0, std::ssize(text)};
  for_each_word(text, [&](std::string_view word) {
    const std::optional<long long> number = integer_in(word);
    size.extent += number ? 1 : std::ssize(word);
    const std::uint64_t distance =
        number
            ? gap(*number, 0)
            : std::accumulate(word.begin(), word.end(), std::uint64_t{0},
                              [](std::uint64_t sum, unsigned char letter) { return sum + letter; });
    size.weight += static_cast<long long>(distance / kFarEnough);
    size.fine_weight += static_cast<long long>(distance % kFarEnough);
  });
  return case_from({std::move(text), size});
}

class PlainForm final : public InputForm {
 public:
  void describe_in(ProblemInfo& info) const override {
    info.situations.measures.push_back({"values", {"values in the input", "입력에 든 값의 개수"}});
    const ProblemFiles& files = info.files;
    info.shrink_passes =
        files.validators.empty() || files.lacks_a_validator ? 0 : kWordShrinkPasses;
  }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    if (strictness == Strictness::strict) return {case_of_text(bytes), std::nullopt};
    // Nothing says that a blank at the end of a line is not data.
    std::string text = with_lf_line_ends(to_utf8(bytes));
    if (!text.ends_with('\n')) text += '\n';
    return {case_of_text(std::move(text)), std::nullopt};
  }

  Generated draw(int /*profile*/, Rng& /*rng*/, int /*recipe*/) const override { return {}; }

  Case mutate(const Case& input, Rng& rng) const override {
    return case_of_text(join_words(with_a_word_changed(split_words(input_in(input).text), rng)));
  }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    const auto lines = std::make_shared<const Lines>(split_words(input_in(input).text));
    ShrinkSteps<Lines> steps = word_shrinks(*lines, pass);
    return {steps.count,
            [lines, before = input_in(input).size,
             at = std::move(steps.at)](int step) -> std::optional<Case> {
              const std::optional<Lines> draft = at(step);
              if (!draft) return std::nullopt;
              Case smaller = case_of_text(join_words(*draft));
              return input_in(smaller).size < before ? std::optional(smaller) : std::nullopt;
            }};
  }

  Load load_of(const Case& input) const override {
    std::uint64_t greatest = 0;
    for_each_word(input_in(input).text, [&](std::string_view word) {
      greatest = std::max(greatest, gap(integer_in(word).value_or(0), 0));
    });
    return {input_in(input).size.extent, magnitude_of(greatest)};
  }

  Survey survey(const Case& input) const override {
    Survey survey;
    survey.measures[0] = input_in(input).size.extent;
    return survey;
  }
};

}  // namespace

std::unique_ptr<InputForm> plain_form() { return std::make_unique<PlainForm>(); }

}  // namespace sharkfuzz
