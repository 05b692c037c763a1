#include "tools/process/trapped_call.h"

#include <fmt/core.h>
#include <seccomp.h>
#include <sys/ioctl.h>
#include <sys/uio.h>

#include <algorithm>
#include <bit>
#include <climits>

namespace sharkfuzz {
namespace {

constexpr std::size_t kSmallestPage = 4096;

iovec memory_at(std::uint64_t address, std::size_t size) {
  return {std::bit_cast<void*>(static_cast<std::uintptr_t>(address)), size};
}

}  // namespace

std::optional<TrappedCall> TrappedCall::receive(const Descriptor& listener) {
  seccomp_notif request{};
  if (ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_RECV, &request) != 0) return std::nullopt;
  TrappedCall call;
  call.id_ = request.id;
  call.thread = static_cast<pid_t>(request.pid);
  if (request.data.arch == seccomp_arch_native()) call.number = request.data.nr;
  std::ranges::copy(request.data.args, call.arguments.begin());
  return call;
}

void TrappedCall::answer(const Descriptor& listener, const CallAnswer& answer) const {
  seccomp_notif_resp response{.id = id_};
  if (const auto* finish = std::get_if<Finish>(&answer)) {
    response.error = -finish->error;
  } else if (const auto* hand_over = std::get_if<HandOver>(&answer)) {
    seccomp_notif_addfd request{.id = id_,
                                .srcfd = static_cast<std::uint32_t>(hand_over->file.get()),
                                .newfd_flags = hand_over->closes_on_exec ? O_CLOEXEC : 0U};
    response.val = ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_ADDFD, &request);
    if (response.val < 0) response.error = -errno;
  } else {
    response.flags = SECCOMP_USER_NOTIF_FLAG_CONTINUE;
  }
  ioctl(listener.get(), SECCOMP_IOCTL_NOTIF_SEND, &response);
}

std::size_t TrappedCall::read(unsigned argument, std::span<std::byte> bytes) const {
  // The page after a short string may be unmapped and an iovec fails whole, so we split there.
  const std::uint64_t address = arguments.at(argument);
  const std::size_t first = std::min(bytes.size(), kSmallestPage - address % kSmallestPage);
  const std::array theirs = {memory_at(address, first),
                             memory_at(address + first, bytes.size() - first)};
  const iovec ours{bytes.data(), bytes.size()};
  return std::max<ssize_t>(process_vm_readv(thread, &ours, 1, theirs.data(), theirs.size(), 0), 0);
}

bool TrappedCall::write(unsigned argument, std::span<const std::byte> bytes) const {
  const iovec ours{const_cast<std::byte*>(bytes.data()), bytes.size()};
  const iovec theirs = memory_at(arguments.at(argument), bytes.size());
  return process_vm_writev(thread, &ours, 1, &theirs, 1, 0) == std::ssize(bytes);
}

CalledFile TrappedCall::file(FileNaming naming, unsigned first) const {
  std::array<char, PATH_MAX> text{};
  if (naming != FileNaming::descriptor) {
    const unsigned place = naming == FileNaming::path ? first : first + 1;
    const std::span room = std::span(text).first(text.size() - 1);
    if (arguments.at(place) != 0 && read(place, std::as_writable_bytes(room)) == 0) return {};
  }
  Path file(text.data());
  const bool is_relative = file.is_relative();
  if (is_relative) {
    const int folder = naming == FileNaming::path ? AT_FDCWD : integer(first);
    if (folder == AT_FDCWD && file.empty()) return {};
    std::error_code ignored;
    const Path base = std::filesystem::read_symlink(
        folder == AT_FDCWD ? fmt::format("/proc/{}/cwd", thread)
                           : fmt::format("/proc/{}/fd/{}", thread, folder),
        ignored);
    if (!base.is_absolute()) return {};
    file = base / file;
  }
  file = file.lexically_normal();
  return {file.has_filename() ? file : file.parent_path(), is_relative};
}

}  // namespace sharkfuzz
