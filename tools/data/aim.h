#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/text.h"
#include "core/wording.h"
#include "tools/data/families/families.h"

namespace sharkfuzz {

// Something that a test can do, and so a reason to have it in a pack.
struct Aim {
  enum class Kind {
    // The subject is a wrong program.
    catches,
    catches_twice,
    catches_on_a_short_input,
    // The subject is a slow program.
    is_slowest,
    // The subject is a file, and the detail a line of it.
    kills_a_mutant,
    // The subject is an event.
    meets,
    // The subject is a measure, and the detail its value.
    holds_a_record,
    // The subject is a profile.
    stands_for_a_profile,
    // The subject is a size, and the detail a kind of answer.
    gives_a_kind_of_answer,
    // The subject is a right solution or a line of one, and the detail the record.
    costs_most,
    goes_deepest,
    runs_a_line_most,
    raises_a_value,
    raises_an_index,
    reaches_a_line,
    takes_a_rare_branch,
    // The subject is the test's file.
    is_made_by_hand,
    // See `family`.
    is_of_a_family,
    // These have no subject.
    is_a_test,
    is_largest,
    has_greatest_answer,
    has_least_answer,
    is_a_sample,
    is_near_the_greatest_size,
    has_varied_answers,
    has_another_answer,
    holds_many_cases,
    is_from_a_campaign,
  };

  Kind kind = Kind::is_a_test;
  std::string subject;
  std::string detail;
  // Set if the test must be in the subtask of this name.
  std::string subtask;
  std::optional<HardFamily> family;

  friend bool operator==(const Aim&, const Aim&) = default;
};

// In English, each text completes "a test that ...".
Words texts_of(const std::vector<Aim>& aims, Locale locale);

}  // namespace sharkfuzz
