// The whole run-time program: sizes from standard input, their tables to standard output.
#pragma once

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "case_reader.hpp"
#include "io.hpp"
#include "printer.hpp"

namespace prime_ring::judge {

/// Prints its parts as one line on standard error, and returns 1.
inline int fail(const char* what, const char* detail = "", const char* advice = "") {
  char line[2 * sizeof(Message)];
  std::snprintf(line, sizeof line, "prime-ring: %s%s%s\n", what, detail, advice);
  write_all(STDERR_FILENO, line, std::strlen(line));
  return 1;
}

inline int fail_to_write(int error) {
  constexpr int as_if_killed_by_sigpipe = 141;  // reached where the caller ignores that signal
  if (error == EPIPE) return as_if_killed_by_sigpipe;
  return fail("cannot write the output: ", std::strerror(error));
}

/// Returns the exit status. `texts` are those of `tables`, with the format's trailing space.
inline int run(const Format& format, const storage::Catalogue& tables, storage::Texts texts,
               LineWriter write_lines) {
  use_binary_streams();
  Text small[storage::largest_text_n + 1];
  for (int n = 1; n <= storage::largest_text_n && n <= tables.largest_n(); ++n) {
    const unsigned begin = texts.end[n - 1];
    small[n] = as_printed(format, n, {texts.bytes + begin, texts.end[n] - begin});
  }
  const auto sink = [](const char* bytes, std::size_t size) {
    return write_all(STDOUT_FILENO, bytes, size);
  };
  Printer<decltype(sink)> printer(format, sink, write_lines);
  const auto answer = [&](int n) {
    n <= storage::largest_text_n ? printer.print_case(small[n]) : printer.print_case(tables[n]);
  };

  char input[64 * 1024];
  CaseReader reader(tables.largest_n(), tables.left_out());
  for (;;) {
    const Transfer got = read_some(STDIN_FILENO, input, sizeof input);
    if (got.error != 0) return fail("cannot read the input: ", std::strerror(got.error));
    const CaseReader::State state = reader.feed(input, got.bytes, answer);
    if (const int error = printer.flush()) return fail_to_write(error);
    if (state == CaseReader::State::bad_value) return fail(reader.complaint().text);
    if (state == CaseReader::State::ended) return 0;
  }
}

}  // namespace prime_ring::judge
