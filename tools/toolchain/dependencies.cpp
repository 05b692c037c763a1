#include "tools/toolchain/dependencies.h"

#include <sys/stat.h>

#include <string>
#include <utility>

#include "tools/source/tokens.h"

namespace sharkfuzz {

std::vector<Path> prerequisites_in(std::string_view makefile) {
  std::vector<Path> files;
  std::string name;
  for (std::size_t at = makefile.find(':') + 1; at < makefile.size(); ++at) {
    const std::string_view two = makefile.substr(at, 2);
    if (two == "\\ " || two == "\\#" || two == "$$") {
      name += makefile[++at];
    } else if (two == "\\\n") {
      ++at;
    } else if (two[0] != ' ' && two[0] != '\n') {
      name += two[0];
    } else {
      if (!name.empty()) files.emplace_back(name);
      name.clear();
      if (two[0] == '\n') break;
    }
  }
  return files;
}

std::vector<Path> places_searched(std::string_view source, const std::vector<Path>& folders) {
  std::vector<Path> places;
  const std::vector<Token> tokens = tokens_of(source, Syntax::cpp);
  for (std::size_t at = 2; at < tokens.size(); ++at) {
    if (tokens[at].kind != Token::Kind::literal ||
        (tokens[at - 1].text != "include" && tokens[at - 2].text != "__has_include"))
      continue;
    for (const Path& folder : folders) places.push_back(folder / tokens[at].inner());
  }
  return places;
}

timespec time_of_day() {
  timespec now{};
  clock_gettime(CLOCK_REALTIME, &now);
  return now;
}

bool has_changed_since(const Path& file, timespec moment) {
  struct stat status {};
  return stat(file.c_str(), &status) != 0 ||
         std::pair(status.st_ctim.tv_sec, status.st_ctim.tv_nsec) >=
             std::pair(moment.tv_sec, moment.tv_nsec);
}

}  // namespace sharkfuzz
