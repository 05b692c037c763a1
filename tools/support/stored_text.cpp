#include "tools/support/stored_text.h"

#include <fcntl.h>

#include <atomic>
#include <cstdlib>

#include "core/descriptor.h"
#include "core/error.h"
#include "core/files.h"

namespace sharkfuzz {
namespace {

// All long texts share one file. It has no name, so nothing is left behind however we end.
int spool() {
  static const Descriptor file = [] {
    std::string name = temporary_folder() / "sharkfuzz-texts-XXXXXX";
    Descriptor made(mkostemp(name.data(), O_CLOEXEC));
    if (!made) throw os_error("cannot make a file in " + temporary_folder().string());
    unlink(name.c_str());
    return made;
  }();
  return file.get();
}

// `move` is pread or pwrite, either of which may do only a part.
template <class Byte, class Move>
void transfer(Move move, Byte* bytes, off_t start, off_t size) {
  for (off_t done = 0; done < size;) {
    const ssize_t moved = move(spool(), bytes + done, size - done, start + done);
    if (moved > 0)
      done += moved;
    else if (moved == 0 || errno != EINTR)
      throw os_error("cannot keep the large inputs in " + temporary_folder().string());
  }
}

}  // namespace

struct StoredText::Extent {
  explicit Extent(const std::string& text) : size(std::ssize(text)) {
    static std::atomic<off_t> end = 0;
    start = end.fetch_add(size);
    transfer(pwrite, text.data(), start, size);
  }
  Extent(const Extent&) = delete;
  Extent& operator=(const Extent&) = delete;
  ~Extent() { fallocate(spool(), FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, start, size); }

  off_t start = 0;
  off_t size;
};

StoredText::StoredText(std::string text) : size_(text.size()) {
  if (size_ > kLongestInMemory)
    extent_ = std::make_shared<const Extent>(text);
  else
    short_text_ = std::move(text);
}

std::string StoredText::str() const {
  if (!extent_) return short_text_;
  std::string text(size_, '\0');
  transfer(pread, text.data(), extent_->start, extent_->size);
  return text;
}

}  // namespace sharkfuzz
