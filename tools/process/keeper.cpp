#include "tools/process/keeper.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/prctl.h>
#include <sys/wait.h>

#include <array>
#include <csignal>

#include "tools/process/supervisor.h"
#include "tools/process/watchdog.h"
#include "tools/support/error.h"
#include "tools/support/interrupt.h"

namespace sharkfuzz {
namespace {

// It does not hold "sharkfuzz", so that `pkill -9 sharkfuzz` leaves it to clean up.
constexpr const char* kKeeperName = "sf-keeper";

enum class Order { run, call_off };
enum class Reply { outcome, no_server, error };

template <class L, class Visit>
void visit_fields(L& launch, Visit visit) {
  visit(launch.command, launch.warm_command, launch.environment, launch.scratch,
        launch.errors_to_output, launch.input_files, launch.script, launch.memory_kilobytes,
        launch.stack_kilobytes);
}

void keep(const Channel& channel) {
  std::optional<Message> message = channel.receive();
  if (!message) return;
  Launch launch;
  visit_fields(launch, [&](auto&... fields) { message->take(fields...); });
  Supervisor supervisor(launch, channel.fd());

  while ((message = channel.receive())) {
    Order order{};
    message->take(order);
    if (order == Order::call_off) continue;
    std::string input;
    Seconds time_limit{};
    Keeper::Heat heat{};
    message->take(input, time_limit, heat);
    const std::optional<Outcome> outcome = heat == Keeper::Heat::warm
                                               ? supervisor.run_warm(input, time_limit)
                                               : supervisor.run_cold(input, time_limit);
    channel.send(outcome ? Message().put(Reply::outcome, *outcome)
                         : Message().put(Reply::no_server));
  }
}

}  // namespace

Keeper::Keeper(const Launch& launch) {
  auto [ours, theirs] = Channel::pair();
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, theirs.fd(), STDIN_FILENO);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
  posix_spawnattr_t attributes;
  posix_spawnattr_init(&attributes);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  // A session of its own keeps the terminal's Ctrl-C from reaching the target and looking like a
  // crash.
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);
  std::array<char*, 2> arguments = {const_cast<char*>(kKeeperName), nullptr};
  const int failure =
      posix_spawn(&process_, "/proc/self/exe", &actions, &attributes, arguments.data(), environ);
  posix_spawnattr_destroy(&attributes);
  posix_spawn_file_actions_destroy(&actions);
  errno = failure;
  if (failure != 0) throw os_error("cannot start a worker");

  channel_ = std::move(ours);
  visit_fields(launch, [&](const auto&... fields) { channel_.send(Message().put(fields...)); });
}

Keeper::~Keeper() {
  channel_ = {};
  while (waitpid(process_, nullptr, 0) < 0 && errno == EINTR) {
  }
}

std::optional<Outcome> Keeper::run(const std::string& input, Seconds time_limit, Heat heat,
                                   const std::function<bool()>& call_off) {
  channel_.send(Message().put(Order::run, input, time_limit, heat));
  while (!channel_.wait(kWatchInterval)) {
    if (!interrupted() && !(call_off && call_off())) continue;
    channel_.send(Message().put(Order::call_off));
    break;
  }
  std::optional<Message> message = channel_.receive();
  if (!message)
    throw UserError("the process that runs the target was killed, perhaps by the target itself");
  Reply reply{};
  message->take(reply);
  if (reply == Reply::no_server) return std::nullopt;
  if (reply == Reply::error) {
    std::string error;
    message->take(error);
    throw UserError(error);
  }
  Outcome outcome;
  message->take(outcome);
  return outcome;
}

void become_keeper_if_asked(int argc, const char* const* argv) {
  if (argc != 1 || std::string_view(argv[0]) != kKeeperName) return;
  prctl(PR_SET_NAME, kKeeperName);
  closefrom(STDERR_FILENO + 1);
  const Channel channel{Descriptor(STDIN_FILENO)};
  try {
    keep(channel);
  } catch (const std::exception& error) {
    channel.send(Message().put(Reply::error, std::string(error.what())));
  }
  _exit(0);
}

}  // namespace sharkfuzz
