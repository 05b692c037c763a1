#include "tools/support/interrupt.h"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <ctime>

namespace sharkfuzz {
namespace {

std::atomic<int> caught_signal = 0;
std::atomic<std::time_t> caught_at = 0;

// `timeout` and some shells send one signal twice, so a quick second signal is ignored.
void note_signal(int number) {
  const std::time_t now = std::time(nullptr);
  if (caught_signal == 0) {
    caught_at = now;
    caught_signal = number;
  } else if (now > caught_at + 1) {
    _exit(128 + number);
  }
}

}  // namespace

Cancellation catch_interrupts() {
  struct sigaction action {};
  action.sa_handler = note_signal;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before {};
    sigaction(number, nullptr, &before);
    const bool under_nohup = number == SIGHUP && before.sa_handler == SIG_IGN;
    if (!under_nohup) sigaction(number, &action, nullptr);
  }
  return Cancellation([] { return interrupt_signal() != 0; });
}

int interrupt_signal() { return caught_signal.load(std::memory_order_relaxed); }

}  // namespace sharkfuzz
