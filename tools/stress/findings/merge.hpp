// The findings of several hunts as one. None is ever dropped.
#pragma once

#include <common/files/user_files.hpp>
#include <string>
#include <tuple>
#include <vector>

#include "findings.hpp"

namespace prime_ring::tools {

/// Two findings with the same of these are one.
inline auto identity_of(const Finding& it) {
  return std::tuple(it.compiler, it.code, it.test.standard, it.pieces, it.kind(),
                    it.signature.message, it.signature.top_frame);
}

/// Shards, or whole hunts. Evaluators are the same only if their names and families are.
Findings merged(std::vector<Findings> hunts);
Findings load_findings(UserFiles& files, const std::vector<std::string>& paths);

/// The start of a hunt on `evaluators`: all of `earlier`, as not tried or as fixed before, and
/// under the names of the evaluators that take their places. Those are of the same family and have
/// the same flags, but a path may be dated.
Findings carried_over(std::vector<Findings> earlier,
                      const std::vector<EvaluatorRecord>& evaluators);

/// `old`, and what is new in `now`, each in the state that `now` shows it in.
Findings compared(const Findings& old, const Findings& now);

}  // namespace prime_ring::tools
