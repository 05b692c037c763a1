#pragma once

#include <deque>
#include <string>
#include <vector>

#include "core/text.h"
#include "tools/support/folder_walk.h"
#include "tools/support/temporary_folder.h"

namespace sharkfuzz {

struct SubmittedFile {
  Path path;
  // What reports call it: `class.zip/kim.py` if it came in an archive, and in UTF-8 if it can be.
  std::string name;
};

// The programs among files, folders and zip archives. Archives stay unpacked while this lives.
class Submissions {
 public:
  // Throws UserError.
  explicit Submissions(const Words& given);

  const std::vector<SubmittedFile>& files() const { return files_; }
  const std::vector<UnusedFile>& unused() const { return unused_; }
  // All that was given, and every folder that holds a program.
  std::vector<Path> places() const;
  // Whether there could have been several.
  bool is_a_class() const { return is_a_class_; }

 private:
  void add_archive(const Path& archive);
  void make_names_readable();

  std::vector<Path> given_;
  std::deque<TemporaryFolder> unpacked_;
  std::vector<SubmittedFile> files_;
  std::vector<UnusedFile> unused_;
  bool is_a_class_;
};

}  // namespace sharkfuzz
