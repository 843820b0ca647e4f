// Judges a solution's output, in constant memory.
#pragma once

#include <judge/format.hpp>
#include <string>
#include <vector>

#include "table_set.hpp"
#include "text_stream.hpp"

namespace prime_ring::tools {

struct Verdict {
  enum class Kind { accepted, wrong_answer, presentation_error, failure };  // testlib's statuses
  Kind kind;
  std::string message;
};

struct Rules {
  detail::Format format;
  bool lenient = false;
};

/// `answer` may be empty.
Verdict judge_output(const TableSet& tables, const Rules& rules, const ByteSource& input,
                     const ByteSource& output, const ByteSource& answer);

/// Each takes the file arguments of its convention and returns the exit status.
int check_as_testlib(const TableSet& tables, const Rules& rules,
                     const std::vector<std::string>& files);
int check_as_kattis(const TableSet& tables, const Rules& rules,
                    const std::vector<std::string>& files);

}  // namespace prime_ring::tools
