#include "sources.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <common/text.hpp>
#include <embedded/checker_source.hpp>
#include <embedded/submission_source.hpp>
#include <string_view>
#include <vector>

namespace prime_ring::tools {
namespace {

/// A compiler that cannot build the file sees one error, and none of `code`.
std::string one_file(std::string_view purpose, const Problem& problem, std::string_view settings,
                     std::string_view code) {
  return fmt::format(
      R"(// {} From prime-ring {}.
// Build it as C++17 or later, or as C++14 with GCC 7 or later or with Clang.

#define PRIME_RING_JUDGE "{}"
#define PRIME_RING_LARGEST_N {}
#define PRIME_RING_LEFT_OUT {}
#define PRIME_RING_TRAILING_SPACE {}
{}
#if __cplusplus < 201402L || (!defined(__clang__) && __GNUC__ < 7)
#error "this needs C++14 or later (C++17 is best), from GCC 7 or later or from Clang"
#elif !defined(__clang__) && __GNUC__ < 10 && PRIME_RING_LARGEST_N > 17 && PRIME_RING_LEFT_OUT != 18
#error "GCC 7 to 9 run out of memory at n = 18: make this file again with --without 18"
#else
{}
#endif
)",
      purpose, PRIME_RING_VERSION, problem.format.name, problem.largest_n, problem.left_out,
      problem.format.trailing_space, settings, code);
}

/// With its comments a checker would pass 64 KiB, the most source that HUSTOJ takes.
std::string without_comment_lines(std::string_view code) {
  std::vector<std::string> lines = split(code, '\n');
  std::erase_if(lines, [](const std::string& line) {
    return !line.empty() && line.find("//") == line.find_first_not_of(' ');
  });
  return fmt::format("{}", fmt::join(lines, "\n"));
}

}  // namespace

std::string submission_text(const Problem& problem) {
  return one_file("The Prime Ring Problem, solved while this file compiles.", problem, "",
                  submission_source);
}

std::string checker_text(const Problem& problem, const std::string& convention) {
  return one_file("A checker for the Prime Ring Problem.", problem,
                  fmt::format("#define PRIME_RING_CHECKER \"{}\"\n#define PRIME_RING_LENIENT {}\n",
                              convention, problem.lenient),
                  without_comment_lines(checker_source));
}

}  // namespace prime_ring::tools
