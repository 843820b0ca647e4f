#include "file.hpp"

#include <stress/cases/source.hpp>

#include "version1.hpp"

namespace prime_ring::tools {
namespace {

struct File : Findings {
  int version = 2;
  std::vector<Finding> fixed{};
  std::vector<Finding> untried{};

  static void fields(auto& it, auto& field) {
    field("version", it.version);
    field("seed", it.seed, may_lack);
    field("finished", it.finished, may_lack);
    field("seconds", it.seconds, may_lack);
    field("evaluators", it.evaluators, may_lack);
    field("findings", it.findings);
    field("fixed", it.fixed, may_lack);
    field("untried", it.untried, may_lack);
  }
};

}  // namespace

Findings read_findings(const ReadJson& json) {
  const bool is_old = json.contains("findings") && json.contains("version") && json["version"] == 1;
  auto file = read_stored<File>(is_old ? from_version1(json) : json, findings_file);
  for (auto* list : {&file.fixed, &file.untried})
    std::ranges::move(*list, std::back_inserter(file.findings));
  for (Finding& it : file.findings) {
    it.test.is_foreign = true;
    it.code = source_of(it.test);
    it.signature = signature_of(it.kind(), it.got, it.frames, it.test);
    if (std::ranges::count(file.evaluators, it.compiler, &EvaluatorRecord::compiler) == 0)
      file.evaluators.push_back({it.compiler});
  }
  return static_cast<Findings&&>(file);
}

std::string findings_text(const Findings& hunt) {
  File file{{hunt.seed, hunt.finished, hunt.seconds, hunt.evaluators}};
  for (const Finding& it : hunt.findings)
    (it.fails() ? file.findings : it.is_fixed() ? file.fixed : file.untried).push_back(it);
  return stored_text(file);
}

}  // namespace prime_ring::tools
