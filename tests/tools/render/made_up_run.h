#pragma once

// A run with all that the built-in problems' traces lack: two boards of different sizes, several
// things in a cell, diagonal headings, marks of its own, and an answer of two lines.

#include "tools/render/explanation.h"

namespace sharkfuzz::made_up {

enum : Figure { kCrab = 1, kBoat, kScent };
enum : Mark { kNet = 1, kWake };

inline Trace trace() {
  Trace made{
      .legend = {.figures = {{.name = "crab", .picture = pictures::kFish, .colour = "salmon"},
                             {.name = "boat", .text = "B", .key = Wording{"B boat", "B 배"}},
                             {.name = "scent", .is_amount = true}},
                 .marks = {{.name = "net",
                            .meaning = {"net", "그물"},
                            .text = "{n}",
                            .outline = "3px ridge",
                            .colour = "purple",
                            .is_state = true},
                           {.name = "wake",
                            .meaning = {"wake", "물결"},
                            .text = "~n",
                            .text_alone = "~",
                            .picture = "M4 18L20 12L36 18V24L20 18L4 24Z"}}},
      .boards = {{2, 3, Wording{"sea", "바다"}}, {1, 2, Wording{"scents", "냄새"}}}};
  for (const char* total : {"0\n0", "12\n3"}) {
    Step& step = made.add_step(total);
    step.caption = {phrase({"crabs walk", "게가 이동"})};
    step.boards[0].add({0, 0}, {kCrab, 1, heading_of({-1, 1})});
    step.boards[0].add({0, 0}, {kCrab, 2, heading_of({1, -1})});
    step.boards[0].add({0, 0}, {kBoat});
    step.boards[0].mark({0, 0}, kNet);
    step.boards[0].mark({1, 1}, kWake);
    step.boards[1].add({0, 1}, {kScent, 7});
  }
  return made;
}

// Beside a run that has another scent in its last step. `problem` only lends a mistake's name.
inline Explanation explanation(const Problem& problem) {
  Trace wrong = trace();
  wrong.steps[1].boards[1].put({0, 1}, {kScent, 8});
  return {&problem, problem.inputs->generate(0, 1, 0), "12\n3", trace(),
          MistakenTrace{problem.wrong_solvers()[0],
                        wrong,
                        {.output = "12\n4"},
                        first_difference(trace(), wrong)}};
}

}  // namespace sharkfuzz::made_up
