#include "tools/process/spawner.h"

#include <fcntl.h>
#include <link.h>
#include <malloc.h>
#include <sched.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>
#include <sys/wait.h>

#include <array>
#include <bit>
#include <csignal>
#include <span>

#include "core/error.h"
#include "tools/process/watchdog.h"

// An alias of clone() that the thread sanitizer does not mistake for a fork.
extern "C" int __clone(int (*function)(void*), void* stack, int flags, void* argument, ...);

namespace sharkfuzz {
namespace {

// What the child needs between clone and exec, when it must not allocate.
struct ExecArguments {
  char* const* arguments;
  char* const* environment;
  const int* descriptors;
  int descriptor_count;
  int image;
  int error;
};

std::vector<char*> pointers_to(const Words& words) {
  std::vector<char*> pointers;
  for (const std::string& word : words) pointers.push_back(const_cast<char*>(word.c_str()));
  pointers.push_back(nullptr);
  return pointers;
}

// The child runs in the spawner's memory and never returns there, which confuses the sanitizers.
[[gnu::no_sanitize_address, gnu::no_sanitize_thread]] int become_program(void* argument) {
  ExecArguments& start = *static_cast<ExecArguments*>(argument);
  setpgid(0, 0);
  // The program must die even if the keeper is killed before it can clean up.
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  for (int place = 0; place < start.descriptor_count; ++place)
    syscall(SYS_dup3, start.descriptors[place], place, 0);
  if (start.image >= 0) {
    syscall(SYS_execveat, start.image, "", start.arguments, start.environment, AT_EMPTY_PATH);
  } else {
    execvpe(start.arguments[0], start.arguments, start.environment);
  }
  start.error = errno;
  return 127;
}

// Starting up has touched megabytes of code that would count towards every program's peak memory.
// Code pages are read in again on demand, so it is safe to drop them all.
void forget_peak_memory(const Descriptor& clear_refs) {
  using Pages = std::vector<std::span<std::byte>>;
  const auto list_code = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
    for (const auto& segment : std::span(library->dlpi_phdr, library->dlpi_phnum)) {
      const std::uintptr_t start = library->dlpi_addr + segment.p_vaddr;
      const std::uintptr_t offset = start % getpagesize();
      if (segment.p_type == PT_LOAD && (segment.p_flags & PF_W) == 0)
        static_cast<Pages*>(list)->emplace_back(std::bit_cast<std::byte*>(start - offset),
                                                segment.p_memsz + offset);
    }
    return 0;
  };
  Pages code;
  dl_iterate_phdr(list_code, &code);
  malloc_trim(0);
  // Two rounds are needed, as the first call of a function makes the linker read every library.
  for (int round = 0; round < 2; ++round) {
    for (const std::span<std::byte> pages : code)
      madvise(pages.data(), pages.size(), MADV_DONTNEED);
    // Writing 5 resets the peak to the present size. See proc(5).
    write_all(clear_refs.get(), "5");
  }
}

[[noreturn]] void serve_spawns(const Channel& channel, const Words& environment,
                               const Descriptor& clear_refs) {
  alignas(16) static std::array<std::byte, std::size_t{256} << 10U> stack;
  const std::vector<char*> settings = pointers_to(environment);
  for (bool is_first = true; std::optional<Message> message = channel.receive(); is_first = false) {
    Spawner::Request request;
    message->take(request);
    const std::vector<char*> arguments = pointers_to(request.command);
    ExecArguments start{arguments.data(),
                        settings.data(),
                        request.descriptors.data(),
                        static_cast<int>(request.descriptors.size()),
                        request.image,
                        0};
    const pid_t child = __clone(become_program, stack.data() + stack.size(),
                                CLONE_VM | CLONE_VFORK | CLONE_PARENT, &start);
    channel.send(Message().put(child, child < 0 ? errno : start.error));
    if (is_first) forget_peak_memory(clear_refs);
  }
  _exit(0);
}

[[noreturn]] void become_spawner(const Channel& channel, pid_t keeper, const Words& environment,
                                 const std::function<Descriptor()>& restrict) {
  prctl(PR_SET_PDEATHSIG, SIGKILL);
  if (getppid() != keeper) _exit(0);
  sigset_t none;
  sigemptyset(&none);
  sigprocmask(SIG_SETMASK, &none, nullptr);
  try {
    const Descriptor clear_refs(open("/proc/self/clear_refs", O_WRONLY | O_CLOEXEC));
    const Descriptor listener = restrict();
    // Landlock would let a program ptrace the spawner, unless the spawner is not dumpable.
    prctl(PR_SET_DUMPABLE, 0);
    channel.send(Message().put(std::string(), listener.get()));
    serve_spawns(channel, environment, clear_refs);
  } catch (const std::exception& error) {
    channel.send(Message().put(std::string(error.what()), -1));
  }
  _exit(0);
}

}  // namespace

Spawner::Spawner(const Words& environment, const std::function<Descriptor()>& restrict) {
  const pid_t keeper = getpid();
  // This forks with shared descriptors and no SIGCHLD, so a plain wait() ignores the spawner.
  id_ = static_cast<pid_t>(syscall(SYS_clone, CLONE_FILES, nullptr, nullptr, nullptr, nullptr));
  if (id_ < 0) throw os_error("cannot start a worker");
  if (id_ == 0) become_spawner(ends_.second, keeper, environment, restrict);
  std::string error;
  int listener = -1;
  receive().take(error, listener);
  if (!error.empty()) throw UserError(error);
  listener_ = Descriptor(listener);
  // This spawn is meant to fail. It makes the dynamic linker work before any peak is measured.
  try_spawn({{"/"}});
}

Spawner::~Spawner() {
  kill(id_, SIGKILL);
  waitpid(id_, nullptr, __WALL);
}

// The descriptors are shared, so the channel stays open if the spawner dies. We poll for that.
Message Spawner::receive() const {
  while (!ends_.first.wait(kWatchInterval)) {
    siginfo_t death{};
    waitid(P_PID, id_, &death, WEXITED | WNOHANG | WNOWAIT | __WALL);
    if (death.si_pid != 0 && !ends_.first.wait({}))
      throw UserError("the process that starts the target was killed");
  }
  return ends_.first.receive().value();
}

pid_t Spawner::try_spawn(const Request& request) const {
  ends_.first.send(Message().put(request));
  pid_t child = 0;
  int error = 0;
  receive().take(child, error);
  if (error == 0) return child;
  if (child > 0) waitpid(child, nullptr, __WALL);
  errno = error;
  return -1;
}

pid_t Spawner::spawn(const Request& request) const {
  const pid_t child = try_spawn(request);
  if (child < 0) throw os_error("cannot run " + request.command[0]);
  return child;
}

}  // namespace sharkfuzz
