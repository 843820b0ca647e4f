// The one reading of a compiler's output, on what real compilers printed. Each file in recorded/
// has the outcome, any limit and part of the reason on its first line.
#include <common/compiler/outcome.hpp>
#include <common/text.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

Diagnosis diagnosis_of(const std::string& name) {
  const std::string text = read_file(SOURCE_DIR "/tests/common/recorded/" + name);
  return diagnose({.code = 1, .output = text.substr(text.find('\n') + 1)}, true);
}

}  // namespace

TEST_CASE("each family's output gets its outcome") {
  int files = 0;
  for (const fs::directory_entry& entry :
       fs::directory_iterator(SOURCE_DIR "/tests/common/recorded")) {
    CAPTURE(entry.path());
    const std::vector<std::string> wanted = split(split(read_file(entry), '\n').front(), '|');
    const Diagnosis diagnosis = diagnosis_of(entry.path().filename());
    CHECK(name_of(diagnosis.outcome) == wanted.at(0));
    CHECK(diagnosis.limit == wanted.at(1));
    check_has(diagnosis.reason, wanted.at(2));
    ++files;
  }
  CHECK(files >= 20);
}

// To reach these would take Clang hours, so they stand in the place of the limit that was recorded.
TEST_CASE("Clang's limits on calls and allocations are no refusals") {
  const std::string steps = read_file(SOURCE_DIR "/tests/common/recorded/clang-23-steps.txt");
  for (const auto& [words, limit] : {std::pair{"maximum call limit", "constexpr-calls"},
                                     {"maximum heap allocation limit", "constexpr-allocations"}}) {
    const std::string output =
        replaced(steps.substr(steps.find('\n') + 1), "maximum step limit", words);
    CHECK(diagnose({.code = 1, .output = output}, true).limit == limit);
  }
}

TEST_CASE("a crash has its signal, and its frames without the handler's") {
  CHECK(diagnosis_of("clang-23-crash.txt").frames.at(0) == "clang::interp::CheckRange");
  CHECK(diagnosis_of("gcc-12-crash.txt").signal == 11);
  CHECK(diagnosis_of("gcc-12-crash.txt").frames.empty());
}
