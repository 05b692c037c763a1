#pragma once

#include <functional>
#include <optional>

#include "tools/companion/sent_problem.h"
#include "tools/support/listener.h"

namespace sharkfuzz {

// Listens on loopback for the Competitive Companion extension, and gives each problem to `take`.
// It returns when a whole batch has come: one problem, or all of a contest. With no `port`, it uses
// the first free one of those that the extension sends to, and with 0, any free port.
// Throws UserError, Cancelled, or whatever `take` throws.
void receive_problems(std::optional<int> port, const std::function<void(const SentProblem&)>& take,
                      Listener& listener);

}  // namespace sharkfuzz
