#pragma once

#include "tools/runner/target.h"

namespace sharkfuzz {

// The form of exam that a program reads, by the labels that it prints for a small input in each.
// Its answers play no part. If it fits none, that is the counted form.
ExamForm exam_form_read_by(const Problem& single, const TargetSpec& spec, Listener& listener);

}  // namespace sharkfuzz
