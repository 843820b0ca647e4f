#include <fmt/core.h>

#include <common/command_line.hpp>
#include <embedded/submission.hpp>
#include <prime_ring/limits.hpp>

namespace prime_ring::tools {
namespace {

struct Options {
  JudgeOptions judge;
  int largest_n = 0;
};

void print_bundle(const Options& options) {
  constexpr int uva_largest_n = 16;
  const int usual = options.judge.name == "uva" ? uva_largest_n : max_n;
  fmt::print(
      "// The Prime Ring Problem, solved while this file compiles. From prime-ring {}.\n"
      "// Build it with: g++ -std=c++20 -O2\n\n"
      "#define PRIME_RING_JUDGE \"{}\"\n"
      "#define PRIME_RING_LARGEST_N {}\n"
      "#define PRIME_RING_TRAILING_SPACE {}\n{}",
      PRIME_RING_VERSION, options.judge.name, options.largest_n == 0 ? usual : options.largest_n,
      options.judge.trailing_space, submission);
}

void describe(CLI::App& app, Status& status, Options& options) {
  app.description("Prints the judge as one source file that needs no Boost and no flags.");
  app.footer("Example: prime-ring-bundle --judge hdu --max-n 16 > main.cpp");
  options.judge.add_to(app);
  app.add_option("--max-n", options.largest_n, "The largest size to answer: 19, or 16 for uva")
      ->transform(decimal())
      ->check(CLI::Range(1, max_n));
  app.callback([&] { print_bundle(options); });
  status.on_failure = 1;
}

}  // namespace
}  // namespace prime_ring::tools

int main(int argc, char** argv) {
  using namespace prime_ring::tools;
  return run_program<Options>("prime-ring-bundle", argc, argv, describe);
}
