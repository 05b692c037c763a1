#include "tools/process/broker.h"

#include <fmt/core.h>
#include <netdb.h>
#include <seccomp.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>

#include <algorithm>
#include <cerrno>
#include <climits>
#include <cstdlib>
#include <memory>
#include <utility>

#include "tools/process/watchdog.h"

namespace sharkfuzz {
namespace {

// Returns "" for a system call that is newer than libseccomp.
std::string name_of_call(int number) {
  const std::unique_ptr<char, decltype(&std::free)> name(
      seccomp_syscall_resolve_num_arch(SCMP_ARCH_NATIVE, number), std::free);
  return name ? name.get() : "";
}

// Formats the socket address that an argument points to. Returns "" if it cannot be read.
std::string socket_address_in(const TrappedCall& call, unsigned argument) {
  sockaddr_storage address{};
  const std::size_t size =
      std::min<std::size_t>(call.arguments.at(argument + 1), sizeof(sockaddr_un));
  call.read(argument, std::as_writable_bytes(std::span(&address, 1)).first(size));
  if (address.ss_family == AF_UNIX) return reinterpret_cast<const sockaddr_un&>(address).sun_path;
  std::array<char, NI_MAXHOST> host{};
  std::array<char, NI_MAXSERV> port{};
  if (getnameinfo(reinterpret_cast<const sockaddr*>(&address), size, host.data(), host.size(),
                  port.data(), port.size(), NI_NUMERICHOST | NI_NUMERICSERV) != 0)
    return "";
  return fmt::format("{}:{}", host.data(), port.data());
}

}  // namespace

Broker::Broker(Descriptor listener, const Launch& launch, const Path& scratch,
               const Descriptor& input)
    : listener_(std::move(listener)), files_(launch, scratch, input, refusals_) {}

void Broker::answer_one() {
  if (const std::optional<TrappedCall> call = TrappedCall::receive(listener_))
    call->answer(listener_, answer(*call));
}

CallAnswer Broker::answer(const TrappedCall& call) {
  if (!call.number) {
    add_refusal(refusals_, {Refusal::Kind::system_call, "int 0x80 (32-bit)"});
    return Finish{ENOSYS};
  }
  const std::span<const FileCall> forms = file_calls();
  if (const auto form = std::ranges::find(forms, *call.number, &FileCall::number);
      form != forms.end())
    return files_.answer(call, *form);

  const int first = call.integer(0);
  switch (*call.number) {
    case SCMP_SYS(kill):
      // A process group has the id of its first process, and 0 stands for the caller's group.
      return if_own_process(first == 0 ? getpgid(call.thread) : first);
    case SCMP_SYS(tkill):
    case SCMP_SYS(tgkill):
    case SCMP_SYS(rt_sigqueueinfo):
    case SCMP_SYS(rt_tgsigqueueinfo):
    case SCMP_SYS(prlimit64):
    case SCMP_SYS(sched_setaffinity):
    case SCMP_SYS(sched_setparam):
    case SCMP_SYS(sched_setscheduler):
      return if_own_process(first == 0 ? call.thread : first);
    case SCMP_SYS(setpgid):
      return if_own_process(call.integer(1) == 0 ? call.thread : call.integer(1));
    case SCMP_SYS(setpriority):
      if (first != PRIO_PROCESS) break;
      return if_own_process(call.integer(1) == 0 ? call.thread : call.integer(1));

    // Runtimes create sockets just to probe for support, so only using a socket is refused.
    case SCMP_SYS(socket):
      if (first == AF_UNIX || first == AF_INET || first == AF_INET6) return Proceed{};
      return Finish{EAFNOSUPPORT};
    case SCMP_SYS(connect):
    case SCMP_SYS(bind):
      return refuse_network(call, 1);
    case SCMP_SYS(sendto):
      return refuse_network(call, 4);
    case SCMP_SYS(listen):
    case SCMP_SYS(sendmsg):
    case SCMP_SYS(sendmmsg):
      return refuse_network(call, std::nullopt);

    // A file system without symbolic links gives EPERM too, so programs can handle it.
    case SCMP_SYS(symlink):
    case SCMP_SYS(symlinkat):
      add_refusal(refusals_, {Refusal::Kind::system_call, "symlink"});
      return Finish{EPERM};

    // Runtimes try these calls and cope when they fail, so no refusal is recorded.
    case SCMP_SYS(ioctl):
      return Finish{ENOTTY};
    case SCMP_SYS(fcntl):
      return Finish{EINVAL};
    case SCMP_SYS(openat2):
    case SCMP_SYS(io_uring_setup):
    case SCMP_SYS(pidfd_open):
      return Finish{ENOSYS};
    default:
      break;
  }
  const std::string name = name_of_call(*call.number);
  if (!name.empty()) add_refusal(refusals_, {Refusal::Kind::system_call, name});
  return Finish{ENOSYS};
}

CallAnswer Broker::if_own_process(int id) {
  // -1 stands for every process, and any other negative id for a group.
  const pid_t process = id < -1 && id != INT_MIN ? -id : id;
  std::optional<pid_t> parent = parent_of(process);
  if (!parent && id != -1) return Finish{ESRCH};
  while (parent && *parent != getpid()) parent = parent_of(*parent);
  // The keeper's own group holds the spawner, and nothing of the program.
  if (parent && getpgid(process) != getpgrp()) return Proceed{};
  add_refusal(refusals_, {Refusal::Kind::other_process, std::to_string(id)});
  return Finish{EPERM};
}

CallAnswer Broker::refuse_network(const TrappedCall& call, std::optional<unsigned> address) {
  const std::string place = address ? socket_address_in(call, *address) : "";
  // The C library tries nscd before it reads /etc/passwd, which is not worth reporting.
  if (!contains(place, "/nscd/"))
    add_refusal(refusals_, {Refusal::Kind::network,
                            place.empty() ? name_of_call(call.number.value()) : place});
  return Finish{EACCES};
}

void Broker::report(Outcome& outcome) {
  files_.report(outcome);
  outcome.refusals = std::exchange(refusals_, {});
}

}  // namespace sharkfuzz
