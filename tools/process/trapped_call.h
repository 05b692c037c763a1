#pragma once

#include <sys/types.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <variant>

#include "core/descriptor.h"
#include "core/files.h"
#include "tools/process/file_calls.h"

namespace sharkfuzz {

// The kernel makes the call after all, under Landlock. Another thread of the program may change the
// memory that an argument points to in the meantime, so safety must never rest on that memory.
struct Proceed {};
// The call is not made, and ends with this errno, or as a success if it is 0.
struct Finish {
  int error = 0;
};
// The call is not made, and returns a descriptor of this file.
struct HandOver {
  Descriptor file;
  bool closes_on_exec = false;
};
using CallAnswer = std::variant<Proceed, Finish, HandOver>;

struct CalledFile {
  // Absolute, without "." or "..". Empty if the call names no file, as a pipe's descriptor does.
  Path path;
  bool was_relative = false;
};

// A system call that a program has made, and that waits for its answer.
class TrappedCall {
 public:
  // Nothing if the caller has been killed meanwhile.
  static std::optional<TrappedCall> receive(const Descriptor& listener);
  void answer(const Descriptor& listener, const CallAnswer& answer) const;

  // The file that the arguments from `first` on name.
  CalledFile file(FileNaming naming, unsigned first = 0) const;
  // The kernel ignores the upper half of an argument of this type.
  int integer(unsigned argument) const { return static_cast<int>(arguments.at(argument)); }
  // Copy from and to the memory that an argument points to. The first gives the bytes read.
  std::size_t read(unsigned argument, std::span<std::byte> bytes) const;
  bool write(unsigned argument, std::span<const std::byte> bytes) const;

  pid_t thread = 0;
  // Nothing for a call of another architecture, such as a 32-bit one.
  std::optional<int> number;
  std::array<std::uint64_t, 6> arguments{};

 private:
  std::uint64_t id_ = 0;
};

}  // namespace sharkfuzz
