#include "tools/process/syscall_filter.h"

#include <fcntl.h>
#include <linux/filter.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <algorithm>
#include <memory>

#include "core/error.h"
#include "core/text.h"
#include "tools/process/file_calls.h"

namespace sharkfuzz {
namespace {

// These calls touch only the caller, its memory, or descriptors that it was allowed to open. With
// an allow list, any call that a later kernel adds is trapped.
constexpr std::string_view kHarmlessCalls =
    // Descriptors.
    "read write readv writev pread64 pwrite64 preadv pwritev preadv2 pwritev2 lseek close "
    "close_range dup dup2 dup3 pipe pipe2 fstat fstatfs ftruncate fallocate fsync fdatasync "
    "fadvise64 readahead flock getdents getdents64 sendfile splice tee copy_file_range "
    "memfd_create eventfd eventfd2 poll ppoll select pselect6 epoll_create epoll_create1 "
    "epoll_ctl epoll_wait epoll_pwait epoll_pwait2 inotify_init inotify_init1 inotify_add_watch "
    "inotify_rm_watch "
    // Paths that are only looked at, or that Landlock guards with no help.
    "getcwd chdir fchdir umask readlink readlinkat statfs getxattr lgetxattr fgetxattr listxattr "
    "llistxattr flistxattr mknod mknodat execve execveat "
    // Memory.
    "brk mmap munmap mremap mprotect madvise mincore msync mlock mlock2 munlock mlockall "
    "munlockall membarrier mbind get_mempolicy set_mempolicy pkey_alloc pkey_free pkey_mprotect "
    // The program's own threads and children. Landlock limits ptrace to them.
    "clone clone3 fork vfork wait4 waitid exit exit_group futex futex_waitv set_tid_address "
    "set_robust_list rseq arch_prctl prctl personality setsid ptrace sched_yield restart_syscall "
    "setrlimit setuid setgid setresuid setresgid "
    // Signals that it receives, and clocks.
    "rt_sigaction rt_sigprocmask rt_sigreturn rt_sigpending rt_sigsuspend rt_sigtimedwait "
    "sigaltstack signalfd signalfd4 pause alarm getitimer setitimer timer_create timer_settime "
    "timer_gettime timer_getoverrun timer_delete timerfd_create timerfd_settime timerfd_gettime "
    "nanosleep clock_nanosleep clock_gettime clock_getres gettimeofday time times "
    // Calls that only read information.
    "getpid getppid gettid getpgid getpgrp getsid getuid geteuid getgid getegid getresuid "
    "getresgid getgroups capget getrlimit getrusage getpriority getcpu getrandom uname sysinfo "
    "sched_getaffinity sched_getparam sched_getscheduler sched_getattr sched_get_priority_max "
    "sched_get_priority_min sched_rr_get_interval "
    // Sockets that lead nowhere, since none can be bound or connected.
    "socketpair getsockname getpeername getsockopt setsockopt recvfrom recvmsg shutdown";

// TCGETS2, whose header conflicts with the C library's terminal header.
constexpr scmp_datum_t kGetTerminalSettings2 = 0x802C542A;
// The fcntl commands from F_SETLEASE on affect only the descriptor.
constexpr scmp_datum_t kFirstLinuxFcntl = 1024;

// SECCOMP_FILTER_FLAG_WAIT_KILLABLE_RECV, of Linux 5.19. Without it a signal can interrupt a call
// that the keeper has already carried out, and the program then makes it a second time.
constexpr unsigned long kFinishReceivedCalls = 1U << 5U;

Descriptor load_steps(std::vector<sock_filter> steps) {
  const sock_fprog program{static_cast<unsigned short>(steps.size()), steps.data()};
  // Without SPEC_ALLOW, older kernels slow the program down to guard it against Spectre.
  constexpr unsigned long kFlags =
      SECCOMP_FILTER_FLAG_NEW_LISTENER | SECCOMP_FILTER_FLAG_SPEC_ALLOW;
  prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0);
  for (const unsigned long flags : {kFlags | kFinishReceivedCalls, kFlags}) {
    Descriptor listener(
        static_cast<int>(syscall(SYS_seccomp, SECCOMP_SET_MODE_FILTER, flags, &program)));
    if (listener) return listener;
  }
  throw errno == EBUSY ? UserError("something else already traps this process's system calls")
                       : os_error("this kernel cannot trap system calls");
}

class Filter {
 public:
  explicit Filter(std::uint32_t otherwise) : context_(seccomp_init(otherwise), seccomp_release) {
    if (!context_) throw UserError("this kernel cannot trap system calls");
    // By default, libseccomp would kill a program that makes a 32-bit call.
    seccomp_attr_set(context_.get(), SCMP_FLTATR_ACT_BADARCH, otherwise);
  }

  // A call that this architecture lacks has a negative number.
  void add(std::uint32_t action, int call, const std::vector<scmp_arg_cmp>& conditions = {}) {
    if (call >= 0)
      check(seccomp_rule_add_array(context_.get(), action, call, conditions.size(),
                                   conditions.data()));
  }

  void allow_if(int call, unsigned argument, scmp_compare test, scmp_datum_t a,
                scmp_datum_t b = 0) {
    add(SCMP_ACT_ALLOW, call, {{argument, test, a, b}});
  }

  // We load the filter ourselves, because seccomp_load() cannot pass kFinishReceivedCalls.
  Descriptor load() const {
    const Descriptor file(memfd_create("filter", MFD_CLOEXEC));
    check(seccomp_export_bpf(context_.get(), file.get()));
    std::vector<sock_filter> steps(BPF_MAXINSNS);
    const ssize_t bytes = pread(file.get(), steps.data(), steps.size() * sizeof(sock_filter), 0);
    steps.resize(std::max<ssize_t>(bytes, 0) / sizeof(sock_filter));
    return load_steps(std::move(steps));
  }

 private:
  static void check(int result) {
    if (result >= 0) return;
    errno = -result;
    throw os_error("this kernel cannot trap system calls");
  }

  std::unique_ptr<void, decltype(&seccomp_release)> context_;
};

void allow_harmless_calls(Filter& filter) {
  for (const std::string_view name : words_of(kHarmlessCalls))
    filter.add(SCMP_ACT_ALLOW, seccomp_syscall_resolve_name(std::string(name).c_str()));

  // Process 0 is the caller itself.
  for (const int call : {SCMP_SYS(prlimit64), SCMP_SYS(sched_setaffinity), SCMP_SYS(sched_setparam),
                         SCMP_SYS(sched_setscheduler)})
    filter.allow_if(call, 0, SCMP_CMP_EQ, 0);
  filter.allow_if(SCMP_SYS(setpgid), 1, SCMP_CMP_EQ, 0);
  // sendto() with no address is a plain send().
  filter.allow_if(SCMP_SYS(sendto), 4, SCMP_CMP_EQ, 0);

  // Other requests can change a file, or a device, that is open only for reading.
  for (const scmp_datum_t request : std::initializer_list<scmp_datum_t>{
           TCGETS, kGetTerminalSettings2, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX})
    filter.allow_if(SCMP_SYS(ioctl), 1, SCMP_CMP_EQ, request);
  // F_SETOWN and related commands are left out, because they can aim a signal at any process.
  for (const scmp_datum_t command : {F_DUPFD, F_GETFD, F_SETFD, F_GETFL, F_SETFL, F_GETLK, F_SETLK,
                                     F_SETLKW, F_OFD_GETLK, F_OFD_SETLK, F_OFD_SETLKW})
    filter.allow_if(SCMP_SYS(fcntl), 1, SCMP_CMP_EQ, command);
  filter.allow_if(SCMP_SYS(fcntl), 1, SCMP_CMP_MASKED_EQ, kFirstLinuxFcntl, kFirstLinuxFcntl);
}

}  // namespace

Descriptor install_filter(Traps traps) {
  Filter filter(traps.confining ? SCMP_ACT_NOTIFY : SCMP_ACT_ALLOW);
  if (!traps.confining) {
    for (const FileCall& call : file_calls()) filter.add(SCMP_ACT_NOTIFY, call.number);
    return filter.load();
  }
  allow_harmless_calls(filter);
  for (const FileCall& call : traps.all_files ? std::span<const FileCall>() : file_calls()) {
    if (call.only_looks()) filter.add(SCMP_ACT_ALLOW, call.number);
    if (call.action == FileAction::open)
      filter.allow_if(call.number, call.after_path(), SCMP_CMP_MASKED_EQ, kWritingFlags, 0);
  }
  // The C library implements fstat() as newfstatat() with an empty path.
  if (traps.all_files)
    filter.allow_if(SCMP_SYS(newfstatat), 3, SCMP_CMP_MASKED_EQ, AT_EMPTY_PATH, AT_EMPTY_PATH);
  return filter.load();
}

void require_trapping() { load_steps({BPF_STMT(BPF_RET | BPF_K, SECCOMP_RET_ALLOW)}); }

}  // namespace sharkfuzz
