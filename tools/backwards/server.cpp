#include "tools/backwards/server.h"

#include <sys/prctl.h>
#include <unistd.h>

#include <array>
#include <cstdio>

#include "core/descriptor.h"
#include "tools/backwards/study.h"
#include "tools/process/channel.h"
#include "tools/support/durations.h"
#include "tools/toolchain/language.h"

namespace sharkfuzz::backwards {
namespace {

constexpr int kRequestsFd = 3;
constexpr int kRepliesFd = 4;
// Below this yield, most small cases are not worth trying afresh.
constexpr int kLeastYield = 25;

ServerReply generate(LoadedValidator& validator, const Recipe& recipe) {
  Rng rng(~recipe.seed);
  const bool tries_afresh =
      recipe.manner.scale > Scale::medium || rng.below(kLeastYield) <= validator.model.yield + 2;
  if (std::optional<FreshRun> fresh = tries_afresh ? drawn_afresh(validator, recipe) : std::nullopt)
    return {std::move(fresh->run), !fresh->is_undersized};
  return {near_an_example(validator, rng).value_or(ValidatorRun{})};
}

ServerReply answer(LoadedValidator& validator, const Model& model, const ServerRequest& request) {
  const bool is_small =
      request.kind == ServerRequest::Kind::generate && request.recipe.manner.scale < Scale::medium;
  validator.begin_job(model, request.kind == ServerRequest::Kind::study ? durations::kValidatorStudy
                             : is_small ? durations::kSmallValidatorJob
                                        : durations::kLargeValidatorJob);
  Rng rng(request.recipe.seed);
  ServerReply reply;
  switch (request.kind) {
    case ServerRequest::Kind::study:
      study(validator, request.texts);
      return {.model = validator.model};
    case ServerRequest::Kind::read:
      reply.run = validator.read(request.texts.at(0));
      reply.run.text.clear();
      reply.model.places = validator.model.places;
      return reply;
    case ServerRequest::Kind::generate:
      reply = generate(validator, request.recipe);
      break;
    case ServerRequest::Kind::replay:
      reply.run = replayed(validator, request.script).value_or(ValidatorRun{});
      break;
    case ServerRequest::Kind::mutate:
      if (const ValidatorRun run = validator.read(request.texts.at(0)); run.is_valid())
        reply.run = mutated(validator, run, rng).value_or(ValidatorRun{});
  }
  reply.run.draws = {};
  reply.run.bounds = {};
  return reply;
}

void serve(const Words& arguments) {
  LoadedValidator validator(kNativeProgram, arguments);
  Model model;
  Message(read_file(kModelFile)).take(model);
  for (std::array<char, 64> line{};
       write_all(kRepliesFd, "0 0\n") && read(kRequestsFd, line.data(), line.size()) > 0;) {
    ServerRequest request;
    Message(read_file("/proc/self/fd/0", sizeof(RunRecord))).take(request);
    write_all(STDOUT_FILENO, Message().put(answer(validator, model, request)).bytes());
  }
}

}  // namespace

void become_server_if_asked(int argc, const char* const* argv) {
  if (argc < 1 || std::string_view(argv[0]) != kServerName) return;
  prctl(PR_SET_NAME, kServerName);
  try {
    serve({argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::fputs(error.what(), stderr);
  }
  _exit(1);
}

}  // namespace sharkfuzz::backwards
