#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "tools/runner/process_target.h"

namespace sharkfuzz {

// The exit status by which a solver says that an input breaks a promise of the statement.
inline constexpr int kInvalidInputStatus = 77;

// One of a folder's programs. It is built when it is first needed, and any thread may run it.
class OwnProgram {
 public:
  // The last two are for a generator. See TargetSpec::has_seeded_clock.
  enum class Build { plain, sanitized, clocked, clocked_and_watched };

  OwnProgram(const Problem& problem, Path file, Role role, Listener& listener,
             Build build = Build::plain);

  const Path& file() const { return file_; }
  const std::string& name() const { return name_; }
  // Builds the program if necessary. Throws OwnFault if it does not compile.
  const Target& built() const;
  // If a warm run crashes, it is repeated in a new process, and that outcome is returned.
  Outcome run(const Case& input, RunOptions options) const;

 private:
  // A helper, such as a checker, runs briefly and must give a result, so it is never cancelled.
  struct Uncancellable : Listener {
    explicit Uncancellable(Listener& to) : outer(to) {}
    void note(const Phrase& message) override { outer.note(message); }
    void progress(const Phrase& status, double fraction) override {
      outer.progress(status, fraction);
    }

    Listener& outer;
  };

  const Problem& problem_;
  Path file_;
  std::string name_;

  Role role_;
  Build build_;
  mutable Uncancellable uncancellable_;
  mutable std::mutex mutex_;
  mutable std::unique_ptr<Target> target_;
  mutable std::exception_ptr build_failure_;
  mutable std::vector<std::unique_ptr<Runner>> idle_;
};

// The problem's limits are for submissions. The programs that judge them get more room.
int megabytes_for_own_programs(const Problem& problem);

// Describes how a run ended, and quotes a few lines of its standard error.
std::string account_of(const Outcome& outcome);

// The name of the exception that ended a Python, Java or JavaScript program, or an empty view.
std::string_view uncaught_exception_in(const Outcome& outcome);

}  // namespace sharkfuzz
