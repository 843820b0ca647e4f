#include "command.hpp"

#include <common/compiler/labels.hpp>
#include <stress/findings/export.hpp>
#include <stress/findings/publishing.hpp>
#include <stress/findings/reproducer.hpp>
#include <stress/findings/title.hpp>
#include <stress/hunt/evaluators.hpp>

#include "grading.hpp"

namespace prime_ring::tools {
namespace {

/// `wanted` is such as "expr.const" or "[expr.const]".
bool is_within(const Piece& piece, std::string wanted) {
  std::erase_if(wanted, [](char c) { return c == '[' || c == ']'; });
  return piece.section() == '[' + wanted + ']' || piece.section().starts_with('[' + wanted + '.');
}

std::vector<Piece> pieces_of(std::vector<Piece> pieces, const std::vector<std::string>& sections) {
  for (const std::string& section : sections) {
    if (std::ranges::none_of(pieces, [&](const Piece& it) { return is_within(it, section); }))
      fail("--section: no test is about {}; give a name such as expr.const", section);
  }
  std::erase_if(pieces, [&](const Piece& piece) {
    const auto holds_it = [&](const std::string& section) { return is_within(piece, section); };
    return !sections.empty() && std::ranges::none_of(sections, holds_it);
  });
  std::ranges::sort(pieces, {}, [](const Piece& it) { return std::pair(it.section(), it.name); });
  return pieces;
}

/// `row` has what each of `evaluators` made of the same piece.
Finding with_others(Finding failure, const std::vector<Evaluator>& evaluators,
                    const std::vector<Graded>& row) {
  const Evaluator& own = *std::ranges::find(evaluators, failure.compiler, &Evaluator::name);
  for (std::size_t column = 0; column < row.size(); ++column) {
    const Evaluator& other = evaluators[column];
    if (!other.is_peer_of(own)) continue;
    const std::optional<Finding>& theirs = row[column].failure;
    if (row[column].grade == Grade::passed) failure.evaluators.pass.push_back(other.name());
    if (!theirs || theirs->code != failure.code) continue;
    failure.evaluators.fail.push_back(other.name());
    if (theirs->kind() == Kind::rejects_valid && other.record.family != own.record.family)
      failure.refused_by_another_family = true;
  }
  return failure;
}

/// Returns its path.
std::string write_test(Finding failure, const std::vector<Evaluator>& evaluators,
                       const std::string& folder) {
  const Evaluator& own = *std::ranges::find(evaluators, failure.compiler, &Evaluator::name);
  const Findings setting{.evaluators = transformed(evaluators, &Evaluator::record)};
  const auto files_named = [&](const std::string& name) {
    failure.command = command_text(failure, own.runner.compiler(), name);
    return std::vector<TestFile>{{".cpp", reproducer_text(failure, setting)}};
  };
  return write_under_free_name(folder, file_stem(failure), files_named).front();
}

std::string whole_text(const Piece& piece) {
  std::string text;
  for (const std::string& include : piece.facts.includes) text += include + '\n';
  return text + piece.code;
}

}  // namespace

int conformance(UserFiles& files, const HuntPlan& plan, const std::vector<std::string>& sections) {
  const std::vector<Piece> pieces = pieces_of(all_pieces(files, plan.folders), sections);
  const std::vector<Compiler> compilers = compilers_of(files, plan);
  const Journal journal(files, plan.json, conformance_file);
  prepare_folder(files, plan.out);
  std::optional<Progress<Phase>> progress(std::in_place);
  const std::vector<Evaluator> evaluators =
      make_evaluators(plan, compilers, {plan.timeout, plan.memory_bytes}, *progress);

  ConformanceTable table;
  std::vector<std::vector<Graded>> columns;
  for (Labels labels; const Evaluator& it : evaluators) {
    table.columns.push_back({labels.next(it.name()), public_name(it.record)});
    columns.push_back(grade_pieces(it, pieces, plan.jobs, *progress));
  }
  progress.reset();

  for (std::size_t at = 0; at < pieces.size(); ++at) {
    const Piece& piece = pieces[at];
    const std::vector<Graded> row = transformed(columns, [&](const auto& it) { return it[at]; });
    GradedTest test{piece.name, piece.section(), piece.rule(), whole_text(piece),
                    transformed(row, &Graded::grade)};
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::optional<Finding>& found = row[column].failure;
      if (!found) continue;
      const Finding failure = with_others(*found, evaluators, row);
      test.failures.push_back({.evaluator = table.columns[column].evaluator,
                               .kind = failure.kind(),
                               .standard = failure.test.standard,
                               .context = failure.test.context_name(),
                               .got = failure.got,
                               .file = write_test(failure, evaluators, plan.out),
                               .is_confirmed = !failure.evaluators.pass.empty()});
    }
    table.tests.push_back(std::move(test));
  }
  const auto any_is = [&](Grade grade) {
    const auto has_it = [&](const GradedTest& it) {
      return std::ranges::count(it.grades, grade) > 0;
    };
    return std::ranges::any_of(table.tests, has_it);
  };
  if (!any_is(Grade::passed) && !any_is(Grade::failed))
    fail("no case could run: no compiler here claims what these tests need");
  journal.save(stored_text(table));
  print_conformance(table);
  return any_is(Grade::failed) ? 1 : 0;
}

}  // namespace prime_ring::tools
