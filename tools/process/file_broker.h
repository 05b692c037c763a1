#pragma once

#include <map>
#include <vector>

#include "tools/process/outcome.h"
#include "tools/process/stand_ins.h"
#include "tools/process/trapped_call.h"

namespace sharkfuzz {

// Answers a program's system calls that name a file. A change outside the scratch folder is made to
// a stand-in copy, so that a program that keeps a log there still runs. `FixedFiles` are served
// here too. Trapping calls works for any language, for static binaries, and for names that are put
// together at run time.
class FileBroker {
 public:
  // `input` holds the case. All the arguments must outlive the broker.
  FileBroker(const Launch& launch, const Path& scratch, const Descriptor& input,
             Refusals& refusals);

  CallAnswer answer(const TrappedCall& call, const FileCall& form);
  bool has_stand_ins() const { return stand_ins_.are_in_use(); }
  // Adds the run's use of files to `outcome`, and resets for the next run.
  void report(Outcome& outcome);

 private:
  CallAnswer open_file(const CalledFile& called, int flags);
  CallAnswer open_for_writing(const Path& file, int flags);
  CallAnswer look_at(const TrappedCall& call, const FileCall& form, const Path& file) const;
  CallAnswer make_folder(const Path& folder);
  CallAnswer remove(const Path& file, bool as_folder);
  CallAnswer move_or_link(FileAction action, const Path& from, const Path& to);
  CallAnswer change(FileAction action, const Path& file, std::uint64_t value);

  // Whether a change to this file needs no stand-in, so that the kernel can make or refuse it.
  bool is_left_to_kernel(const Path& file) const;
  bool may_read(const Path& file) const;
  // The path at which the keeper changes a file for the program: the file itself if it is in the
  // scratch folder, and otherwise a stand-in that starts as a copy.
  Path changeable(const Path& file);
  // The name to report. It leaves out the scratch folder, whose path differs between keepers.
  std::string name_of(const CalledFile& file) const;

  const Launch& launch_;
  const Path& scratch_;
  const Descriptor& input_;
  Refusals& refusals_;
  StandIns stand_ins_;
  bool has_reopened_input_ = false;
  Words read_;
  // The files that a watched run created, keyed by name_of().
  std::map<std::string, Path> written_;
  // Duplicates of the descriptors given for the fixed input. Their offset shows if it was read.
  std::vector<Descriptor> given_inputs_;
};

}  // namespace sharkfuzz
