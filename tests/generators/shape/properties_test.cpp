// What must hold for any shape.

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/gtest.h>

#include "core/shape/lenient_reader.h"
#include "core/shape/strict_reader.h"
#include "core/shape/writer.h"
#include "core/text.h"
#include "generators/common/gen.h"
#include "generators/shape/domain.h"
#include "tests/generators/shape/random_shape.h"

namespace sharkfuzz {
namespace {

struct AnyShape {
  explicit AnyShape(std::uint64_t seed) : rng(seed) { RC_LOG() << text; }

  Value any_value() {
    return domain.make(domain.profiles[rng.below(domain.profiles.size())], rng,
                       rng.below(kRecipes));
  }

  // The reader checks every bound and condition, and shares no code with what makes values hold
  // them.
  void require_valid(const Value& value) const {
    const std::string input = write_text(*domain.shape, value);
    try {
      RC_ASSERT(read_strictly(*domain.shape, input) == value);
    } catch (const InputError& error) {
      RC_FAIL(error.what() + ("\n" + input));
    }
  }

  Rng rng;
  std::string text = random_shape(rng);
  Domain<Value> domain = domain_of_shape(text);
};

// A seed is not worth shrinking, and RapidCheck's small sizes would make most of them alike.
std::uint64_t any_seed() {
  return *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
}

constexpr int kShapesInACase = 8;

RC_GTEST_PROP(RandomShapeTest, WhatIsGeneratedIsValidAndReadsBack, ()) {
  for (int i = 0; i < kShapesInACase; ++i) {
    AnyShape shape(any_seed());
    for (const Profile<Value>& profile : shape.domain.profiles) {
      const Value value = shape.domain.make(profile, shape.rng, shape.rng.below(kRecipes));
      shape.require_valid(value);
      RC_ASSERT(from_numbers(*shape.domain.shape, to_numbers(*shape.domain.shape, value)) == value);
    }
  }
}

RC_GTEST_PROP(RandomShapeTest, UntidyTextReadsAsTheCleanOne, ()) {
  for (int i = 0; i < kShapesInACase; ++i) {
    AnyShape shape(any_seed());
    const Value value = shape.any_value();
    const std::string clean = write_text(*shape.domain.shape, value);
    RC_LOG() << clean;
    for (const std::string& untidy : {"\uFEFF" + replaced(clean, "\n", "\r\n"),
                                      replaced(replaced(clean, " ", " \t"), "\n", " \n")})
      RC_ASSERT(read_leniently(*shape.domain.shape, untidy).value == value);
  }
}

RC_GTEST_PROP(RandomShapeTest, MutantsAreValidAndMostAreNew, ()) {
  int changed = 0;
  for (int i = 0; i < kShapesInACase; ++i) {
    AnyShape shape(any_seed());
    Value value = shape.any_value();
    for (int generation = 0; generation < 10; ++generation) {
      const Value mutant = shape.domain.mutated(value, shape.rng);
      shape.require_valid(mutant);
      changed += std::exchange(value, mutant) == mutant ? 0 : 1;
    }
  }
  RC_ASSERT(changed > 2 * kShapesInACase);
}

RC_GTEST_PROP(RandomShapeTest, EveryShrinkIsValidAndSmaller, ()) {
  int seen = 0;
  for (int i = 0; i < kShapesInACase; ++i) {
    AnyShape shape(any_seed());
    const Value value = shape.any_value();
    for (std::size_t pass = 0; pass < shape.domain.passes.size(); ++pass) {
      const ShrinkSteps<Value> steps = shape.domain.shrink_steps(value, pass);
      for (int step = 0; step < steps.count; step += 1 + shape.rng.below(steps.count / 10 + 1)) {
        const std::optional<Value> smaller = steps.at(step);
        if (!smaller) continue;
        ++seen;
        shape.require_valid(*smaller);
        RC_ASSERT(shape.domain.size(*smaller) < shape.domain.size(value));
        RC_ASSERT(to_numbers(*shape.domain.shape, *smaller).size() <=
                  to_numbers(*shape.domain.shape, value).size());
      }
    }
  }
  RC_ASSERT(seen > 0);
}

RC_GTEST_PROP(RandomShapeTest, RapidChecksOwnShrinkingStaysValid, ()) {
  AnyShape shape(any_seed());
  rc::Shrinkable<Value> shrinkable =
      gen_of(shape.domain, shape.domain.profiles[1])(rc::Random(shape.rng.next()), 5);
  while (rc::Maybe<rc::Shrinkable<Value>> smaller = shrinkable.shrinks().next()) {
    RC_ASSERT(shape.domain.size(smaller->value()) < shape.domain.size(shrinkable.value()));
    shrinkable = *smaller;
    shape.require_valid(shrinkable.value());
  }
  // No part needs more.
  RC_ASSERT(shape.domain.size(shrinkable.value()).extent <= 30);
}

}  // namespace
}  // namespace sharkfuzz
