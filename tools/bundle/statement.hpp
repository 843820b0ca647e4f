// What a package tells its contestants.
#pragma once

#include <string>

#include "sites.hpp"
#include "sources.hpp"

namespace prime_ring::tools {

// With barred_n, these keep any valid input's answer under the output cap.
inline constexpr int most_cases = 120;
inline constexpr int largest_repeated = 12;

/// Without labels, nothing would show where one case ends.
inline bool has_one_case(const Problem& problem) { return !problem.format.labels_cases; }
inline bool ends_in_zero(const Problem& problem) { return problem.format.says_no_answer; }

/// Both languages set mathematics between dollar signs.
struct Markup {
  const char* title;
  std::string (*heading)(const std::string&);
  std::string (*literal)(const std::string&);
};

inline constexpr Markup latex = {
    "\\problemname{Prime Ring}\n\n",
    [](const std::string& text) { return "\\section*{" + text + '}'; },
    [](const std::string& text) { return "``\\texttt{" + text + "}''"; }};
inline constexpr Markup markdown = {"", [](const std::string& text) { return "## " + text; },
                                    [](const std::string& text) { return '`' + text + '`'; }};

std::string statement(const Problem& problem, const Markup& markup);

}  // namespace prime_ring::tools
