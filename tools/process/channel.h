#pragma once

#include <chrono>
#include <cstring>
#include <optional>
#include <string>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "core/descriptor.h"

namespace sharkfuzz {

// Serialises values for another process of this same program, which takes them out in order. A
// struct that is not plain data lists its members in `static auto fields(auto& self)`.
class Message {
 public:
  Message() = default;
  explicit Message(std::string bytes) : bytes_(std::move(bytes)) {}

  const std::string& bytes() const { return bytes_; }

  template <class... Values>
  Message& put(const Values&... values) {
    (put_one(values), ...);
    return *this;
  }

  template <class... Values>
  void take(Values&... values) {
    (take_one(values), ...);
  }

 private:
  template <class T>
  void put_one(const T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      bytes_.append(reinterpret_cast<const char*>(&value), sizeof value);
    } else if constexpr (std::is_same_v<T, std::string>) {
      put(value.size()).bytes_.append(value);
    } else if constexpr (requires { T::fields(value); }) {
      std::apply([this](const auto&... fields) { this->put(fields...); }, T::fields(value));
    } else {
      put(value.size());
      for (const auto& item : value) put(item);
    }
  }

  template <class T>
  void take_one(T& value) {
    if constexpr (std::is_trivially_copyable_v<T>) {
      std::memcpy(static_cast<void*>(&value), &bytes_[taken_], sizeof value);
      taken_ += sizeof value;
    } else if constexpr (requires { T::fields(value); }) {
      std::apply([this](auto&... fields) { this->take(fields...); }, T::fields(value));
    } else {
      std::size_t size = 0;
      take(size);
      if constexpr (std::is_same_v<T, std::string>) {
        value = bytes_.substr(std::exchange(taken_, taken_ + size), size);
      } else {
        value.resize(size);
        for (auto& item : value) take(item);
      }
    }
  }

  std::string bytes_;
  std::size_t taken_ = 0;
};

// One end of a connection that carries messages.
class Channel {
 public:
  Channel() = default;
  explicit Channel(Descriptor socket) : socket_(std::move(socket)) {}
  static std::pair<Channel, Channel> pair();

  int fd() const { return socket_.get(); }
  // Returns false if the other end has closed.
  bool send(const Message& message) const;
  // Returns nothing if the other end has closed.
  std::optional<Message> receive() const;
  // Waits until a message arrives or the other end closes. Returns false on a timeout.
  bool wait(std::chrono::milliseconds longest) const;

 private:
  bool receive_exactly(void* to, std::size_t size) const;

  Descriptor socket_;
};

}  // namespace sharkfuzz
