// Who may include whom, as docs/developing.md draws it.
#include <regex.h>

#include <common/text.hpp>
#include <support/sandbox.hpp>

using namespace prime_ring::tests;
using prime_ring::tools::split;

namespace {

// <regex> would take longer to compile than this test to run.
bool starts(const std::string& text, const std::string& pattern) {
  regex_t compiled;
  REQUIRE(::regcomp(&compiled, ("^(" + pattern + ")").c_str(), REG_EXTENDED | REG_NOSUB) == 0);
  const bool matches = ::regexec(&compiled, text.c_str(), 0, nullptr, 0) == 0;
  ::regfree(&compiled);
  return matches;
}

/// The first row whose pattern starts `file` says which of our headers, and Boost, it may have.
bool may_include(const std::string& file, const std::string& header) {
  static const std::string names = R"(prime_ring/(\w+\.hpp|detail/storage/))";
  static const std::string common = R"(common/\w+\.hpp)";
  static const std::pair<const char*, std::string> rows[] = {
      {"include/prime_ring/detail/storage/", "prime_ring/detail/storage/"},
      {"include/prime_ring/detail/search/", "prime_ring/detail/(storage|search)/"},
      {"include/", "prime_ring/|boost/hana/"},
      {"src/judge/", "prime_ring/detail/storage/"},
      {"src/", "prime_ring/|boost/hana/"},
      {"tests/library/", "prime_ring/"},
      {"tools/stress/measure/workloads/(tables|hana)", "prime_ring/|boost/hana/"},
      {"tools/bundle/submission", "prime_ring/detail/|judge/pair_text"},
      {"tools/common/files/", common + "|judge/io|boost/"},
      {"tools/common/process/", common + "|common/files/"},
      {"tools/common/compiler/", common + "|common/(files|process)/"},
      {"tools/common/", "judge/io|boost/"},
      {"tools/checker/", names + '|' + common + "|judge/"},
      {"tools/stress/program/", "stress/program/"},
      {"tools/stress/cases/", common + "|common/(files/|compiler/outcome)|stress/program/"},
      {"tools/stress/interpret/", "stress/program/"},
      {"tools/stress/generate/", "stress/(program|interpret|generate)/"},
      {"tools/stress/findings/", "common/|stress/(program|cases)/"},
      {"tools/stress/hunt/", "common/|stress/(program|cases|generate|findings)/"},
      {"tools/stress/conformance/", "common/|stress/(cases|findings|hunt)/"},
      {"tools/stress/measure/", names + "|common/"},
      {"tools/stress/report/", "common/|stress/(measure|findings|conformance)/"},
      {"tools/stress/", "common/|stress/"},
      {"tools/", names + "|judge/|checker/|common/|boost/"}};
  // These stand in for the standard views, which Clang 14 cannot compile.
  if (starts(file, "tools/stress/") && starts(header, "boost/(algorithm|range)/")) return true;
  for (const auto& [folder, allowed] : rows) {
    if (starts(file, folder)) return starts(header, allowed);
  }
  return false;
}

}  // namespace

TEST_CASE("includes point only downwards") {
  const auto lines = split(Sandbox().ok(R"(cd "$SOURCE"
    grep -rE '^#include (<(prime_ring|judge|checker|common|boost|inspect|stress|bundle|bench|support)/|"\.\./)' \
      include src tools tests/library --include='*.?pp' | sed 's/:#include ./ /')"),
                           '\n');
  CHECK(lines.size() > 100);
  for (const std::string& line : lines) {
    if (line.empty()) continue;
    CHECK_MESSAGE(may_include(split(line, ' ')[0], split(line, ' ')[1]), line);
  }
  CHECK(!may_include("tools/inspect/list.cpp", "prime_ring/detail/search/bake.hpp"));
  CHECK(!may_include("tools/common/text.cpp", "common/files/files.hpp"));
  CHECK(!may_include("tools/stress/generate/builder.cpp", "common/process/process.hpp"));
  CHECK(!may_include("src/judge/main.cpp", "prime_ring/rings.hpp"));
}
