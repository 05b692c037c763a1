#include "tools/diagnosis/dialogue_causes.h"

#include <algorithm>

#include "tools/diagnosis/located_cause.h"
#include "tools/folder/folder_files.h"
#include "tools/problem/transcript.h"
#include "tools/process/dialogue.h"
#include "tools/process/keeper.h"

namespace sharkfuzz {
namespace {

// Only the interactor knows the limit, so its words are the evidence.
bool complains_of_queries(const std::string& comment) {
  const std::string text = lowered(comment);
  const auto has_any = [&](const Words& parts) {
    return std::ranges::any_of(parts,
                               [&](const std::string& part) { return contains(text, part); });
  };
  return !has_any({"range", "bound", "between", "범위"}) &&
         has_any({"too many", "exceed", "more than", "limit", "out of", "at most", "초과", "많"}) &&
         has_any({"quer", "question", "guess", "request", "move", "attempt", "tries", "round",
                  "질문", "질의", "쿼리", "횟수"});
}

// Whether the last line has the form of two earlier ones that were answered, such as "? 5".
bool ends_with_a_query(const Words& lines) {
  const auto kind_of = [](const std::string& line) {
    const std::vector<std::string_view> words = words_of(line);
    return std::pair(words.size(), words[0].find_first_of("0123456789") == std::string_view::npos
                                       ? words[0]
                                       : "");
  };
  if (lines.empty() || !lines.back().starts_with('>')) return false;
  int answered = 0;
  for (std::size_t i = 0; i + 1 < lines.size(); ++i) {
    if (lines[i].starts_with('>') && lines[i + 1].starts_with('<') &&
        kind_of(lines[i]) == kind_of(lines.back()))
      ++answered;
  }
  return answered >= 2 && !kind_of(lines.back()).second.empty();
}

std::optional<Remade> unbuffered(const Blueprint& blueprint, Listener& listener) {
  Remade copy{blueprint.launch};
  const std::optional<Syntax> syntax = blueprint.language->syntax;
  if (syntax == Syntax::python) {
    copy.launch.environment.emplace_back("PYTHONUNBUFFERED=1");
    return copy;
  }
  if (!blueprint.language->is_c_or_cpp() && syntax != Syntax::java) return std::nullopt;
  Alteration alteration{.text = blueprint.source.text, .probes = {"unbuffered.c"}};
  if (syntax == Syntax::java) {
    alteration.probes = {"Unbuffered.java"};
    for (const std::string writer : {"BufferedWriter(", "PrintWriter("})
      alteration.text =
          replaced(alteration.text, "new " + writer, "new sharkfuzz.Unbuffered." + writer);
  }
  std::variant<Remade, Complaints> result = remake(blueprint, alteration, listener);
  auto* program = std::get_if<Remade>(&result);
  return program != nullptr ? std::optional(std::move(*program)) : std::nullopt;
}

}  // namespace

std::optional<Cause> cause_in_dialogue(const Trial& trial) {
  const Transcript transcript = Transcript::of_run(trial.outcome.output);
  if (trial.outcome.ending == kBothWaiting) {
    return cause_of(Cause::Kind::deadlock,
                    {"It waits for input while the interactor waits for output. It may read more "
                     "than it is sent, or its last line may be missing, unfinished or not flushed. "
                     "Or else the interactor lacks a flush.",
                     "프로그램은 입력을, 인터랙터는 출력을 서로 기다립니다. 받는 것보다 많이 "
                     "읽거나, 마지막 줄을 빠뜨렸거나, 줄바꿈이나 flush 호출을 하지 않았을 수 "
                     "있습니다. 인터랙터 쪽에서 빠뜨렸을 수도 있습니다."});
  }
  if (trial.verdict() != Verdict::wrong_answer || transcript.ruling.kind != Ruling::Kind::wrong)
    return std::nullopt;
  if (transcript.lines_of_program > 1 && complains_of_queries(transcript.ruling.comment)) {
    return cause_of(
        Cause::Kind::too_many_queries,
        {"It asks too many queries. The interactor stopped it after {0} {0|line|lines}.",
         "질의를 너무 많이 합니다. {0}줄을 출력했을 때 인터랙터가 중단했습니다."},
        transcript.lines_of_program);
  }
  if (!transcript.ruling.comment.empty() || !ends_with_a_query(transcript.lines))
    return std::nullopt;
  return cause_of(Cause::Kind::too_many_queries,
                  {"The interactor refused its line {0}, which is a query like those before it. "
                   "That is probably one query too many, or else it is out of range.",
                   "인터랙터가 {0}번째 줄의 질의를 거부했습니다. 앞의 질의와 형식이 같으니 횟수를 "
                   "넘겼거나 값이 범위를 벗어났을 것입니다."},
                  transcript.lines_of_program);
}

std::optional<Cause> missing_flush_in(const Blueprint& blueprint, const Job& job,
                                      const Outcome& stalled, Listener& listener) {
  const std::optional<Remade> copy = unbuffered(blueprint, listener);
  if (!copy) return std::nullopt;
  const Outcome outcome =
      Keeper(copy->launch).run(job, Keeper::Start::cold, listener.cancellation).value();
  const auto lines_in = [](const Outcome& run) {
    return Transcript::of_run(run.output).lines_of_program;
  };
  if (outcome.abandoned || lines_in(outcome) <= lines_in(stalled)) return std::nullopt;
  const std::optional<Syntax> syntax = blueprint.language->syntax;
  return cause_of(Cause::Kind::unflushed,
                  {"It prints its line {0}, but never flushes it, so the interactor does not get "
                   "it. After each query, use {1}.",
                   "{0}번째 줄을 출력한 뒤 버퍼를 비우지 않아 인터랙터가 받지 못합니다. 질의마다 "
                   "다음을 쓰세요: {1}"},
                  lines_in(stalled) + 1,
                  syntax == Syntax::python           ? "sys.stdout.flush()"
                  : syntax == Syntax::java           ? "flush()"
                  : contains(blueprint.text, "cout") ? "cout.flush()"
                                                     : "fflush(stdout)");
}

}  // namespace sharkfuzz
