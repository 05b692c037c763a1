#pragma once

// Turns a statement's claims, which speak of names, into rules on a layout's fields.

#include <vector>

#include "tools/drafting/fields.h"

namespace sharkfuzz::drafting {

struct Rule {
  enum class Kind {
    // terms[0] <= terms[1], and terms[0] < terms[1].
    at_most,
    below,
    // terms[0] <= terms[1], where no other rule bounds that field on that side.
    at_most_by_default,
    // terms[0] is a comparison, or a function of the shape language.
    condition,
    // terms[0] is a field. terms[1] is a quotation of its letters, a list of its values, or its
    // number of decimal places.
    letters,
    choices,
    places,
  };

  Kind kind;
  std::vector<Term> terms;
  SentenceId sentence;
};

// The rules that one claim stands for. They are kept or dropped together.
struct BoundClaim {
  // Nothing if the claim does not fit the fields.
  std::optional<std::vector<Rule>> rules;
  Claim claim;
};

std::vector<BoundClaim> rules_for(const Claims& claims, const Fields& fields);

}  // namespace sharkfuzz::drafting
