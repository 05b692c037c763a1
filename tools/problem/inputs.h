#pragma once

#include <cstdint>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "generators/common/domain.h"
#include "tools/problem/input_columns.h"

namespace sharkfuzz {

// The numbers that a solver's time may depend on: first how many values an input has, and then the
// magnitude of each kind of value.
using Load = std::vector<long long>;

// One way in which an input is large, such as its N.
struct Dimension {
  std::string name;
  long long value = 0;
};

enum class Strictness { lenient, strict };

struct Reading {
  Case input;
  // A title line that was skipped.
  std::optional<std::string> title;
};

// What became of the inputs that were drawn for a problem whose reference checks a promise.
struct Discards {
  std::uint64_t drawn = 0;
  // Those that broke the promise, and those for which no solver could say in time.
  std::uint64_t broken = 0;
  std::uint64_t undecided = 0;
};

// The valid inputs of a problem: how they are read, written, made, changed and shrunk. Every call
// is safe from any thread.
class Inputs {
 public:
  virtual ~Inputs() = default;

  // Throws InputError.
  virtual Reading read(const std::string& bytes, Strictness strictness) const = 0;
  // The text that a judge would give a program.
  virtual std::string write(const Case& input) const = 0;
  // The case that write() gave this text for. It is known to be valid, so no program is asked.
  virtual Case restored(const std::string& text) const {
    return read(text, Strictness::strict).input;
  }
  // The input's named fields, for display. Null if the problem is better shown by its trace.
  virtual const Value* fields_of(const Case& /*input*/) const { return nullptr; }

  // False if the problem's samples and stored tests are all the inputs that can be had.
  virtual bool can_generate() const { return true; }
  // Whether new inputs are drawn from a description of all valid inputs, such as a shape. If not,
  // they come only from generators and from mutations of stored tests.
  virtual bool draws_from_all() const { return true; }
  // Why a package's validator cannot be used, if no generator takes its place.
  virtual std::optional<std::string> unusable_validator() const { return std::nullopt; }
  virtual Case generate(int profile, std::uint64_t seed, int recipe) const = 0;
  // The profiles that failed to make a valid case, and gave cases of another profile instead.
  virtual std::vector<int> barren_profiles() const { return {}; }
  // Nothing unless some input has been left out because of a promise.
  virtual std::optional<Discards> discards() const { return std::nullopt; }
  // The same inputs with no check of the statement's promises. That check runs the solvers, so code
  // that is called during a solver's run must use these.
  virtual const Inputs& without_promises() const { return *this; }
  virtual Case mutate(const Case& input, Rng& rng) const = 0;
  // A valid input that is close to what `edit` makes of this one's columns. Nothing if there is
  // none, or if the inputs have no columns.
  virtual std::optional<Case> edited(const Case& /*input*/, const ColumnEdit& /*edit*/) const {
    return std::nullopt;
  }
  InputColumns columns_of(const Case& input) const;

  // The sets of inputs that are small enough to try in full, smallest first. Finding them takes a
  // moment, so callers use worlds() and world_case(), which cache the result.
  virtual std::vector<World<Case>> find_worlds() const { return {}; }
  std::vector<WorldInfo> worlds() const;
  Case world_case(int world, std::uint64_t index) const;
  // Every valid input, the simplest first, if there are at most `most`. A case is empty if a
  // validator or a promise rules it out.
  virtual std::optional<World<Case>> whole_domain(std::size_t /*most*/) const {
    return std::nullopt;
  }

  virtual Size size(const Case& input) const = 0;
  virtual Load load_of(const Case& input) const { return {size(input).extent}; }
  virtual bool is_large(const Case& input) const = 0;
  // A similar valid input whose numbers are within the magnitudes of `load`, if there is one.
  virtual std::optional<Case> lightened(const Case& /*input*/, const Load& /*load*/) const {
    return std::nullopt;
  }

  // False if nothing says which inputs are valid, so that no input can be shrunk or mutated.
  virtual bool can_shrink() const { return true; }
  virtual ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const = 0;
  // The dimensions that can be halved. Without a shape, the only one is the input's size.
  virtual std::vector<Dimension> dimensions_of(const Case& input) const;
  // A similar valid input in which `dimension` is about half as large, if there is one.
  virtual std::optional<Case> halved(const Case& input, std::string_view dimension) const;

 private:
  const std::vector<World<Case>>& found_worlds() const;

  mutable std::once_flag worlds_found_;
  mutable std::vector<World<Case>> worlds_;
};

// Passes every call on to other inputs. A decorator derives from it and overrides what it changes.
class ForwardingInputs : public Inputs {
 public:
  // `inner` must outlive this object.
  explicit ForwardingInputs(const Inputs& inner) : inner_(inner) {}

  Reading read(const std::string& bytes, Strictness strictness) const override {
    return inner_.read(bytes, strictness);
  }
  std::string write(const Case& input) const override { return inner_.write(input); }
  Case restored(const std::string& text) const override { return inner_.restored(text); }
  const Value* fields_of(const Case& input) const override { return inner_.fields_of(input); }
  bool can_generate() const override { return inner_.can_generate(); }
  bool draws_from_all() const override { return inner_.draws_from_all(); }
  std::optional<std::string> unusable_validator() const override {
    return inner_.unusable_validator();
  }
  Case generate(int profile, std::uint64_t seed, int recipe) const override {
    return inner_.generate(profile, seed, recipe);
  }
  std::vector<int> barren_profiles() const override { return inner_.barren_profiles(); }
  std::optional<Discards> discards() const override { return inner_.discards(); }
  Case mutate(const Case& input, Rng& rng) const override { return inner_.mutate(input, rng); }
  std::optional<Case> edited(const Case& input, const ColumnEdit& edit) const override {
    return inner_.edited(input, edit);
  }
  std::vector<World<Case>> find_worlds() const override { return inner_.find_worlds(); }
  std::optional<World<Case>> whole_domain(std::size_t most) const override {
    return inner_.whole_domain(most);
  }
  Size size(const Case& input) const override { return inner_.size(input); }
  Load load_of(const Case& input) const override { return inner_.load_of(input); }
  bool is_large(const Case& input) const override { return inner_.is_large(input); }
  std::optional<Case> lightened(const Case& input, const Load& load) const override {
    return inner_.lightened(input, load);
  }
  bool can_shrink() const override { return inner_.can_shrink(); }
  ShrinkSteps<Case> shrink_steps(const Case& input, int pass) const override {
    return inner_.shrink_steps(input, pass);
  }
  std::vector<Dimension> dimensions_of(const Case& input) const override {
    return inner_.dimensions_of(input);
  }
  std::optional<Case> halved(const Case& input, std::string_view dimension) const override {
    return inner_.halved(input, dimension);
  }

 protected:
  const Inputs& inner_;
};

}  // namespace sharkfuzz
