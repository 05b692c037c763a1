#include "tools/process/dialogue_log.h"

#include <fmt/core.h>

#include <utility>

namespace sharkfuzz {
namespace {

constexpr std::size_t kLinesAtEachEnd = 50;
constexpr std::size_t kLongestLoggedLine = 200;

std::string logged(DialogueLog::Speaker speaker, std::string_view line) {
  std::size_t kept = std::min(line.size(), kLongestLoggedLine);
  // A character of UTF-8 is not cut in two.
  while (kept > 0 && kept < line.size() && (line[kept] & 0xC0) == 0x80) --kept;
  return fmt::format("{}{}{}", speaker == DialogueLog::Speaker::program ? '>' : '<',
                     line.substr(0, kept), kept < line.size() ? "..." : "");
}

}  // namespace

void DialogueLog::add(Speaker speaker, std::string_view bytes) {
  has_heard_program_ = has_heard_program_ || speaker == Speaker::program;
  std::string& open = open_[static_cast<int>(speaker)];
  while (true) {
    const std::size_t end = bytes.find('\n');
    open += bytes.substr(0, std::min(end, kLongestLoggedLine + 1 - open.size()));
    if (end == std::string_view::npos) return;
    bytes.remove_prefix(end + 1);
    lines_of_program_ += speaker == Speaker::program ? 1 : 0;
    std::string line = logged(speaker, std::exchange(open, {}));
    if (first_.size() < kLinesAtEachEnd) {
      first_.push_back(std::move(line));
      continue;
    }
    last_.push_back(std::move(line));
    if (last_.size() <= kLinesAtEachEnd) continue;
    last_.pop_front();
    has_left_some_out_ = true;
  }
}

Words DialogueLog::lines() const {
  Words all = first_;
  if (has_left_some_out_) all.emplace_back("...");
  all.insert(all.end(), last_.begin(), last_.end());
  for (const Speaker speaker : {Speaker::interactor, Speaker::program}) {
    if (const std::string& open = open_[static_cast<int>(speaker)]; !open.empty())
      all.push_back(logged(speaker, open));
  }
  return all;
}

}  // namespace sharkfuzz
