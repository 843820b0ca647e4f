#include "versions.hpp"

#include <common/compiler/labels.hpp>
#include <common/parallel.hpp>
#include <stress/findings/causes.hpp>
#include <stress/findings/file.hpp>
#include <stress/findings/publishing.hpp>
#include <stress/findings/title.hpp>

#include "evaluators.hpp"
#include "replay.hpp"

namespace prime_ring::tools {
namespace {

/// One for each compiler, in their order. A Clang takes the evaluator that the finding is of.
std::vector<const Evaluator*> evaluators_for(const Finding& finding,
                                             const std::vector<Evaluator>& evaluators) {
  std::vector<const Evaluator*> chosen;
  for (const Evaluator& it : evaluators) {
    if (it.record.family != CompilerFamily::clang ||
        names_bytecode(it.name()) == names_bytecode(finding.compiler))
      chosen.push_back(&it);
  }
  return chosen;
}

/// A report shows the plain code, so a version is good only if it is right on that too.
bool is_right_on_plain_code(const Evaluator& own, const Finding& finding, const Case& test) {
  if (!finding.plain) return true;
  Case plain = test.with_source(finding.plain->code);
  plain.standard = finding.plain->standard;
  return own.runner.run_alone(plain).is_right();
}

/// Words change between versions. But a compiler that refuses the program in other words even when
/// nothing is evaluated only lacks a feature.
bool is_same_failure(const Evaluator& own, const Finding& finding, const Case& test,
                     const Symptom& seen) {
  if (finding.symptom.matches_in_any_build(seen)) return true;
  if (seen.kind != finding.kind()) return false;
  if (seen.kind != Kind::rejects_valid) return true;
  return !test.is_text() && own.runner.takes_as_program(test);
}

Standing standing_of(const Evaluator& own, const Finding& finding, const Case& test) {
  if (!own.can_try(test)) return Standing::neither;
  const Verdict verdict = own.runner.verify(test);
  if (verdict.is_right())
    return is_right_on_plain_code(own, finding, test) ? Standing::good : Standing::neither;
  const bool is_bad = verdict.failure && is_same_failure(own, finding, test, *verdict.failure);
  return is_bad ? Standing::bad : Standing::neither;
}

/// It replaces an earlier trial of that version.
void add_trial(Finding& finding, const VersionTrial& trial) {
  std::erase_if(finding.versions, [&](const VersionTrial& it) {
    return it.family == trial.family && it.version == trial.version;
  });
  finding.versions.push_back(trial);
}

const char* cell_for(Standing standing) {
  if (standing == Standing::neither) return "-";
  return standing == Standing::good ? "good" : "BAD";
}

struct Row {
  Json cells = Json::object();
  bool is_regression = false;
};

Row try_finding(Finding& finding, const Findings& hunt, const std::vector<Evaluator>& evaluators,
                const Case& test) {
  const EvaluatorRecord& found_on = hunt.evaluator(finding.compiler);
  add_trial(finding, {found_on.family, version_of(found_on), Standing::bad});
  Row row;
  Labels labels;
  for (const Evaluator* own : evaluators_for(finding, evaluators)) {
    const Standing standing = standing_of(*own, finding, test);
    add_trial(finding, {own->record.family, version_of(own->record), standing});
    row.cells[labels.next(without_evaluator_flags(own->name()))] = cell_for(standing);
  }
  const std::optional<Regression> regression = regression_in(found_on.family, finding.versions);
  row.is_regression = regression.has_value();
  row.cells["history"] =
      !regression ? ""
                  : fmt::format("regression: {} good, {} bad", version_text(regression->last_good),
                                version_text(regression->bad.front()));
  row.cells["cause"] = headline(finding);
  return row;
}

void print_regressions_first(const std::vector<Row>& rows) {
  std::vector<Row> shown;
  std::ranges::copy_if(rows, std::back_inserter(shown), &Row::is_regression);
  const std::size_t regressions = shown.size();
  std::ranges::copy_if(rows, std::back_inserter(shown),
                       [](const Row& it) { return !it.is_regression && !it.cells.empty(); });
  print_columns(transformed(shown, &Row::cells));
  put("{} tried, {}\n", counted(shown.size(), "cause"), counted(regressions, "regression"));
}

}  // namespace

void try_versions(UserFiles& files, const HuntPlan& plan) {
  const std::vector<Piece> pieces = all_pieces(files, plan.folders);
  const std::vector<Compiler> compilers = compilers_of(files, plan);
  const Journal journal(files, plan.json, findings_file);
  Findings hunt = load_json(InputFile(files, plan.json, InputFile::Use::to_update), read_findings);
  std::optional<Progress<Phase>> progress(std::in_place);
  const std::vector<Evaluator> evaluators =
      make_evaluators(plan, compilers, {plan.timeout, plan.memory_bytes}, *progress);

  const std::vector<Cause> causes = causes_of(hunt);
  std::vector<Row> rows(causes.size());
  try {
    in_parallel(plan.jobs, [&](std::uint64_t job) {
      if (job >= causes.size()) return false;
      const auto is_first = [&](const Finding& it) { return &it == &causes[job].first(); };
      Finding& finding = *std::ranges::find_if(hunt.findings, is_first);
      const Case test = for_replay(finding, plan, pieces, {});
      if (!danger_of(test).empty()) return true;
      rows[job] = progress->during(Phase::replaying, label_of(finding.compiler),
                                   [&] { return try_finding(finding, hunt, evaluators, test); });
      ++progress->cases;
      return true;
    });
  } catch (const Interrupted&) {
    tell("interrupted; what was learned is kept\n");
  }
  progress.reset();
  journal.save(findings_text(hunt));
  print_regressions_first(rows);
}

}  // namespace prime_ring::tools
