#include "tools/runner/change_watch.h"

#include <unistd.h>

#include <algorithm>
#include <thread>
#include <utility>

#include "core/error.h"
#include "tools/support/clock.h"
#include "tools/support/durations.h"

namespace sharkfuzz {

ChangeWatch::ChangeWatch(std::vector<Path> files, Listener& listener)
    : files_(std::move(files)), listener_(listener) {}

std::string ChangeWatch::stamps() const {
  std::string text;
  for (const Path& file : files_) text += stamp_of(file) + ";";
  return text;
}

int ChangeWatch::version() {
  if (files_.empty()) return 0;
  const std::lock_guard lock(mutex_);
  std::string now = stamps();
  if (now == stamps_) return version_;

  const auto is_whole = [&] {
    std::error_code error;
    // A linker marks its output executable last.
    return access(files_[0].c_str(), X_OK) == 0 &&
           std::ranges::all_of(files_, [&](const Path& file) {
             return std::filesystem::file_size(file, error) > 0 && !error;
           });
  };
  const Deadline deadline(durations::kLongestChangingFile);
  for (std::string before; !listener_.cancellation.requested() && (now != before || !is_whole());) {
    if (deadline.passed())
      throw UserError(files_.back().string() + " was removed or emptied while it was being tested");
    std::this_thread::sleep_for(durations::kQuietFile);
    before = std::exchange(now, stamps());
  }
  listener_.note(phrase({"{0} has changed; the new version is tested from here on",
                         "{0} 파일이 바뀌어 지금부터는 새 버전을 검사합니다"},
                        files_.back().string()));
  stamps_ = now;
  return ++version_;
}

}  // namespace sharkfuzz
