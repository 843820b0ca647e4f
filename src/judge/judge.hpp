// The whole run-time program: sizes from standard input, their tables to standard output.
#pragma once

#include <cerrno>
#include <cstring>
#include <prime_ring/detail/table.hpp>
#include <string_view>

#include "case_reader.hpp"
#include "format.hpp"
#include "io.hpp"
#include "message.hpp"
#include "printer.hpp"

namespace prime_ring::detail {

/// Prints one line on standard error and returns `status`.
inline int fail(const Message& why, int status = 1) {
  write_all(STDERR_FILENO, (Message() << "prime-ring: " << why.view() << "\n").view());
  return status;
}

inline int fail_to_write(int error) {
  constexpr int as_if_killed_by_sigpipe = 141;  // reached where the caller ignores that signal
  if (error == EPIPE) return as_if_killed_by_sigpipe;
  return fail(Message() << "cannot write the output: " << std::strerror(error));
}

/// Returns the exit status.
inline int run_judge(const Format& format, const Catalogue& tables) {
  use_binary_streams();
  Printer printer(format, [](std::string_view text) { return write_all(STDOUT_FILENO, text); });
  char input[16 * 1024];
  CaseReader reader(tables.largest_n());
  for (;;) {
    const Transfer got = read_some(STDIN_FILENO, input, sizeof input);
    if (got.error != 0) {
      return fail(Message() << "cannot read the input: " << std::strerror(got.error));
    }
    const auto state =
        reader.feed({input, got.bytes}, [&](int n) { printer.print_case(tables[n]); });
    if (const int error = printer.flush(); error != 0) return fail_to_write(error);
    if (state == CaseReader::State::bad_value) return fail(reader.complaint());
    if (state == CaseReader::State::ended) return 0;
  }
}

}  // namespace prime_ring::detail
