#pragma once

// Each command's result, for a terminal.

#include <string>

#include "tools/campaign/report.h"
#include "tools/check/check.h"
#include "tools/pack/audit.h"
#include "tools/pack/formats.h"
#include "tools/render/style.h"

namespace sharkfuzz {

std::string check_text(const Problem& problem, const CheckResult& result, const Style& style);
// As check_text() for a check that found no failure, with the lists of what it tried.
std::string verbose_check_text(const Problem& problem, const CheckResult& result,
                               const Style& style);
// The three parts of check_text for a failure, in the order in which they become known.
std::string counterexample_text(const Problem& problem, const CheckResult& result,
                                const Style& style);
std::string reasons_text(const Problem& problem, const CheckResult& result, const Style& style);
std::string mend_text(const CheckResult& result, const Style& style);

std::string report_text(const Report& report, const Style& style);

std::string list_text(const Index& index, const Style& style);
std::string show_text(const Problem& problem, const Style& style);

std::string pack_text(const Problem& problem, const Suite& suite, const Packaging& packaging,
                      const Style& style, std::size_t most_listed_mutants = 12);
std::string audit_text(const Audit& audit, const std::optional<Path>& out, const Style& style);

std::string group_headline(const Problem& problem, const Group& group, const Style& style);
std::string report_headline(const Report& report, const Style& style);
std::string replay_command(const CheckResult& result, const std::string& program);

}  // namespace sharkfuzz
