#pragma once

#include <atomic>
#include <functional>

#include "tools/runner/target.h"

namespace sharkfuzz {

// A clock that moves only when a test moves it.
struct FakeClock {
  static Seconds now() { return Seconds(seconds); }
  static inline std::atomic<long> seconds = 0;
};

// A target that starts no process: a function says how each run ends.
class FakeTarget final : public Target {
 public:
  using Behaviour = std::function<Outcome(const Case&, const RunOptions&)>;

  explicit FakeTarget(Behaviour behaviour) : behaviour_(std::move(behaviour)) {
    limits = {Seconds(2), 1 << 20};
  }

  std::unique_ptr<Runner> open() override { return std::make_unique<FakeRunner>(behaviour_); }

 private:
  struct FakeRunner final : Runner {
    explicit FakeRunner(const Behaviour& given) : behaviour(given) {}
    Outcome run(const Case& input, const RunOptions& options) override {
      return behaviour(input, options);
    }

    const Behaviour& behaviour;
  };

  Behaviour behaviour_;
};

}  // namespace sharkfuzz
