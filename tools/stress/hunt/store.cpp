#include "store.hpp"

#include <algorithm>
#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/findings/causes.hpp>
#include <stress/findings/file.hpp>
#include <stress/findings/merge.hpp>
#include <stress/findings/reproducer.hpp>
#include <stress/findings/title.hpp>

namespace prime_ring::tools {
namespace {

constexpr FileKind list_file{"# The new", "prime-ring-stress", "a list of new findings"};

bool is_same_file(const std::string& a, const std::string& b) {
  std::error_code absent;
  return !b.empty() && fs::weakly_canonical(fs::absolute(a), absent) ==
                           fs::weakly_canonical(fs::absolute(b), absent);
}

/// One that is only in --json must fail tonight to stand for another, since it counts.
bool can_explain(const Finding& it, const Finding& other) {
  return (it.fails() || (it.state == State::untried && it.known)) && explains(it, other);
}

}  // namespace

EarlierFindings::EarlierFindings(UserFiles& files, const HuntPlan& plan)
    : journal(files, plan.json, findings_file) {
  const auto is_own = [&](const std::string& path) { return is_same_file(path, plan.json); };
  const auto read = [&](const std::string& path, InputFile::Use use, bool known) {
    hunts.push_back(load_json(InputFile(files, path, use), read_findings));
    for (Finding& it : hunts.back().findings) it.known = known;
  };
  for (const std::string& path : plan.known) {
    if (is_own(path)) continue;
    read(path, InputFile::Use::only_read, true);
    hunts.back().finished = true;  // to report its findings is another hunt's job
  }
  if (fs::exists(plan.json) && !fs::is_empty(plan.json)) {
    read(plan.json, InputFile::Use::to_update, std::ranges::any_of(plan.known, is_own));
  }
  prepare_folder(files, plan.out);
  const std::string name = plan.shards == 1 ? "new.txt" : fmt::format("new-{}.txt", plan.shard + 1);
  if (!hunts.empty() || !plan.known.empty())
    list_of_new.emplace(files, fs::path(plan.out) / name, list_file);
}

FindingStore::FindingStore(const HuntPlan& plan, const EarlierFindings& earlier,
                           const std::vector<Evaluator>& evaluators)
    : plan_(plan), earlier_(earlier), evaluators_(evaluators) {
  all_ = carried_over(earlier.hunts, transformed(evaluators, &Evaluator::record));
  all_.seed = plan.seed;
  all_.finished = false;
}

Findings FindingStore::copy() const {
  const std::lock_guard lock(mutex_);
  return all_;
}

void FindingStore::set_state(std::size_t index, State state) {
  const std::lock_guard lock(mutex_);
  Finding& it = all_.findings.at(index);
  if (it.state != State::is_new || state != State::unchanged) it.state = state;
  const fs::path file = fs::path(plan_.out) / fs::path(it.file).filename();
  if (it.fails() && !fs::is_regular_file(file)) write_files(it);
}

std::vector<Signature> FindingStore::explanations(const Finding& other) const {
  const std::lock_guard lock(mutex_);
  std::vector<Signature> signatures;
  for (const Finding& it : all_.findings) {
    if (can_explain(it, other)) signatures.push_back(it.signature);
  }
  return signatures;
}

std::uint64_t FindingStore::count_hit(const Finding& other) {
  const std::lock_guard lock(mutex_);
  const auto known = std::ranges::find_if(
      all_.findings, [&](const Finding& it) { return can_explain(it, other); });
  if (known == all_.findings.end()) return 0;
  ++known->hits;
  return ++recent_hits_[static_cast<std::size_t>(known - all_.findings.begin())];
}

void FindingStore::write_files(Finding& finding) {
  const Evaluator& own = *std::ranges::find(evaluators_, finding.compiler, &Evaluator::name);
  const Runner& runner = own.runner;
  const Evaluator* const witness = witness_of(finding, own, evaluators_);
  const std::string stem = file_stem(finding);
  // A file that someone has reduced or edited since an earlier hunt is left as it is.
  for (int copy = 1;; ++copy) {
    const std::string name = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
    finding.file = fs::path(plan_.out) / (name + ".cpp");
    finding.script = fs::path(plan_.out) / (name + ".sh");
    finding.command = command_text(finding, runner.compiler(), name);
    finding.source = reproducer_text(finding, all_);
    if (!is_free_for(finding.file, finding.source)) continue;
    // Its script may differ by the time limit alone.
    if (fs::exists(finding.file) && fs::exists(finding.script)) return;
    if (fs::exists(fs::symlink_status(finding.script))) continue;
    write_whole(finding.script,
                script_text(finding, runner.compiler(),
                            witness == nullptr ? nullptr : &witness->runner.compiler(),
                            runner.allowance(finding.test)),
                true);
    return write_whole(finding.file, finding.source);
  }
}

void FindingStore::add(Finding finding) {
  const std::lock_guard lock(mutex_);
  if (finding.number && count_hit(finding) > 0) return;  // another job was quicker
  const auto same = std::ranges::find_if(all_.findings, [&](const Finding& it) {
    return it.compiler == finding.compiler && it.code == finding.code &&
           it.test.standard == finding.test.standard &&
           (it.is_fixed() || same_failure(it.signature, finding.signature));
  });
  if (same != all_.findings.end() && !same->is_fixed()) {
    if (same->state == State::untried) same->state = State::unchanged;
    return;
  }
  std::tie(finding.state, finding.known) = std::pair(State::is_new, false);
  finding.found_after = all_.evaluator(finding.compiler).cases;
  write_files(finding);
  tell("{}\n", headline(finding));
  (same == all_.findings.end() ? all_.findings.emplace_back() : *same) = std::move(finding);
  if (!plan_.json.empty()) earlier_.journal.save(findings_text(all_));
}

void FindingStore::count_case(const Evaluator& evaluator, const Case& test, bool supported) {
  const std::lock_guard lock(mutex_);
  EvaluatorRecord& record =
      *std::ranges::find(all_.evaluators, evaluator.name(), &EvaluatorRecord::compiler);
  ++record.cases;
  if (!supported) ++record.unsupported_cases;
  if (test.generated() == nullptr || !supported || test.is_foreign) return;
  auto& pairs = pairs_[record.compiler];
  std::vector<std::size_t> met;
  for (const std::string& name : test.generated()->constructs) {
    ++record.constructs[name];
    const std::size_t own = std::hash<std::string>()(name);
    for (const std::size_t other : met) pairs.emplace(other, own);
    met.push_back(own);
  }
  record.pairs = pairs.size();
}

void FindingStore::add_unsupported(const Evaluator& evaluator, const std::string& piece) {
  const std::lock_guard lock(mutex_);
  std::ranges::find(all_.evaluators, evaluator.name(), &EvaluatorRecord::compiler)
      ->unsupported.insert(piece);
}

const Findings& FindingStore::close(bool finished, std::map<std::string, double> seconds) {
  all_.finished = finished;
  all_.seconds = std::move(seconds);
  // Jobs end in any order.
  std::ranges::sort(all_.findings, {}, [](const Finding& it) {
    return std::tie(it.compiler, it.signature.kind, it.pieces, it.constructs, it.code);
  });
  std::string list = "# The new findings of the latest hunt by prime-ring-stress.\n";
  for (const Finding& it : all_.findings) {
    if (it.state == State::is_new) list += one_line(fs::path(it.file).filename().string()) + '\n';
  }
  if (earlier_.list_of_new) earlier_.list_of_new->write(list);
  if (!plan_.json.empty()) earlier_.journal.save(findings_text(all_));
  return all_;
}

}  // namespace prime_ring::tools
