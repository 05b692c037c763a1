#pragma once

// Builds and starts a C or C++ program under the sanitizers, so that it reports every fault and
// goes on.

#include <optional>
#include <string_view>

#include "tools/toolchain/blueprint.h"

namespace sharkfuzz {

// What fresh memory holds. GCC has no sanitizer for values that were never set, so they show only
// as a difference between two copies that fill it in different ways.
enum class Fill { pattern, zeroes };

// Nothing if the copy does not compile. `alteration` gives the flags to add, and whether the copy
// runs warm. GCC before version 12 fills only the heap. Throws as remake() does.
std::optional<Remade> remake_sanitized(const Blueprint& blueprint, Alteration alteration, Fill fill,
                                       Listener& listener);

// The launch of a sanitized copy, with more room and with these options for the two sanitizers.
Launch with_sanitizer_options(Launch launch, Fill fill, std::string_view for_addresses,
                              std::string_view for_undefined);

// Splits a run's standard error into the sanitizers' reports, and leaves out what precedes them.
std::vector<std::string_view> sanitizer_reports(std::string_view errors);

// Whether a report is of an access outside an array, or to memory that has been given back. A stack
// overflow is not, since the sanitizers' own frames may be to blame.
bool is_memory_error(std::string_view report);

// Whether a report is of a signed number that overflows.
bool is_overflow(std::string_view report);

inline constexpr std::string_view kUndefinedMark = ": runtime error: ";
inline constexpr std::string_view kOutOfBoundsMark = " out of bounds for type ";
inline constexpr std::string_view kAddressMark = "ERROR: AddressSanitizer: ";

}  // namespace sharkfuzz
