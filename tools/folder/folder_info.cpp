#include "tools/folder/folder_info.h"

#include <algorithm>

namespace sharkfuzz {
namespace {

// A guess may be poor, so changed tests get as much time as its four small profiles together.
constexpr int kWeightOfTests = 5;

std::unique_ptr<InputForm> form_of(const Description& description,
                                   const std::function<bool(const Case&)>& is_valid,
                                   Listener& listener) {
  const ProblemFiles& files = description.files;
  if (description.shape) return shaped_form(*description.shape);
  if (can_draw_inputs(files)) return drawn_form(description, listener);
  const bool has_only_a_validator =
      !files.validators.empty() && !files.lacks_a_validator && files.generators.empty();
  return has_only_a_validator ? guessed_form(description, is_valid, listener) : plain_form();
}

// The summary of a mistake that comes with no explanation.
Wording plain_summary(bool is_slow) {
  return is_slow ? Wording{"One of the problem's own solutions that are known to be too slow.",
                           "문제에 딸린 풀이 중 너무 느린 것으로 알려진 풀이입니다."}
                 : Wording{"One of the problem's own solutions that are known to be wrong.",
                           "문제에 딸린 풀이 중 틀린 것으로 알려진 풀이입니다."};
}

}  // namespace

FolderInfo::FolderInfo(Description given, const std::function<bool(const Case&)>& is_valid,
                       Listener& listener)
    : description(std::move(given)),
      form(form_of(description, is_valid, listener)),
      info{.statement = {description.name, "", Wording::as_written(""), Wording::as_written(""),
                         Wording::as_written(""), Wording::as_written("")},
           .has_fast = description.files.fast.has_value(),
           .files = description.files} {
  form->describe_in(info);
  profiles_of_form = static_cast<int>(info.profiles.size());
  add_statement();
  add_generators();
  add_mistakes();
}

Wording FolderInfo::kept(const Phrase& sentence) {
  const std::string_view english = kept(sentence.in(Locale::en));
  return Wording::as_written(english, kept(sentence.in(Locale::ko)));
}

void FolderInfo::add_statement() {
  const Settings& settings = description.settings;
  std::string_view story = trimmed(description.statement);
  std::string_view heading = description.name;
  if (story.starts_with("# ")) {
    const std::size_t end = std::min(story.find('\n'), story.size());
    heading = trimmed(story.substr(2, end - 2));
    story = trimmed(story.substr(end));
  }
  Statement& statement = info.statement;
  statement.title = Wording::as_written(settings.title ? *settings.title : heading);
  statement.story = Wording::as_written(story);
  statement.time_limit = settings.time_limit;
  statement.memory_megabytes = settings.memory_megabytes;
  statement.extra_time = settings.extra_time;
}

void FolderInfo::add_generators() {
  const ProblemFiles& files = description.files;
  // A generator's profile is named after its file, so rename a shape's profile that has that name.
  for (ProfileInfo& profile : info.profiles) {
    while (std::ranges::count(files.generators, profile.name, &OwnFile::name) > 0)
      profile.name = kept("shape-" + std::string(profile.name));
  }
  // A package's generators are built on first use, so let the form's small cases run before them.
  const Cost cost = files.is_imported() && profiles_of_form > 0 ? Cost::medium : Cost::small;
  for (const auto& [name, file] : files.generators) {
    info.profiles.push_back(
        {name, cost,
         kept(phrase({"what {0} prints", "{0} 파일이 출력하는 입력"}, files.name_of(file)))});
  }
  if (!info.shape && !runs_a_validator_backwards() && files.generators.empty() &&
      (files.is_imported() || !description.all_tests().empty())) {
    info.profiles.push_back(
        {"tests",
         Cost::small,
         {"the problem's small tests, changed a little if a validator can vouch for that",
          "문제의 작은 테스트. 검증기가 있으면 조금씩 바꿔서 씀"},
         kWeightOfTests});
  }
}

void FolderInfo::add_mistakes() {
  for (const auto& [name, is_slow, advice] : description.mistakes) {
    // How a wrong program fails is unknown until it runs, so list it as a wrong answer.
    info.mistakes.push_back({name,
                             is_slow ? std::vector<Verdict>{} : std::vector{Verdict::wrong_answer},
                             advice.empty() ? plain_summary(is_slow) : Wording::as_written(advice),
                             1, !advice.empty()});
  }
}

}  // namespace sharkfuzz
