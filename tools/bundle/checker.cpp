#include <cerrno>
#include <checker/conventions.hpp>
#include <common/stream_name.hpp>
#include <cstdio>
#include <cstring>
#include <exception>
#include <judge/io.hpp>
#include <stdexcept>
#include <string>
#include <vector>

#include "tables.hpp"

namespace prime_ring::checker {
namespace {

struct CannotOpen : std::runtime_error {
  using std::runtime_error::runtime_error;
};

ByteSource open_source(const Call& call, const std::string& path) {
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr)
    throw CannotOpen(joined("cannot open ", in_quotes(path), ": ", std::strerror(errno)));
  // A file would take the place of a closed standard input, and be read as the solution's output.
  if (file != stdin && fileno(file) == STDIN_FILENO && call.output == "-") {
    throw std::runtime_error("standard input is closed");
  }
  return [file, path](std::string& text) {
    char block[64 * 1024];
    const judge::Transfer got = judge::read_some(fileno(file), block, sizeof block);
    if (got.error != 0) {
      throw std::runtime_error(
          joined("cannot read ", in_quotes(path), ": ", std::strerror(got.error)));
    }
    text.append(block, got.bytes);
    return got.bytes > 0;
  };
}

Verdict judge_call(const Convention& convention, const Call& call) {
  const Rules rules{
      with_trailing_space(*judge::find_format(PRIME_RING_JUDGE), PRIME_RING_TRAILING_SPACE),
      PRIME_RING_LENIENT, PRIME_RING_LARGEST_N,
      [](int n) -> const storage::Table& { return storage::linked_catalogue[n]; },
      PRIME_RING_LEFT_OUT};
  if (call.output == "-" && (call.input == "-" || call.answer == "-")) {
    throw std::runtime_error("- is given twice, but standard input can be read only once");
  }
  const ByteSource input = open_source(call, call.input);
  const ByteSource answer = call.answer.empty() ? nullptr : open_source(call, call.answer);
  ByteSource output;
  try {
    output = open_source(call, call.output);
  } catch (const CannotOpen& error) {
    return {convention.read == testlib_call ? Verdict::presentation_error : Verdict::failure,
            error.what()};
  }
  return judge_output(rules, input, output, usable_answer(call, answer));
}

bool write_report(const Report& report) {
  const char* const mode = tools::names_stream(report.path) ? "a" : "w";
  std::FILE* const file = report.path == "-" ? stdout : std::fopen(report.path.c_str(), mode);
  return file != nullptr && std::fputs(report.text.c_str(), file) >= 0 && std::fclose(file) == 0;
}

int run(const std::vector<std::string>& arguments) {
  judge::use_binary_streams();
  const Convention& convention = find_convention(PRIME_RING_CHECKER);
  Call call;
  Verdict verdict{};
  try {
    call = convention.read(convention.arguments, arguments);
    verdict = judge_call(convention, call);
  } catch (const std::exception& error) {
    verdict = {Verdict::failure, error.what()};
  }
  for (const Report& report : reports_for(convention, call, verdict)) {
    if (write_report(report)) continue;
    verdict = {Verdict::failure,
               joined("cannot write ", in_quotes(report.path), ": ", std::strerror(errno))};
    break;
  }
  std::fputs(verdict_line(verdict, convention.openings).c_str(), stderr);
  return convention.statuses[verdict.kind];
}

}  // namespace
}  // namespace prime_ring::checker

int main(int argc, char** argv) { return prime_ring::checker::run({argv + 1, argv + argc}); }
