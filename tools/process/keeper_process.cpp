#include "tools/process/keeper_process.h"

#include "core/error.h"

namespace sharkfuzz {
namespace {

// The name avoids "sharkfuzz", so that `pkill -9 sharkfuzz` leaves the keeper to clean up.
constexpr const char* kKeeperName = "sf-keeper";

enum class KeeperRequest { run, abandon, collect };
enum class KeeperReply { done, no_server, needs_new_keeper, error };

void keep(const Channel& channel) {
  std::optional<Message> message = channel.receive();
  if (!message) return;
  Launch launch;
  Trapping trapping{};
  message->take(launch, trapping);
  message.reset();
  Supervisor supervisor(std::move(launch), trapping, channel.fd());

  while ((message = channel.receive())) {
    KeeperRequest request{};
    message->take(request);
    if (request == KeeperRequest::collect)
      channel.send(Message().put(KeeperReply::done, supervisor.files_left()));
    if (request != KeeperRequest::run) continue;
    Job job;
    KeeperProcess::Start start{};
    message->take(job, start);
    const std::optional<Outcome> outcome =
        start == KeeperProcess::Start::warm ? supervisor.run_warm(job) : supervisor.run_cold(job);
    channel.send(outcome ? Message().put(KeeperReply::done, *outcome)
                         : Message().put(KeeperReply::no_server));
  }
}

template <class Result>
std::optional<Result> receive_reply(const Channel& channel) {
  std::optional<Message> message = channel.receive();
  if (!message)
    throw UserError("the process that runs the target was killed, perhaps by the target itself");
  KeeperReply reply{};
  message->take(reply);
  if (reply == KeeperReply::no_server) return std::nullopt;
  if (reply == KeeperReply::needs_new_keeper) {
    Trapping trapping{};
    message->take(trapping);
    throw NeedsNewKeeper{trapping};
  }
  if (reply == KeeperReply::error) {
    std::string error;
    message->take(error);
    throw UserError(error);
  }
  Result result;
  message->take(result);
  return result;
}

}  // namespace

KeeperProcess::KeeperProcess(Launch launch) : launch_(std::move(launch)) {
  if (!is_confined(launch_.confinement)) {
    launch_.confinement = Confinement::none;
    launch_.readable.clear();
  }
  restart();
}

// The keeper's standard output is our standard error, so it never holds an output pipe open.
void KeeperProcess::restart() {
  end();
  process_ = start_own_process(kKeeperName, {STDERR_FILENO, STDERR_FILENO});
  process_.channel.send(Message().put(launch_, trapping_));
}

void KeeperProcess::end() {
  process_.channel = {};
  if (const pid_t id = std::exchange(process_.id, 0); id != 0) wait_for(id);
}

void KeeperProcess::begin_run(const Job& job, Start start) const {
  channel().send(Message().put(KeeperRequest::run, job, start));
}

void KeeperProcess::abandon_run() const { channel().send(Message().put(KeeperRequest::abandon)); }

std::optional<Outcome> KeeperProcess::outcome() {
  try {
    return receive_reply<Outcome>(channel());
  } catch (const NeedsNewKeeper& need) {
    trapping_ = need.trapping;
    throw;
  }
}

// The keeper's first child is its spawner, and the others are the program's.
Activity KeeperProcess::activity() const {
  const std::vector<pid_t> children = children_of(process_.id);
  if (children.size() < 2 || activity_of({process_.id}) == Activity::running)
    return Activity::running;
  const Activity activity = activity_of({children.begin() + 1, children.end()});
  // A dead child is not at rest. The keeper is about to report its end or, if it was the spawner's
  // trial spawn, has yet to start the program.
  return is_alive(children[1]) ? activity : Activity::running;
}

std::vector<NamedFile> KeeperProcess::files_left() const {
  channel().send(Message().put(KeeperRequest::collect));
  return receive_reply<std::vector<NamedFile>>(channel()).value();
}

void become_keeper_if_asked(int argc, const char* const* argv) {
  const std::optional<Channel> channel = started_as(kKeeperName, argc, argv);
  if (!channel) return;
  try {
    keep(*channel);
  } catch (const NeedsNewKeeper& need) {
    channel->send(Message().put(KeeperReply::needs_new_keeper, need.trapping));
  } catch (const std::exception& error) {
    channel->send(Message().put(KeeperReply::error, std::string(error.what())));
  }
  _exit(0);
}

}  // namespace sharkfuzz
