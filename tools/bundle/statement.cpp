#include "statement.hpp"

#include <fmt/format.h>

namespace prime_ring::tools {
namespace {

std::string input_words(const Problem& problem) {
  const std::string range =
      fmt::format(R"($1 \le n \le {}${})", problem.largest_n,
                  problem.largest_n < barred_n ? "" : fmt::format(R"( and $n \ne {}$)", barred_n));
  if (has_one_case(problem)) return fmt::format("One line with the size $n$, where {}.", range);
  return fmt::format(
      "At least one case and at most {}, one a line. A case is a size $n$, where {}.\n{}{}",
      most_cases, range,
      problem.largest_n > largest_repeated
          ? fmt::format("No size above {} comes twice. ", largest_repeated)
          : "",
      ends_in_zero(problem) ? "A line with $0$ ends the input." : "Read to the end of the file.");
}

std::string output_words(const Problem& problem, const Markup& markup) {
  const judge::Format& format = problem.format;
  constexpr const char* blank_lines[] = {"", "\nPrint an empty line after every case.",
                                         "\nPrint an empty line between two cases."};
  return fmt::format(
      "{} the rings, one a line, with one space {}.\nOf two rings, the one with the smaller number "
      "at the first place where they differ comes first.\nIf there is no ring, print {}.{}",
      format.labels_cases ? "For the $k$th case, counting from $1$, print the line " +
                                markup.literal("Case k:") + " and then"
                          : "Print",
      format.trailing_space ? "after each number" : "between two numbers",
      format.says_no_answer ? "the line " + markup.literal("No Answer") + " instead"
                            : "nothing in their place",
      blank_lines[static_cast<int>(format.blank_line)]);
}

}  // namespace

std::string statement(const Problem& problem, const Markup& markup) {
  return fmt::format(
      R"({}A prime ring of size $n$ has the numbers $1$ to $n$ set round a circle, each once, so that
every two neighbours add up to a prime. To write one down, start at its $1$ and go round once. The
last number is then a neighbour of the first. Going round the other way counts as another ring,
unless it reads the same. {}

List all prime rings of a given size.

{}

{}

{}

{}
)",
      markup.title,
      problem.format.one_is_a_ring ? "A lone $1$ is its own neighbour, and so is a ring."
                                   : "A lone $1$ has no neighbour, and is no ring.",
      markup.heading("Input"), input_words(problem), markup.heading("Output"),
      output_words(problem, markup));
}

}  // namespace prime_ring::tools
