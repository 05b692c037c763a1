#include "tools/folder/given_parts.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "core/error.h"
#include "core/shell_words.h"

namespace sharkfuzz {
namespace {

struct SinglePart {
  std::optional<Path> GivenParts::*file;
  const char* name;
};
constexpr std::array<SinglePart, 4> kSingleParts = {{{&GivenParts::reference, "reference"},
                                                     {&GivenParts::checker, "checker"},
                                                     {&GivenParts::validator, "validator"},
                                                     {&GivenParts::shape, "shape"}}};

}  // namespace

GivenGenerator GivenGenerator::parse(std::string_view line) {
  const Words words = split_command(line);
  if (words.empty()) throw UserError("a generator needs a file, as in 'gen.py {seed} 10'");
  return {words[0], {words.begin() + 1, words.end()}};
}

GivenParts GivenParts::found_in(const std::vector<Path>& places, const Path& folder) const {
  const auto found = [&](const Path& file, std::string_view part) {
    for (const Path& place : places) {
      if (is_regular_file(place / file)) return folder / relative(place / file, folder);
    }
    throw UserError(fmt::format("the {} is given as {}, and there is no such file", part,
                                (places[0] / file).lexically_normal().string()));
  };
  GivenParts parts = *this;
  for (const auto& [member, name] : kSingleParts) {
    if (std::optional<Path>& file = parts.*member) file = found(*file, name);
  }
  for (GivenGenerator& generator : parts.generators)
    generator.file = found(generator.file, "generator");
  return parts;
}

GivenParts GivenParts::or_else(GivenParts others) const {
  for (const SinglePart& part : kSingleParts) {
    if (this->*part.file) others.*part.file = this->*part.file;
  }
  if (!generators.empty()) others.generators = generators;
  return others;
}

std::vector<Path> GivenParts::files() const {
  std::vector<Path> all;
  for (const SinglePart& part : kSingleParts) {
    if (const std::optional<Path>& file = this->*part.file) all.push_back(*file);
  }
  for (const GivenGenerator& generator : generators) all.push_back(generator.file);
  return all;
}

Words GivenParts::flags() const {
  Words words;
  for (const auto& [member, name] : kSingleParts) {
    if (const std::optional<Path>& file = this->*member)
      words.insert(words.end(), {fmt::format("--{}", name), canonical(*file)});
  }
  for (const GivenGenerator& generator : generators) {
    Words line = generator.arguments;
    line.insert(line.begin(), canonical(generator.file));
    words.insert(words.end(), {"--generator", quote_command(line)});
  }
  return words;
}

bool FolderRequest::tests(const Path& file) const {
  return std::ranges::any_of(targets, [&](const Path& each) { return is_same_file(each, file); });
}

std::string FolderRequest::commands_with(const std::string& flag, const Words& values) const {
  std::string text = "\n";
  for (const std::string& value : values) {
    Words words = command;
    words.insert(words.end(), {flag, value});
    text += "\n    " + quote_command(words);
  }
  return text;
}

}  // namespace sharkfuzz
