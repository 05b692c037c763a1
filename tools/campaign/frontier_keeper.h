#pragma once

#include <map>
#include <string>
#include <vector>

#include "tools/campaign/store.h"
#include "tools/engine/corpus.h"

namespace sharkfuzz {

// Keeps a campaign's frontier from one run to the next. Only inputs are stored, and they are probed
// again when the campaign resumes, so a changed target gets a frontier of its own.
class FrontierKeeper {
 public:
  // `saved` is the stored corpus. All but that must outlive this object.
  FrontierKeeper(Referee& referee, Frontier& frontier, const Store& store, Progress& progress,
                 std::vector<Case> saved)
      : referee_(referee),
        frontier_(frontier),
        store_(store),
        progress_(progress),
        files_(saved.size()),
        unprobed_(std::move(saved)) {}

  // Gives the frontier stored inputs until the deadline, once the probes are built. Returns whether
  // it has had them all, so that what is new to it is new to the campaign.
  bool restore(const Deadline& deadline);
  void note(const Case& input, const Frontier::Gain& gain);
  // Saves some of the inputs that were noted, and puts the lines that have never run into the
  // progress.
  void save(std::size_t most_files);

 private:
  Referee& referee_;
  Frontier& frontier_;
  const Store& store_;
  Progress& progress_;
  std::size_t files_;
  std::vector<Case> unprobed_;
  // By the stems of their files.
  std::map<std::string, Case> unsaved_;
};

}  // namespace sharkfuzz
