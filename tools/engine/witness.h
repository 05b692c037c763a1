#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "tools/runner/target.h"

namespace sharkfuzz {

// A program that is run only to check whether an expected answer can be believed. It is built on
// first use. If it cannot be built or run, it gives no outcome, and that is not an error.
class Witness {
 public:
  enum class Form {
    as_written,
    // A copy whose integers do not overflow silently. Only C, C++ and Java have this form.
    unwrapped,
  };

  // `file` is one of the programs in the problem's folder.
  Witness(const Problem& problem, Path file, Form form, Cancellation cancellation);

  const Path& file() const { return file_; }
  // Returns nothing unless the run ends well. This is safe to call from any thread.
  std::optional<Outcome> run(const Case& input);

 private:
  std::unique_ptr<Target> build();

  const Problem& problem_;
  const Path file_;
  const Form form_;
  Listener quiet_;
  std::once_flag built_;
  std::unique_ptr<Target> target_;
};

}  // namespace sharkfuzz
