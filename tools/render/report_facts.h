#pragma once

// The lines of a campaign's report that the terminal and the page share.

#include <string>
#include <vector>

#include "tools/campaign/report.h"
#include "tools/render/finding_facts.h"

namespace sharkfuzz {

std::vector<Fact> damage_facts(const Report& report, const Style& style);
// The target, the seed and the dates.
std::vector<Fact> subject_facts(const ProblemReport& part, const Style& style);
// When a group was found, and in which target if the problem has several.
std::vector<Fact> origin_facts(const ProblemReport& part, const ReportedGroup& group,
                               const Style& style);
std::string replay_command(const ReportedGroup& group, const std::string& program);

}  // namespace sharkfuzz
