#include "tools/render/explanation.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"
#include "tools/problem/shrinker.h"

namespace sharkfuzz {
namespace {

bool same_state(const Cell& a, const Cell& b, const Legend& legend) {
  const auto state = [&](Mark mark) {
    return mark != 0 && legend.marks[mark - 1].is_state ? mark : 0;
  };
  const auto alike = [](Thing x, const Thing& y) {
    x.change = y.change;
    return x == y;
  };
  return a == b ||
         (state(a.mark) == state(b.mark) && std::ranges::is_permutation(a.things, b.things, alike));
}

std::optional<Point> differing_cell(const Board& a, const Board& b, const Legend& legend) {
  for (const Point p : a.points()) {
    if (!same_state(a[p], b[p], legend)) return p;
  }
  return std::nullopt;
}

int interest(const Cell& cell, const Legend& legend) {
  int most = cell.mark == 0 ? 0 : legend.marks[cell.mark - 1].interest;
  for (const Thing& thing : cell.things)
    most = std::max(most, legend.figures[thing.figure - 1].interest);
  return most;
}

}  // namespace

std::optional<std::size_t> first_difference(const Trace& a, const Trace& b) {
  const auto alike = [&](const Board& x, const Board& y) {
    return !differing_cell(x, y, a.legend);
  };
  const std::size_t shared = std::min(a.steps.size(), b.steps.size());
  for (std::size_t i = 0; i < shared; ++i) {
    if (a.steps[i].total != b.steps[i].total ||
        !std::ranges::equal(a.steps[i].boards, b.steps[i].boards, alike))
      return i;
  }
  return a.steps.size() == b.steps.size() ? std::nullopt : std::optional(shared);
}

Point Explanation::focus(std::size_t step, std::size_t board) const {
  const Step& shown = step < right.steps.size() || !mistaken ? right.steps.at(step)
                                                             : mistaken->trace.steps.at(step);
  const Board& cells = shown.boards[board];
  if (mistaken && step < mistaken->trace.steps.size()) {
    if (const auto cell =
            differing_cell(cells, mistaken->trace.steps[step].boards[board], right.legend))
      return *cell;
  }
  Point best{0, std::clamp(shown.pointer, 0, cells.cols() - 1)};
  int most = interest(cells[best], right.legend);
  for (const Point p : cells.points()) {
    if (const int here = interest(cells[p], right.legend); here > most) {
      best = p;
      most = here;
    }
  }
  return best;
}

Solver variant_wrong_on(const Problem& problem, const Case& input, Solver solver) {
  if (solver.kind != Solver::Kind::mistake || solver.variant != 0) return solver;
  const std::string answer = problem.solvers->solve(kFast, input).output;
  for (Solver other = solver; other.variant < problem.info.mistakes[solver.mistake].variants;
       ++other.variant) {
    if (is_caught(problem, other, input, answer)) return other;
  }
  return solver;
}

Explanation explain(const Problem& problem, const Case& input, Solver solver) {
  if (!problem.info.has_trace) throw UserError(problem.name() + " records no trace to draw");
  Explanation result{&problem, input, problem.solvers->solve(kReference, input).output,
                     problem.insight.trace(kReference, input)};
  if (solver.kind != Solver::Kind::mistake) return result;
  MistakenTrace mistaken{solver, problem.insight.trace(solver, input),
                         problem.solvers->solve(solver, input)};
  mistaken.first_difference = first_difference(result.right, mistaken.trace);
  result.mistaken = std::move(mistaken);
  return result;
}

Words explain_command(const Problem& problem, const Path& file, const std::string& program) {
  Words words = problem.command("explain", {file});
  words.insert(words.begin(), program);
  if (problem.is_exam()) words.emplace_back("--exam");
  return words;
}

std::string on_one_line(std::string_view answer) {
  return fmt::to_string(fmt::join(words_of(answer), " "));
}

std::string caption_of(const Step& step, Locale locale) {
  Words clauses;
  for (const Phrase& clause : step.caption) clauses.push_back(clause.in(locale));
  return joined(clauses, locale == Locale::ko ? ", " : "; ");
}

Phrase ending_of(const Solution& solution) {
  if (solution.ending == Ending::looped) return phrase({"it never stops", "무한 루프에 빠짐"});
  if (solution.ending == Ending::crashed) return phrase({"it crashes", "런타임 에러로 끝남"});
  return phrase({"it ends with the answer {0}", "실행이 끝남, 출력한 답: {0}"},
                on_one_line(solution.output));
}

}  // namespace sharkfuzz
