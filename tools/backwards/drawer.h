#pragma once

#include <optional>

#include "tools/backwards/server.h"
#include "tools/process/keeper_pool.h"
#include "tools/support/listener.h"
#include "tools/toolchain/target_spec.h"

namespace sharkfuzz::backwards {

// Runs a testlib validator backwards. The runs happen in server processes, so the validator cannot
// harm this process. Every call is safe from any thread.
class Drawer {
 public:
  // Builds the validator, which takes a second. Throws UserError if it cannot.
  Drawer(const Path& source, const Words& arguments, const Replacements& replacements,
         Listener& listener);

  // Learns the model. Call this once, before ask(). Returns false if no valid input was drawn.
  bool study(const Words& samples);

  const Model& model() const { return model_; }
  // If the request fails, the reply's run is not valid.
  ServerReply ask(const ServerRequest& request) const;

 private:
  Launch launch_;
  std::string fingerprint_;
  Model model_;
  Listener& listener_;
  // The servers are started again once there is a model to give them.
  std::optional<KeeperPool> servers_;
};

}  // namespace sharkfuzz::backwards
