// Any text is either refused with a UserError, or gives a shape that accepts all of its samples.

#include <cstdlib>

#include "core/error.h"
#include "core/shape/lenient_reader.h"
#include "tools/drafting/draft.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace sharkfuzz;
  try {
    const StatementDraft draft = draft_from_statement(std::string(data, data + size), Locale::en);
    if (!draft.shape) return 0;
    const Shape shape = Shape::parse(*draft.shape);
    for (const NewProblem::Sample& sample : draft.problem.samples) {
      if (read_leniently(shape, sample.input).title) std::abort();
    }
  } catch (const UserError&) {
    return 0;
  }
  return 0;
}
