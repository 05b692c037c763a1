#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace sharkfuzz {

// Something that the user can put right: bad usage, an unusable input, a failed build or write.
struct UserError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// A source does not compile, and the fault lies in the source rather than in the compiler's setup.
struct CompileError : UserError {
  using UserError::UserError;
};

// The target is not to blame: sharkfuzz, or one of the problem's own programs, is at fault.
struct OwnFault : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The error of the system call that has just failed.
inline UserError os_error(const std::string& action) {
  return UserError(action + ": " + std::generic_category().message(errno));
}

}  // namespace sharkfuzz
