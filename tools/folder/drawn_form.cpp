#include <algorithm>
#include <mutex>

#include "core/error.h"
#include "core/unicode.h"
#include "generators/shape/profile_plans.h"
#include "tools/backwards/drawer.h"
#include "tools/backwards/tape_shrinks.h"
#include "tools/folder/input_form.h"
#include "tools/folder/stored_tests.h"
#include "tools/folder/tape_columns.h"
#include "tools/folder/word_edits.h"
#include "tools/toolchain/testlib.h"

namespace sharkfuzz {
namespace {

using backwards::ServerReply;
using backwards::ServerRequest;

class DrawnForm final : public InputForm {
 public:
  DrawnForm(const Description& description, Listener& listener)
      : description_(description), listener_(listener) {}

  void describe_in(ProblemInfo& info) const override {
    plain_->describe_in(info);
    for (const ProfilePlan& plan : plans_) info.profiles.push_back(plan.info);
    info.shrink_passes += backwards::kTapeShrinkPasses;
  }

  void prepare() const override { drawer(); }

  Reading read(const std::string& bytes, Strictness strictness) const override {
    return plain_->read(bytes, strictness);
  }

  Generated draw(int profile, Rng& rng, int recipe) const override {
    if (drawer() == nullptr) return {};
    const Manner manner = plans_[profile].manner(rng, recipe);
    const bool is_last = profile + 1 == std::ssize(plans_);
    const ServerReply reply =
        drawer()->ask({ServerRequest::Kind::generate, {manner, recipe, rng.next(), is_last}});
    return {case_in(reply), reply.is_as_asked};
  }

  Case mutate(const Case& input, Rng& rng) const override {
    if (drawer() == nullptr) return plain_->mutate(input, rng);
    return case_in(drawer()->ask(
                       {ServerRequest::Kind::mutate, {.seed = rng.next()}, {input_in(input).text}}))
        .value_or(input);
  }

  std::optional<Case> edited(const Case& input, const ColumnEdit& edit) const override {
    if (drawer() == nullptr) return std::nullopt;
    ServerReply reply =
        drawer()->ask({.kind = ServerRequest::Kind::read, .texts = {input_in(input).text}});
    if (!reply.run.is_valid()) return std::nullopt;
    InputColumns columns = columns_of_run(reply.model, reply.run);
    if (!edit(columns)) return std::nullopt;
    return case_in(drawer()->ask({.kind = ServerRequest::Kind::replay,
                                  .script = with_columns(std::move(reply.run.draws), columns)}));
  }

  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    const std::shared_ptr<const ServerReply> draws = draws_of(input);
    if (pass >= backwards::kTapeShrinkPasses) {
      // Shrink by words only if the validator's reads say little, as when it parses a line itself.
      const bool is_of_use =
          !draws || std::ranges::any_of(draws->model.places, &backwards::ReadPlace::is_vague);
      return is_of_use ? plain_->shrink_steps(input, pass - backwards::kTapeShrinkPasses)
                       : ShrinkSteps<Case>{};
    }
    if (!draws) return {};
    ShrinkSteps<backwards::Tape> steps = backwards::tape_shrinks(draws->model, draws->run, pass);
    return {steps.count,
            [this, draws, before = input_in(input).size, at = std::move(steps.at)](int step) {
              std::optional<backwards::Tape> script = at(step);
              const std::optional<Case> smaller =
                  script ? case_in(drawer()->ask(
                               {.kind = ServerRequest::Kind::replay, .script = std::move(*script)}))
                         : std::nullopt;
              return smaller && input_in(*smaller).size < before ? smaller : std::nullopt;
            }};
  }

  Load load_of(const Case& input) const override { return plain_->load_of(input); }
  Survey survey(const Case& input) const override { return plain_->survey(input); }

 private:
  // Starts the backwards validator on first use. Returns null if it cannot be run backwards.
  const backwards::Drawer* drawer() const {
    const std::lock_guard lock(starting_);
    if (!has_started_) start();
    has_started_ = true;
    return drawer_.get();
  }

  void start() const {
    const ProblemFiles& files = description_.files;
    const Path& validator = files.validators[0];
    try {
      auto drawer = std::make_unique<backwards::Drawer>(source_to_run_backwards(validator).value(),
                                                        files.setup_of(validator).arguments,
                                                        files.constants, listener_);
      if (drawer->study(small_stored_texts(description_))) drawer_ = std::move(drawer);
    } catch (const CompileError&) {
      // The validator needs a part of testlib that ours lacks, or its normal build will fail too.
    }
    if (drawer_) return;
    listener_.note(
        phrase({"{0} could not be run backwards, so inputs come only from the problem's "
                "generators and tests, and are shrunk word by word",
                "{0} 파일을 거꾸로 실행하지 못했습니다. 입력은 문제의 생성기와 테스트에서만 "
                "얻고, 반례는 낱말 단위로 줄입니다"},
               files.name_of(validator)));
  }

  // Shrinking may split a UTF-8 character, and the validator would not notice, so check here.
  std::optional<Case> case_in(const ServerReply& reply) const {
    if (!reply.run.is_valid() || !is_utf8(reply.run.text)) return std::nullopt;
    return plain_->read(reply.run.text, Strictness::strict).input;
  }

  // The validator's reads of this input. The last result is cached, as each shrink pass needs it.
  std::shared_ptr<const ServerReply> draws_of(const Case& input) const {
    if (drawer() == nullptr) return nullptr;
    const std::lock_guard lock(reading_);
    if (last_read_.instance == input.instance) return last_draws_;
    ServerReply reply =
        drawer()->ask({.kind = ServerRequest::Kind::read, .texts = {input_in(input).text}});
    reply.model.ending = drawer()->model().ending;
    last_read_ = input;
    return last_draws_ = reply.run.is_valid()
                             ? std::make_shared<const ServerReply>(std::move(reply))
                             : nullptr;
  }

  const Description& description_;
  Listener& listener_;
  const std::unique_ptr<InputForm> plain_ = plain_form();
  const std::vector<ProfilePlan> plans_ = profile_plans(kAnyExtent);
  mutable std::mutex starting_;
  mutable bool has_started_ = false;
  mutable std::unique_ptr<backwards::Drawer> drawer_;
  mutable std::mutex reading_;
  mutable Case last_read_;
  mutable std::shared_ptr<const ServerReply> last_draws_;
};

}  // namespace

std::unique_ptr<InputForm> drawn_form(const Description& description, Listener& listener) {
  return std::make_unique<DrawnForm>(description, listener);
}

}  // namespace sharkfuzz
