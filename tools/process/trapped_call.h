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

// Lets the kernel make the call, under Landlock. Another thread of the program may meanwhile change
// the memory that an argument points to, so safety must never depend on that memory.
struct Proceed {};
// Skips the call, and makes it fail with this errno, or succeed if that is 0.
struct Finish {
  int error = 0;
};
// Skips the call, and makes it return a descriptor of this file.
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
  // Returns nothing if the caller has been killed meanwhile.
  static std::optional<TrappedCall> receive(const Descriptor& listener);
  void answer(const Descriptor& listener, const CallAnswer& answer) const;

  // Decodes the file that the call names, starting at argument `first`.
  CalledFile file(FileNaming naming, unsigned first = 0) const;
  // Reads an int argument. The kernel ignores its upper 32 bits, so we must too.
  int integer(unsigned argument) const { return static_cast<int>(arguments.at(argument)); }
  // These copy from and to the memory that an argument points to. read() returns a byte count.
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
