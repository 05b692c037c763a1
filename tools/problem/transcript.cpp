#include "tools/problem/transcript.h"

#include <fmt/core.h>

#include <sstream>

namespace sharkfuzz {
namespace {

// The text is this word and some numbers on one line, the comment's lines each after a #, the
// dialogue, a blank line, and then what the interactor wrote.
constexpr std::string_view kTranscriptMark = "sharkfuzz-transcript ";

}  // namespace

std::string Transcript::text() const {
  std::string text = fmt::format("{}{} {:d} {}", kTranscriptMark, static_cast<int>(ruling.kind),
                                 has_failed, lines_of_program);
  if (ruling.marks)
    text += fmt::format(" {} {}", static_cast<int>(ruling.marks->unit), ruling.marks->amount);
  for (const std::string_view line : lines_of(ruling.comment)) text.append("\n#").append(line);
  for (const std::string& line : lines) text += "\n" + line;
  return text + "\n\n" + written;
}

std::optional<Transcript> Transcript::parse(std::string_view text) {
  if (!text.starts_with(kTranscriptMark)) return std::nullopt;
  const std::size_t end = std::min(text.find("\n\n"), text.size());
  const std::vector<std::string_view> lines = lines_of(text.substr(0, end));
  Transcript transcript{.written = std::string(text.substr(std::min(end + 2, text.size())))};
  std::istringstream numbers(std::string(lines[0].substr(kTranscriptMark.size())));
  int kind = 0;
  int unit = 0;
  double amount = 0;
  numbers >> kind >> transcript.has_failed >> transcript.lines_of_program;
  transcript.ruling.kind = static_cast<Ruling::Kind>(kind);
  if (numbers >> unit >> amount) transcript.ruling.marks = {static_cast<Marks::Unit>(unit), amount};
  Words comment;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].starts_with('#'))
      comment.emplace_back(lines[i].substr(1));
    else
      transcript.lines.emplace_back(lines[i]);
  }
  transcript.ruling.comment = joined(comment, "\n");
  return transcript;
}

// No run has this text, since an acceptance without marks has no comment.
std::string answer_of_no_solver() { return Transcript{{Ruling::Kind::right, "no solver"}}.text(); }

std::string plain_answer(std::string_view answer) {
  const std::optional<Transcript> transcript = Transcript::parse(answer);
  return transcript ? transcript->written : std::string(answer);
}

}  // namespace sharkfuzz
