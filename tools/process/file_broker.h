#pragma once

#include <map>
#include <vector>

#include "tools/process/outcome.h"
#include "tools/process/stand_ins.h"
#include "tools/process/trapped_call.h"

namespace sharkfuzz {

// Answers a program's calls that name a file. What it would change outside its scratch folder
// happens to a stand-in, so that a program that keeps a log there still runs. It also serves
// `FixedFiles`. This works for any language, for static binaries, and for names that are put
// together at run time.
class FileBroker {
 public:
  // `input` holds the case. All must outlive the broker.
  FileBroker(const Launch& launch, const Path& scratch, const Descriptor& input,
             Refusals& refusals);

  CallAnswer answer(const TrappedCall& call, const FileCall& form);
  bool has_stand_ins() const { return stand_ins_.are_in_use(); }
  // Adds what the run did with files, and forgets it.
  void report(Outcome& outcome);

 private:
  CallAnswer open_file(const CalledFile& called, int flags);
  CallAnswer open_for_writing(const Path& file, int flags);
  CallAnswer look_at(const TrappedCall& call, const FileCall& form, const Path& file) const;
  CallAnswer make_folder(const Path& folder);
  CallAnswer remove(const Path& file, bool as_folder);
  CallAnswer move_or_link(FileAction action, const Path& from, const Path& to);
  CallAnswer change(FileAction action, const Path& file, std::uint64_t value);

  // Whether a change to this file may be left to the kernel, which makes it or refuses.
  bool is_left_to_kernel(const Path& file) const;
  bool may_read(const Path& file) const;
  // The path at which the keeper can change a file for the program: one in its scratch folder, or a
  // stand-in, which starts as a copy.
  Path changeable(const Path& file);
  // The scratch folder differs between keepers, so a name never holds its path.
  std::string name_of(const CalledFile& file) const;

  const Launch& launch_;
  const Path& scratch_;
  const Descriptor& input_;
  Refusals& refusals_;
  StandIns stand_ins_;
  bool has_reopened_input_ = false;
  Words read_;
  // By their names.
  std::map<std::string, Path> written_;
  // These share their position with the program's own, which shows whether it read them.
  std::vector<Descriptor> given_inputs_;
};

}  // namespace sharkfuzz
