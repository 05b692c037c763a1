#pragma once

#include <array>
#include <deque>
#include <string>
#include <string_view>

#include "core/text.h"

namespace sharkfuzz {

// Keeps the first and the last lines of a dialogue. As in Kattis's .interaction files, a line
// starts with > if the program said it, and with < if the interactor did.
class DialogueLog {
 public:
  enum class Speaker { program, interactor };

  void add(Speaker speaker, std::string_view bytes);
  void note_end_of_programs_output() { has_heard_program_ = true; }
  // Whether the program has said anything, or has shown that it never will.
  bool has_heard_program() const { return has_heard_program_; }
  // A line of three dots stands for those that are left out.
  Words lines() const;
  std::size_t lines_of_program() const { return lines_of_program_; }

 private:
  Words first_;
  std::deque<std::string> last_;
  bool has_left_some_out_ = false;
  bool has_heard_program_ = false;
  std::size_t lines_of_program_ = 0;
  // Each speaker's unfinished line.
  std::array<std::string, 2> open_;
};

}  // namespace sharkfuzz
