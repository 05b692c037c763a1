#include <mutex>
#include <set>

#include "core/shape/input_error.h"
#include "generators/shape/profile_plans.h"
#include "generators/shape/shrinks.h"
#include "tools/folder/guessing/shape_guess.h"
#include "tools/folder/input_form.h"
#include "tools/folder/stored_tests.h"
#include "tools/source/constants.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz {
namespace {

constexpr std::size_t kMostGuessedFrom = 6;
constexpr std::size_t kLongestGuessedFrom = 5000;
const Wording kBlank = Wording::as_written("");
constexpr Wording kIsGuessed = {
    "inputs come from a shape that was guessed from the samples and the validator, so some kinds "
    "may be missing. To be sure of them all, add an input.shape",
    "예제와 검증기로 입력 형식을 추측해 입력을 만들므로 빠지는 경우가 있을 수 있습니다. 빠짐없이 "
    "만들려면 input.shape 파일을 추가하세요"};
constexpr Wording kIsNotGuessed = {
    "the shape of the input could not be guessed, so new inputs are only changed tests. For large "
    "ones, add an input.shape",
    "입력 형식을 추측하지 못해 테스트를 조금씩 바꾼 입력만 씁니다. 큰 입력을 만들려면 input.shape "
    "파일을 추가하세요"};

std::vector<long long> constants_of_validators(const ProblemFiles& files) {
  std::set<long long> all;
  for (const Path& file : files.validators) {
    const Language* language = language_of(file);
    const Syntax syntax =
        language != nullptr ? language->syntax.value_or(Syntax::cpp) : Syntax::cpp;
    const std::string text = joined(files.setup_of(file).arguments, " ") + ";\n" +
                             (is_regular_file(file) ? read_file(file) : "");
    for (const long long each : constants_in(text, syntax)) all.insert(each);
  }
  return {all.begin(), all.end()};
}

// The inputs of one guessed shape.
struct GuessedShape {
  explicit GuessedShape(const ShapeDraft& of) : draft(of), form(shaped_form(of.text())) {
    form->describe_in(info);
  }

  // A shape has only the profiles that suit it, so `max` stands in for the others.
  int profile_like(const ProfileInfo& profile) const {
    const auto same = std::ranges::find(info.profiles, profile.name, &ProfileInfo::name);
    if (same != info.profiles.end()) return static_cast<int>(same - info.profiles.begin());
    return profile.cost >= Cost::large ? static_cast<int>(info.profiles.size()) - 1 : 1;
  }

  ShapeDraft draft;
  std::unique_ptr<InputForm> form;
  // Only its profiles are of use.
  ProblemInfo info{.statement = {"", "", kBlank, kBlank, kBlank, kBlank}};
};

// The cases are plain text, since a valid input need not fit the guess.
class GuessedForm final : public InputForm {
 public:
  GuessedForm(const Description& description, std::function<bool(const Case&)> is_valid,
              Listener& listener)
      : description_(description), is_valid_(std::move(is_valid)), listener_(listener) {}

  void describe_in(ProblemInfo& info) const override {
    plain_->describe_in(info);
    for (const ProfilePlan& plan : plans_) info.profiles.push_back(plan.info);
    info.shrink_passes += kShapeShrinkPasses;
  }

  bool draws_from_all() const override { return false; }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    return plain_->read(bytes, strictness);
  }

  Generated draw(int profile, Rng& rng, int recipe) const override {
    const ProfileInfo& info = plans_[profile].info;
    try {
      const GuessedShape* shape = info.cost == Cost::small ? small_shape() : full_shape();
      if (shape == nullptr) return {};
      return {as_text(shape->form->draw(shape->profile_like(info), rng, recipe).input),
              info.cost < Cost::large || !shape->draft.may_fall_short};
    } catch (const ShapeError&) {
      return {};
    }
  }

  // Changes to words reach the valid inputs that the guess leaves out.
  Case mutate(const Case& input, Rng& rng) const override {
    const auto [form, fields] = rng.coin() ? parsed(input) : Parsed{};
    return form != nullptr ? as_text(form->mutate(fields, rng)).value()
                           : plain_->mutate(input, rng);
  }

  std::optional<Case> edited(const Case& input, const ColumnEdit& edit) const override {
    const auto [form, fields] = parsed(input);
    return form != nullptr ? as_text(form->edited(fields, edit)) : std::nullopt;
  }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    if (pass >= kShapeShrinkPasses) return plain_->shrink_steps(input, pass - kShapeShrinkPasses);
    const Parsed whole = parsed(input);
    if (whole.form == nullptr) return {};
    ShrinkSteps<Case> steps = whole.form->shrink_steps(whole.fields, pass);
    // The steps point into the parsed input, so it is captured to keep it alive.
    return {steps.count, [this, whole, before = size(input), at = std::move(steps.at)](int step) {
              const std::optional<Case> smaller = as_text(at(step));
              return smaller && size(*smaller) < before ? smaller : std::nullopt;
            }};
  }

  Load load_of(const Case& input) const override { return plain_->load_of(input); }
  Survey survey(const Case& input) const override { return plain_->survey(input); }

 private:
  struct Parsed {
    const InputForm* form = nullptr;
    Case fields;
  };

  std::optional<Case> as_text(const std::optional<Case>& input) const {
    if (!input) return std::nullopt;
    return plain_->read(input_in(*input).text, Strictness::strict).input;
  }

  Parsed parsed(const Case& input) const {
    for (const auto shape_of : {&GuessedForm::small_shape, &GuessedForm::full_shape}) {
      const GuessedShape* shape = (this->*shape_of)();
      try {
        if (shape == nullptr) break;
        return {shape->form.get(), shape->form->read(write(input), Strictness::strict).input};
      } catch (const InputError&) {
        if (size(input).extent <= kMostValuesOfASmallGuess) break;
      }
    }
    return {};
  }

  const GuessedShape* small_shape() const {
    std::call_once(small_guessed_, [&] {
      evidence_.constants = constants_of_validators(description_.files);
      evidence_.is_valid = [this](const std::string& text) { return is_valid_(case_from({text})); };
      for (const std::string& text : small_stored_texts(description_)) {
        if (evidence_.samples.size() < kMostGuessedFrom && text.size() <= kLongestGuessedFrom &&
            evidence_.is_valid(join_words(split_words(text))))
          evidence_.samples.push_back(split_words(text));
      }
      if (const std::optional<ShapeDraft> draft = guess_small_shape(evidence_))
        small_ = std::make_unique<GuessedShape>(*draft);
      if (!evidence_.samples.empty()) listener_.note(phrase(small_ ? kIsGuessed : kIsNotGuessed));
    });
    return small_.get();
  }

  const GuessedShape* full_shape() const {
    if (small_shape() == nullptr) return nullptr;
    std::call_once(full_guessed_, [&] {
      full_ = std::make_unique<GuessedShape>(with_greatest_sizes(small_->draft, evidence_));
    });
    return full_.get();
  }

  // An input this short that the small shape refuses is not worth the wait for the full one.
  static constexpr long long kMostValuesOfASmallGuess = 100;

  const Description& description_;
  const std::function<bool(const Case&)> is_valid_;
  Listener& listener_;
  const std::unique_ptr<InputForm> plain_ = plain_form();
  const std::vector<ProfilePlan> plans_ = profile_plans(kAnyExtent);
  mutable ShapeEvidence evidence_;
  mutable std::once_flag small_guessed_;
  mutable std::once_flag full_guessed_;
  mutable std::unique_ptr<GuessedShape> small_;
  mutable std::unique_ptr<GuessedShape> full_;
};

}  // namespace

std::unique_ptr<InputForm> guessed_form(const Description& description,
                                        std::function<bool(const Case&)> is_valid,
                                        Listener& listener) {
  return std::make_unique<GuessedForm>(description, std::move(is_valid), listener);
}

}  // namespace sharkfuzz
