#include "cvise.hpp"

#include <stress/findings/reproducer.hpp>

namespace prime_ring::tools {

Case reduced_by_cvise(const Evaluator& own, Finding finding, const Evaluator* witness) {
  constexpr double most_seconds = 90;
  const ScratchFolder folder;
  finding.file = folder / "case.cpp";
  write_file(finding.file, finding.code);
  write_whole(folder / "case.sh",
              script_text(finding, own.runner.compiler(),
                          witness == nullptr ? nullptr : &witness->runner.compiler(),
                          own.runner.allowance(finding.test)),
              true);
  // It reduces the file in place, so what it has when it is stopped will do.
  const double seconds = std::min(most_seconds, own.runner.limits().deadline.seconds_left() / 3);
  run_process({"env", "-C", folder.path(), "cvise", "--n", "1", "--tidy", "--skip-key-off",
               "./case.sh", "case.cpp"},
              {seconds});
  std::get<Text>(finding.test.body).source = read_file(finding.file);
  return finding.test;
}

}  // namespace prime_ring::tools
