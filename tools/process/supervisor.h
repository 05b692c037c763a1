#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>

#include "core/descriptor.h"
#include "tools/process/broker.h"
#include "tools/process/machine.h"
#include "tools/process/scratch.h"
#include "tools/process/spawner.h"

namespace sharkfuzz {

// Which of a confined program's calls that name a file are trapped.
enum class Trapping { changes, reads_too };

// Thrown when a run needs a new supervisor. The keeper is restarted, and the run is repeated.
struct NeedsNewKeeper {
  Trapping trapping;
};

// Runs a program again and again, and leaves none of its processes or files behind. A supervisor
// takes over its process's signals, limits and children, so each lives in its own keeper process.
class Supervisor {
 public:
  // A run is abandoned as soon as `abandon_fd` has something to read. Any confinement but `none`
  // is enforced.
  Supervisor(Launch launch, Trapping trapping, int abandon_fd);
  Supervisor(const Supervisor&) = delete;
  Supervisor& operator=(const Supervisor&) = delete;
  ~Supervisor();

  // Throws UserError if a failure may be the machine's fault. Both runs may throw NeedsNewKeeper.
  Outcome run_cold(const Job& job);
  // Returns nothing if the server cannot start. If the outcome is not marked warm, the server ended
  // or was stopped, or the run had to be cold. A job with its own streams gets its own server.
  std::optional<Outcome> run_warm(const Job& job);
  std::vector<NamedFile> files_left() const { return scratch_.value().contents(); }

 private:
  struct Pipe {
    Descriptor read;
    Descriptor write;
  };
  struct Server {
    pid_t process = 0;
    Pipe requests;
    Pipe replies;
  };

  static Pipe make_pipe();
  void enter_folder();
  void start_spawner();
  void prepare_run(const Job& job);
  Words arguments_of(const Job& job) const;
  pid_t spawn(const Words& command, const Streams& streams, const Server* server);
  Outcome await(pid_t process, const Job& job, bool from_server);
  std::optional<Outcome> reap(pid_t process, Seconds time_limit) const;
  std::optional<Outcome> read_reply(Seconds elapsed, Seconds time_limit) const;
  void drain();
  void stop_server();
  void kill_strays() const;

  Launch launch_;
  Trapping trapping_;
  int abandon_fd_;
  Machine machine_;
  std::optional<Scratch> scratch_;
  Descriptor input_;
  Descriptor image_;
  Descriptor child_signals_;
  Pipe output_pipe_ = make_pipe();
  Pipe error_pipe_ = make_pipe();
  std::string output_;
  std::string errors_;
  Server server_;
  std::optional<Spawner> spawner_;
  std::optional<Broker> broker_;
};

}  // namespace sharkfuzz
