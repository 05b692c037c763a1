#pragma once

#include <memory>
#include <mutex>
#include <optional>

#include "tools/runner/target.h"

namespace sharkfuzz {

// A program that is run only for evidence on whether an expected answer can be believed. It is
// built when it is first asked, and one that cannot be built or run says nothing.
class Witness {
 public:
  enum class Form {
    as_written,
    // Its integers do not wrap as they do in the program. Only C, C++ and Java have this form.
    unwrapped,
  };

  // `file` is one of the programs in the problem's folder.
  Witness(const Problem& problem, Path file, Form form, Cancellation cancellation);

  const Path& file() const { return file_; }
  // Nothing unless the run ends well. It is safe from any thread.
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
