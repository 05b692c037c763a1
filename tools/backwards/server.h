#pragma once

// The process that runs a validator backwards. It is this program under another name, and a warm
// server as in process/launch.h. Each run reads a ServerRequest and prints a ServerReply.

#include "tools/backwards/making.h"

namespace sharkfuzz::backwards {

inline constexpr const char* kServerName = "sf-backwards";

// A job is mostly forks, and those take far longer if sharkfuzz itself is built with the address
// sanitizer. Jobs then get more time, so that they give the same cases.
#ifdef __SANITIZE_ADDRESS__
inline constexpr int kForkSlowdown = 20;
#else
inline constexpr int kForkSlowdown = 1;
#endif
// The file in the server's working directory that holds the Model, packed as a Message.
inline constexpr const char* kModelFile = "model";

struct ServerRequest {
  enum class Kind { study, generate, read, replay, mutate };

  Kind kind = Kind::study;
  Recipe recipe;
  // The samples to study, or the one input to read or mutate.
  Words texts;
  Tape script;

  static auto fields(auto& self) {
    return std::tie(self.kind, self.recipe, self.texts, self.script);
  }
};

struct ServerReply {
  // The draws are included only in the reply to `read`.
  ValidatorRun run;
  // True if a generated input is fresh, and not far smaller than was asked for.
  bool is_as_asked = false;
  // The whole model after `study`, and only its places after `read`.
  Model model;

  static auto fields(auto& self) { return std::tie(self.run, self.is_as_asked, self.model); }
};

// Returns only if this process is not a server. A server's arguments go to the validator.
void become_server_if_asked(int argc, const char* const* argv);

}  // namespace sharkfuzz::backwards
