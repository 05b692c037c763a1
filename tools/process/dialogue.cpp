#include "tools/process/dialogue.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <poll.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/files.h"

namespace sharkfuzz {
namespace {

using Speaker = DialogueLog::Speaker;

// A side that has said this much more than the other has read is made to wait, as by a full pipe.
constexpr std::size_t kMostUnreadBytes = std::size_t{1} << 20U;
// The two sides are not looked at in the same instant, so one look could miss a message in flight.
constexpr int kLooksAtADeadlock = 3;

struct PipeEnds {
  PipeEnds() {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC | O_NONBLOCK) != 0) throw os_error("cannot start a dialogue");
    read = Descriptor(ends[0]);
    write = Descriptor(ends[1]);
  }

  Descriptor read;
  Descriptor write;
};

// One of the two programs. We hold the reading ends of its pipes, so neither it nor we can get a
// SIGPIPE.
struct DialogueSide {
  DialogueSide(KeeperProcess& its_keeper, Speaker as, Job job, KeeperProcess::Start start)
      : keeper(its_keeper), speaker(as), time_limit(job.time_limit) {
    job.input.clear();
    job.streams = {input.read.path(), output.write.path()};
    keeper.begin_run(job, start);
  }

  void finish() {
    if (!std::exchange(has_ended, true)) outcome = keeper.outcome();
  }
  void stop() {
    if (!has_ended) keeper.abandon_run();
    finish();
  }
  bool has_failed() const { return has_ended && (!outcome || outcome->verdict != Verdict::passed); }

  // Call this only when nothing is being said.
  Activity look() {
    const Activity activity = has_ended ? Activity::reading_a_pipe : keeper.activity();
    if (has_ended || activity == Activity::running) return activity;
    // The side has opened its output by now, so without our end we see when it closes that. One
    // that rests afterwards did not close it by ending.
    output.write = {};
    has_hung_up = is_output_closed;
    return activity;
  }
  bool has_slept_too_long() const { return asleep > time_limit + 10 * kWatchInterval; }
  Outcome stalled() const {
    return {.verdict = Verdict::time_limit,
            .ending = fmt::format("stopped after {:.2f} s asleep or waiting", asleep.count())};
  }

  void pass_on_unread() {
    const ssize_t sent =
        unread.empty() ? 0 : ::write(input.write.get(), unread.data(), unread.size());
    if (sent > 0) unread.erase(0, sent);
  }

  KeeperProcess& keeper;
  const Speaker speaker;
  const Seconds time_limit;
  PipeEnds input;
  PipeEnds output;
  // What the other side has said that is not in `input` yet.
  std::string unread;
  std::size_t bytes_said = 0;
  // How long it has kept the other side waiting without doing any work, in all.
  Seconds asleep{};
  bool is_output_closed = false;
  // Set if it has closed its output, and lives on.
  bool has_hung_up = false;
  bool has_ended = false;
  std::optional<Outcome> outcome;
};

class Dialogue {
 public:
  Dialogue(const Interactor& interactor, DialogueKeepers keepers, const Job& job,
           KeeperProcess::Start start)
      : rules_(interactor),
        program_(keepers.program, Speaker::program, job, start),
        interactor_(keepers.interactor, Speaker::interactor, interactor.job_for(job),
                    KeeperProcess::Start::cold) {}

  std::optional<Outcome> hold(const Cancellation& cancellation) {
    for (Stopwatch since_look; !program_.has_ended || !interactor_.has_ended;) {
      const bool was_quiet = !relay();
      if (interactor_.has_ended && !rules_.accepts(interactor_.outcome.value()))
        return with_output(overruled());
      end_inputs();
      if (program_.bytes_said > kLargestFile) return ended_as(printed_over(kLargestFile));
      if (since_look.elapsed() >= kWatchInterval) {
        since_look = {};
        if (cancellation.requested()) return ended_as({.abandoned = true});
      }
      if (!was_quiet) {
        looks_at_a_deadlock_ = 0;
      } else if (std::optional<Outcome> outcome = look_at_silence()) {
        return outcome;
      }
    }
    return program_.outcome ? std::optional(with_output(*program_.outcome)) : std::nullopt;
  }

 private:
  static pollfd watch(int fd, short events, bool is_wanted) {
    return {is_wanted ? fd : -1, events, 0};
  }

  // Waits a moment for either side to speak, read or end. Returns false if neither did.
  bool relay() {
    std::vector<pollfd> watched;
    for (const auto& [side, other] :
         {std::tie(program_, interactor_), std::tie(interactor_, program_)}) {
      watched.insert(watched.end(),
                     {watch(side.output.read.get(), POLLIN,
                            !side.is_output_closed && other.unread.size() < kMostUnreadBytes),
                      watch(side.input.write.get(), POLLOUT, !side.unread.empty()),
                      watch(side.keeper.channel().fd(), POLLIN, !side.has_ended)});
    }
    if (poll(watched.data(), watched.size(), kWatchInterval.count()) == 0) return false;
    serve(program_, interactor_, {watched[0], watched[1], watched[2]});
    serve(interactor_, program_, {watched[3], watched[4], watched[5]});
    return true;
  }

  void serve(DialogueSide& side, DialogueSide& other, const std::array<pollfd, 3>& events) {
    const auto& [spoke, can_read, ended] = events;
    if (spoke.revents != 0) listen(side, other);
    if (can_read.revents != 0) side.pass_on_unread();
    if (ended.revents == 0) return;
    side.finish();
    side.unread.clear();
    while (listen(side, other)) continue;
  }

  bool listen(DialogueSide& side, DialogueSide& other) {
    const ssize_t got = read(side.output.read.get(), buffer_.data(), buffer_.size());
    if (got == 0) side.is_output_closed = true;
    if (got <= 0) return false;
    side.bytes_said += got;
    const std::string_view said(buffer_.data(), got);
    log_.add(side.speaker, said);
    if (other.has_ended) return true;
    other.unread += said;
    other.pass_on_unread();
    return true;
  }

  // A side comes to the end of its input once it has been given all that the other said. But if the
  // program has failed, the interactor first gets to judge what it has: a program may well crash on
  // being told that it is wrong.
  void end_inputs() {
    if ((interactor_.has_ended || interactor_.has_hung_up) && program_.unread.empty())
      program_.input.write = {};
    if ((program_.has_ended ? !program_.has_failed() : program_.has_hung_up) &&
        interactor_.unread.empty()) {
      interactor_.input.write = {};
      log_.note_end_of_programs_output();
    }
  }

  // The run itself counts as ended well, so that the interactor's ruling in its output decides.
  Outcome overruled() {
    program_.stop();
    const Outcome own = program_.outcome.value_or(Outcome{});
    return {.errors = own.errors,
            .cpu = own.cpu,
            .peak_kilobytes = own.peak_kilobytes,
            .warm = own.warm,
            .refusals = own.refusals};
  }

  // Nothing has been said for a moment. Returns the outcome if nothing more will be.
  std::optional<Outcome> look_at_silence() {
    const Activity of_program = program_.look();
    const Activity of_interactor = interactor_.look();
    const Activity most = std::max(of_program, of_interactor);
    looks_at_a_deadlock_ = most == Activity::reading_a_pipe ? looks_at_a_deadlock_ + 1 : 0;
    if (most == Activity::running) return std::nullopt;
    const bool is_interactors_turn =
        (program_.has_ended && !program_.has_failed()) ||
        (!program_.has_ended && of_program < Activity::asleep && of_interactor == Activity::asleep);
    DialogueSide& idle = is_interactors_turn ? interactor_ : program_;
    idle.asleep += kWatchInterval;
    // Only a wait for a pipe is sure to last, so any other sleep gets the whole time limit.
    if (looks_at_a_deadlock_ < kLooksAtADeadlock && !idle.has_slept_too_long()) return std::nullopt;
    if (program_.has_failed())
      return ended_as(program_.outcome.value_or(Outcome{.verdict = Verdict::runtime_error}));
    Outcome stalled = idle.stalled();
    if (is_interactors_turn) {
      interactor_.stop();
      interactor_.outcome = stalled;
      return with_output(overruled());
    }
    if (!interactor_.has_ended && most < Activity::asleep) stalled.ending = kBothWaiting;
    program_.stop();
    stalled.errors = program_.outcome.value_or(Outcome{}).errors;
    return ended_as(std::move(stalled));
  }

  Outcome ended_as(Outcome outcome) {
    program_.stop();
    interactor_.stop();
    interactor_.outcome.reset();
    return with_output(std::move(outcome));
  }

  Outcome with_output(Outcome outcome) const {
    outcome.output = rules_.output_of(log_, interactor_.outcome);
    outcome.read_input = true;
    return outcome;
  }

  const Interactor& rules_;
  DialogueSide program_;
  DialogueSide interactor_;
  DialogueLog log_;
  std::vector<char> buffer_ = std::vector<char>(std::size_t{1} << 16U);

  int looks_at_a_deadlock_ = 0;
};

}  // namespace

std::optional<Outcome> hold_dialogue(const Interactor& interactor, DialogueKeepers keepers,
                                     const Job& job, KeeperProcess::Start start,
                                     const Cancellation& cancellation) {
  try {
    return Dialogue(interactor, keepers, job, start).hold(cancellation);
  } catch (const std::runtime_error&) {
    // The other side may still be running, and its outcome must not be taken for the next run's.
    keepers.program.restart();
    keepers.interactor.restart();
    throw;
  }
}

}  // namespace sharkfuzz
