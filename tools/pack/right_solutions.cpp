#include "tools/pack/right_solutions.h"

#include <algorithm>

namespace sharkfuzz {

std::vector<Path> right_solutions_of(const ProblemFiles& files, std::size_t most) {
  std::vector<Path> solutions;
  if (files.fast) solutions.push_back(*files.fast);
  for (const OwnFile& program : files.accepted) {
    if (std::ranges::count(solutions, program.path) == 0) solutions.push_back(program.path);
  }
  if (solutions.empty() && files.reference) solutions.push_back(*files.reference);
  std::erase_if(solutions, [](const Path& file) {
    return language_of(file) == nullptr || !language_of(file)->syntax;
  });
  solutions.resize(std::min(solutions.size(), most));
  return solutions;
}

Words light_texts(const Candidates& candidates) {
  constexpr std::size_t kFew = 8;
  Words texts;
  for (const std::size_t place :
       varied(candidates.all(), kFew, [](const Candidate& each) { return !each.is_large; }))
    texts.push_back(candidates.all()[place].text.str());
  return texts;
}

Seconds counted_time(const Target& program, std::size_t bytes, std::uint64_t steps) {
  struct Pace {
    double start;
    double byte;
    double step;
  };
  constexpr Pace kNative{1.2e-3, 25e-9, 1e-9};
  constexpr Pace kPython{4e-3, 120e-9, 40e-9};
  constexpr Pace kOther{2e-3, 50e-9, 2e-9};
  const bool is_python = program.language != nullptr && program.language->syntax == Syntax::python;
  const Pace pace = program.is_c_or_cpp() ? kNative : is_python ? kPython : kOther;
  return Seconds(pace.start + pace.byte * static_cast<double>(bytes) +
                 pace.step * static_cast<double>(steps));
}

}  // namespace sharkfuzz
