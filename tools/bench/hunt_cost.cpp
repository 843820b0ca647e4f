// Where a whole hunt's time goes.
#include <common/error.hpp>
#include <common/output.hpp>
#include <common/text.hpp>

#include "bench.hpp"

namespace prime_ring::tools {

Json time_hunt(const std::string& compiler, int rounds) {
  constexpr int cases_in_round = 400;
  tell("timing a hunt with {}\n", one_line(compiler));
  const ScratchFolder folder;
  const Finished finished =
      run_process({built("prime-ring-stress"), "hunt", "--compiler", compiler, "--jobs", "1",
                   "--cases", std::to_string(cases_in_round * rounds), "--out", folder / "found",
                   "--json", folder / "hunt.json"});
  if (finished.how != Finished::How::exited || finished.code > 1)
    throw Failure("the hunt failed", finished.output);
  const Json hunt = Json::parse(read_file(folder / "hunt.json"));
  const double compiling = hunt["seconds"]["compiling"];
  Json record = {{"compiler", compiler},
                 {"cases", hunt["evaluators"][0]["cases"]},
                 {"findings", hunt["findings"].size()},
                 {"compiling_seconds", compiling},
                 {"all_over_compiling", finished.seconds / compiling}};
  for (const char* phase :
       {"probing", "drawing", "sorting", "reducing", "confirming", "surveying"}) {
    record[phase] = hunt["seconds"].value(phase, 0.0) / compiling;
  }
  return record;
}

}  // namespace prime_ring::tools
