#pragma once

// Self-contained web pages. Their HTML, CSS and JavaScript are in page/.

#include <string>

#include "tools/campaign/report.h"
#include "tools/check/check.h"
#include "tools/judge/judge.h"
#include "tools/pack/formats.h"
#include "tools/render/explanation.h"
#include "tools/render/field_views.h"
#include "tools/render/style.h"

namespace sharkfuzz {

std::string explanation_page(const Explanation& explanation, const Path& file,
                             std::optional<std::size_t> first_step, const Style& style);
std::string solved_page(const Solved& solved, const Path& file, const Style& style);
std::string check_page(const Problem& problem, const CheckResult& result, const Style& style);
std::string class_page(const Problem& problem, const JudgeResult& judgement, const Style& style);
std::string pack_page(const Problem& problem, const Suite& suite, const Packaging& packaging,
                      const Style& style);
std::string report_page(const Report& report, const Style& style);

// Throws UserError unless `path` is free or holds a page that sharkfuzz wrote.
void require_own_page(const Path& path);

}  // namespace sharkfuzz
