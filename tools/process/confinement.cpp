#include "tools/process/confinement.h"

#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <sys/prctl.h>
#include <sys/syscall.h>

#include <array>
#include <atomic>
#include <future>

#include "core/descriptor.h"
#include "core/error.h"
#include "tools/process/syscall_filter.h"

namespace sharkfuzz {
namespace {

// Only the rights of Landlock's ABI 1 and 2 are used, and the system call filter does the work of
// the later ones. So a program is confined in the same way on every kernel.
constexpr std::uint64_t kReadRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR;
constexpr std::uint64_t kWriteRights =
    LANDLOCK_ACCESS_FS_WRITE_FILE | LANDLOCK_ACCESS_FS_REMOVE_DIR | LANDLOCK_ACCESS_FS_REMOVE_FILE |
    LANDLOCK_ACCESS_FS_MAKE_DIR | LANDLOCK_ACCESS_FS_MAKE_REG | LANDLOCK_ACCESS_FS_MAKE_FIFO;
// These rights are never granted. The keeper works in the scratch folder with the user's full
// rights, and a symbolic link there could lead it outside.
constexpr std::uint64_t kWithheldRights =
    LANDLOCK_ACCESS_FS_MAKE_SYM | LANDLOCK_ACCESS_FS_MAKE_SOCK | LANDLOCK_ACCESS_FS_MAKE_CHAR |
    LANDLOCK_ACCESS_FS_MAKE_BLOCK;
// LANDLOCK_ACCESS_FS_REFER, which older headers lack. ABI 1 never lets a file change folders.
constexpr std::uint64_t kMoveRight = 1U << 13U;
constexpr std::uint64_t kFileRights = LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE;

std::atomic<bool> is_lifted = false;

void grant(const Descriptor& ruleset, const Path& path, std::uint64_t rights) {
  const Descriptor place(open(path.c_str(), O_PATH | O_CLOEXEC));
  std::error_code ignored;
  const landlock_path_beneath_attr rule{
      std::filesystem::is_directory(path, ignored) ? rights : rights & kFileRights, place.get()};
  // An error is ignored, because a missing rule only gives the program less access.
  syscall(SYS_landlock_add_rule, ruleset.get(), LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
}

// Root keeps only its right to ignore file permissions, since Landlock still limits that.
void drop_capabilities() {
  __user_cap_header_struct header{_LINUX_CAPABILITY_VERSION_3, 0};
  std::array<__user_cap_data_struct, 2> sets{};
  syscall(SYS_capget, &header, sets.data());
  const std::uint32_t kept = sets[0].permitted & (1U << CAP_DAC_OVERRIDE);
  sets = {{{kept, kept, 0}, {}}};
  if (syscall(SYS_capset, &header, sets.data()) != 0) throw os_error("cannot drop privileges");
}

// Restrictions apply to one thread, so the caller runs this trial in a thread that then ends.
std::optional<std::string> try_confining() {
  try {
    restrict_files("/dev/null", {});
    require_trapping();
    return std::nullopt;
  } catch (const UserError& error) {
    return error.what();
  }
}

}  // namespace

const std::optional<std::string>& confinement_obstacle() {
  static const std::optional<std::string> kObstacle =
      std::async(std::launch::async, try_confining).get();
  return kObstacle;
}

void lift_usual_confinement() { is_lifted = true; }

bool is_usual_confinement_lifted() { return is_lifted; }

bool is_confined(Confinement confinement) {
  if (confinement == Confinement::none || (confinement == Confinement::usual && is_lifted))
    return false;
  const std::optional<std::string>& obstacle = confinement_obstacle();
  if (obstacle && confinement == Confinement::required)
    throw UserError("a changed copy of a program is never run unconfined, and " + *obstacle);
  return !obstacle;
}

void restrict_files(const Path& scratch, const Words& readable) {
  const long abi =
      syscall(SYS_landlock_create_ruleset, nullptr, 0, LANDLOCK_CREATE_RULESET_VERSION);
  if (abi < 1) throw os_error("this kernel offers no Landlock, which came with Linux 5.13");
  const std::uint64_t own_rights =
      kWriteRights | (abi >= 2 ? kMoveRight : 0) | (readable.empty() ? 0 : kReadRights);
  const landlock_ruleset_attr handled{own_rights | kWithheldRights};
  const Descriptor ruleset(
      static_cast<int>(syscall(SYS_landlock_create_ruleset, &handled, sizeof handled, 0)));
  if (!ruleset) throw os_error("this kernel refuses to use Landlock");

  for (const Path& own : {scratch, Path("/dev/null"), Path("/dev/zero"), Path("/dev/full")})
    grant(ruleset, own, own_rights);
  for (const std::string& path : readable) grant(ruleset, path, kReadRights);
  if (prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      syscall(SYS_landlock_restrict_self, ruleset.get(), 0) != 0)
    throw os_error("this kernel refuses to use Landlock");
  drop_capabilities();
}

}  // namespace sharkfuzz
