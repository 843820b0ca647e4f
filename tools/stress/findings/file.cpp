#include "file.hpp"

#include <common/compiler/flags.hpp>
#include <common/compiler/outcome.hpp>
#include <stress/cases/source.hpp>

#include "version1.hpp"

namespace prime_ring::tools {
namespace {

struct File : Findings {
  int version = 3;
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

/// Version 2 stored no key. This one lacks a cure, until a hunt tries the case again.
void add_key(Finding& it, const EvaluatorRecord& evaluator) {
  if (!it.test.has_known_answer()) std::get<Text>(it.test.body).digest = digest_of(it.code);
  if (it.kind() == Kind::crash)
    it.symptom.assertion = failed_assertion(it.got + '\n' + it.diagnostic);
  const auto is_without_bytecode = [&](const std::string& other) {
    return it.compiler == fmt::format("{} {}", other, bytecode_flag);
  };
  const bool needs_bytecode =
      names_bytecode(it.compiler) && std::ranges::none_of(it.evaluators.fail, is_without_bytecode);
  it.cause = cause_key(it, evaluator.family, {.needs_bytecode = needs_bytecode});
}

}  // namespace

Findings read_findings(ReadJson json) {
  const auto has_version = [&](int version) {
    return json.contains("findings") && json.contains("version") && json["version"] == version;
  };
  if (has_version(1)) json = from_version1(std::move(json));
  if (has_version(2)) json["version"] = 3;  // which only adds to it
  auto file = read_stored<File>(json, findings_file);
  for (auto* list : {&file.fixed, &file.untried})
    std::ranges::move(*list, std::back_inserter(file.findings));
  for (Finding& it : file.findings) {
    it.test.is_foreign = true;
    it.code = source_of(it.test);
    it.symptom = symptom_of(it.kind(), it.got, it.frames, it.symptom.assertion);
    if (std::ranges::count(file.evaluators, it.compiler, &EvaluatorRecord::compiler) == 0)
      file.evaluators.push_back({it.compiler});
    if (it.cause == CauseKey{}) add_key(it, file.evaluator(it.compiler));
  }
  return static_cast<Findings&&>(file);
}

std::string findings_text(const Findings& hunt) {
  File file{hunt};
  file.findings.clear();
  for (const Finding& it : hunt.findings)
    (it.fails() ? file.findings : it.is_fixed() ? file.fixed : file.untried).push_back(it);
  Json json = stored::write(file);
  wrap_raw_bytes(json);
  std::string text = json_text(json);
  if (text.size() > largest_stored_file) {
    fail(
        "the findings have grown past the {} MiB that can be read again, so their file keeps "
        "those before the last. Reduce the largest sources, or give them a file of their own",
        largest_stored_file >> 20);
  }
  return text;
}

}  // namespace prime_ring::tools
