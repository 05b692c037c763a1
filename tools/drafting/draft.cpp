#include "tools/drafting/draft.h"

#include <fmt/core.h>

#include "core/error.h"
#include "core/shape_marks.h"
#include "core/unicode.h"
#include "tools/drafting/call_layout.h"
#include "tools/drafting/expressions.h"
#include "tools/drafting/fitting.h"
#include "tools/drafting/layout_search.h"
#include "tools/drafting/shape_text.h"
#include "tools/drafting/stated_settings.h"

namespace sharkfuzz {
namespace {

using namespace drafting;

constexpr std::size_t kMostExamples = 100;

Words inputs_of(const StatementDraft& draft) {
  Words inputs;
  for (const NewProblem::Sample& sample : draft.problem.samples) inputs.push_back(sample.input);
  return inputs;
}

void draft_function(const Sections& sections, const StatedFunction& function, Locale locale,
                    StatementDraft& draft) {
  Words names;
  for (const StatedFunction::Parameter& parameter : function.parameters)
    names.push_back(parameter.name);
  Claims claims = read_claims(sections, names);
  CallLayout call = lay_out_call(function, claims);
  for (std::size_t i = 0; i < call.samples.size(); ++i) {
    std::string input;
    for (const Words& line : call.samples[i]) input += joined(line, " ") + "\n";
    draft.problem.samples.push_back({input, function.answers[i]});
  }
  const Fields fields(std::move(call.layout), claims, call.samples);
  draft.shape = fit_shape(claims, fields, inputs_of(draft), locale);
  if (!draft.shape) return;

  const ExpressionWriter writer(fields);
  Words arguments;
  for (const CallLayout::Argument& argument : call.arguments) {
    Words row;
    for (const FieldId id : argument.fields) row.push_back(writer.name_of(id));
    arguments.push_back(argument.is_a_row ? "[" + joined(row, ", ") + "]" : row[0]);
  }
  draft.problem.call = function.name.value_or("solution") + "(" + joined(arguments, ", ") + ")";
  if (!function.name) {
    draft.shape->insert(
        0,
        mark_line(Wording{
            "No signature was found, so put the function's name into 'call' in sharkfuzz.yaml",
            "함수 선언을 찾지 못했습니다. sharkfuzz.yaml 파일의 call 설정에 함수 이름을 적으세요"}
                      .in(locale)));
  }
}

void draft_program(const Sections& sections, Locale locale, StatementDraft& draft) {
  const Claims claims = read_claims(sections, {});
  const bool has_a_bound = std::ranges::any_of(
      claims.claims, [](const Claim& claim) { return claim.term.is(Term::Kind::chain); });
  if (sections.input.empty() ||
      (sections.examples.empty() && (claims.lines.empty() || !has_a_bound)))
    throw UserError(
        "it does not read as a problem's statement: it has no section that describes the input, "
        "and no function with examples. Copy the whole page");
  std::vector<SampleLines> samples;
  for (const Example& example : sections.examples) {
    draft.problem.samples.push_back({example.input, example.answer});
    samples.push_back(lines_in(example.input));
  }
  const auto fit = [&](Layout layout) {
    return fit_shape(claims, Fields(std::move(layout), claims, samples), inputs_of(draft), locale);
  };
  if (std::optional<Layout> layout = find_layout(claims, samples))
    draft.shape = fit(std::move(*layout));
  draft.has_a_layout = draft.shape.has_value();
  if (!draft.shape) draft.shape = fit(any_lines());
  if (draft.shape && samples.empty()) {
    draft.shape->insert(
        0, mark_line(Wording{"No sample was found, so nothing has tested this reading of the words",
                             "예제를 찾지 못해 설명을 제대로 읽었는지 확인하지 못했습니다"}
                         .in(locale)));
  }
}

}  // namespace

StatementDraft draft_from_statement(std::string_view text, Locale locale) {
  if (!is_utf8(text) || contains(text, std::string_view("\0", 1)))
    throw UserError("it is not text. Save the statement as text, Markdown or HTML");
  if (trimmed(text).empty()) throw UserError("it is empty");
  const Sections sections(read_page(text));
  if (sections.examples.size() > kMostExamples)
    throw UserError(fmt::format("it has over {} samples", kMostExamples));
  StatementDraft draft{.statement = sections.markdown};
  read_settings(sections, draft);
  // An interactive problem's samples are dialogues, and its input is hidden from the solution.
  if (draft.problem.is_interactive &&
      (!sections.input.empty() || !sections.examples.empty() || !sections.constraints.empty()))
    return draft;
  if (const std::optional<StatedFunction> function = function_in(sections))
    draft_function(sections, *function, locale, draft);
  else
    draft_program(sections, locale, draft);
  if (!draft.shape)
    throw UserError("it has samples that no shape could be drafted for. Write the shape by hand");
  if (const std::optional<std::string> sentence =
          draft.problem.tolerance ? std::nullopt : sentence_on_precision(sections)) {
    draft.shape->insert(0, mark_line(phrase({"No tolerance was read from this, so set 'tolerance' "
                                             "in sharkfuzz.yaml if it needs one: {0}",
                                             "허용 오차를 읽지 못했습니다. 필요하면 sharkfuzz.yaml "
                                             "파일에 tolerance 설정을 적으세요: {0}"},
                                            as_comment(*sentence))
                                         .in(locale)));
  }
  return draft;
}

}  // namespace sharkfuzz
