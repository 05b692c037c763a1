#include "tools/catalog/built_in.h"

#include "tools/catalog/grid_parts.h"
// Made by CMake: includes the headers of every problem's folders.
#include "problem_headers.h"

// A macro, since a namespace cannot be passed as an argument.
#define SHARKFUZZ_PROBLEM(folder)                              \
  bind_problem(grid_parts<folder::Recorder, folder::Surveyor>( \
      #folder, folder::statement(), folder::domain(), folder::mistakes()))

namespace sharkfuzz {

Catalog built_in_problems() {
  return {
      SHARKFUZZ_PROBLEM(baby_shark),
      SHARKFUZZ_PROBLEM(fishing_king),
      SHARKFUZZ_PROBLEM(rain_wizard),
  };
}

}  // namespace sharkfuzz
