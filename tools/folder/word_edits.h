#pragma once

// Changes to an input that is known only as lines of words. They guess which number counts what, so
// many of their results are invalid, and a validator must see each.

#include <optional>
#include <string>
#include <vector>

#include "core/text.h"
#include "generators/common/rng.h"
#include "generators/common/shrink.h"

namespace sharkfuzz {

using Lines = std::vector<Words>;

Lines split_words(std::string_view text);
// Joins the words with single spaces, and ends each line with a newline.
std::string join_words(const Lines& lines);
std::optional<long long> integer_in(std::string_view word);

inline constexpr int kWordShrinkPasses = 4;
// `lines` must outlive the returned steps.
ShrinkSteps<Lines> word_shrinks(const Lines& lines, int pass);

Lines with_a_word_changed(Lines lines, Rng& rng);

}  // namespace sharkfuzz
