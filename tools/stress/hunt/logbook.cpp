#include "logbook.hpp"

#include <algorithm>
#include <common/compiler/labels.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <stress/findings/account.hpp>
#include <stress/findings/causes.hpp>
#include <stress/findings/known.hpp>
#include <stress/findings/reproducer.hpp>
#include <tuple>

namespace prime_ring::tools {
namespace {

std::string partial_name(const std::string& path) { return path + ".partial"; }

/// Of two generated cases of one cause, a confirmed one is kept before a shorter. A known case
/// stays, since the next night asks whether it is fixed.
bool covers(const Finding& kept, const Finding& other) {
  if (kept.compiler != other.compiler || !accounts_for(kept, other)) return false;
  const auto rank = [](const Finding& it) {
    return std::tuple(!it.known, !it.is_confirmed(), it.code().size());
  };
  const bool has_less = kept.is_confirmed() && kept.constructs.size() < other.constructs.size();
  return !other.is_generated() || rank(kept) <= rank(other) || (has_less && !other.known);
}

}  // namespace

Logbook::Logbook(UserFiles& files, const HuntPlan& plan)
    : plan_(plan), journal_(files, plan.json, findings_file) {
  for (const std::string& path : plan.known) {
    std::error_code absent;
    const bool is_own =
        !plan.json.empty() && fs::weakly_canonical(fs::absolute(path), absent) ==
                                  fs::weakly_canonical(fs::absolute(plan.json), absent);
    if (is_own && (!fs::exists(path) || fs::is_empty(path))) continue;
    earlier_.push_back(load_json(
        InputFile(files, path, is_own ? InputFile::Use::to_update : InputFile::Use::only_read),
        read_findings));
  }
  if (fs::exists(plan.json) && !fs::is_empty(plan.json))
    partial_.emplace(files, partial_name(plan.json), findings_file);
  prepare_folder(files, plan.out);
}

void Logbook::begin(const std::vector<Subject>& subjects, const Deck& deck) {
  subjects_ = &subjects;
  all_.seed = plan_.seed;
  all_.plan = deck.fingerprint();
  Labels labels;
  for (const Subject& it : subjects) {
    all_.evaluators.push_back(it.facts);
    labels_.push_back(labels.next(it.name()));
  }
  pairs_.resize(subjects.size());
  for (const Findings& hunt : earlier_) {
    for (Finding& it : renamed_for(hunt, all_.evaluators)) {
      const auto is_it = [&](const Finding& other) {
        return other.compiler == it.compiler && other.pieces == it.pieces &&
               other.code() == it.code();
      };
      if (std::ranges::none_of(known_, is_it)) known_.push_back(std::move(it));
    }
  }
}

void Logbook::add_fixed(const Finding& old) {
  const std::lock_guard lock(mutex_);
  all_.fixed.push_back(old);
}

void Logbook::add_untried(const Finding& old) {
  const std::lock_guard lock(mutex_);
  all_.untried.push_back(old);
}

bool Logbook::absorbs(const Finding& finding) {
  const std::lock_guard lock(mutex_);
  const auto kept =
      std::ranges::find_if(all_.findings, [&](const Finding& it) { return covers(it, finding); });
  if (kept != all_.findings.end()) ++kept->hits;
  return kept != all_.findings.end();
}

void Logbook::write_files(Finding& finding, std::size_t compiler, const Subject* witness) {
  const Examiner& examiner = (*subjects_)[compiler].examiner;
  const Case test = finding.stored_case();
  const std::string stem = file_stem(labels_[compiler], finding);
  // A file that someone has reduced or edited since an earlier hunt is left as it is.
  for (int copy = 1;; ++copy) {
    const std::string name = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
    finding.file = fs::path(plan_.out) / (name + ".cpp");
    finding.script = fs::path(plan_.out) / (name + ".sh");
    finding.command =
        shell_text(examiner.compiler().check_command(
            name + ".cpp", test.runs() ? "a.out" : name + ".ii", test.standard, test.runs())) +
        (test.runs() ? " && ./a.out" : "");
    finding.source = reproducer_text(finding, all_);
    const std::string script = script_text(
        finding, examiner.compiler(), witness == nullptr ? nullptr : &witness->examiner.compiler(),
        examiner.allowance());
    if (!is_free_for(finding.file, finding.source) || !is_free_for(finding.script, script))
      continue;
    for (const auto& [path, text] :
         {std::pair(finding.script, script), {finding.file, finding.source}}) {
      if (fs::exists(path)) continue;
      write_whole(path, text, path == finding.script);
      written_[path] = text;
    }
    return;
  }
}

void Logbook::add(Finding finding, std::size_t compiler, const Subject* witness, bool is_replayed) {
  if (!is_replayed && absorbs(finding)) return;
  const std::lock_guard lock(mutex_);
  finding.found_after = all_.evaluators[compiler].cases;
  std::vector<std::string> outdated;
  std::erase_if(all_.findings, [&](const Finding& larger) {
    if (is_replayed || !covers(finding, larger)) return false;
    outdated.insert(outdated.end(), {larger.file, larger.script});
    finding.hits += larger.hits;
    if (larger.found_after < finding.found_after)
      std::tie(finding.found_after, finding.number) = std::pair(larger.found_after, larger.number);
    return true;
  });
  // The two files go together, and only if they are as this hunt wrote them.
  for (std::size_t at = 0; at < outdated.size(); at += 2) {
    const auto is_untouched = [&](const std::string& path) {
      return written_.contains(path) && is_free_for(path, written_[path]);
    };
    if (!is_untouched(outdated[at]) || !is_untouched(outdated[at + 1])) continue;
    for (const std::string& path : {outdated[at], outdated[at + 1]}) {
      fs::remove(path);
      written_.erase(path);
    }
  }
  finding.known = finding.known || is_known(known_, finding);
  write_files(finding, compiler, witness);
  if (outdated.empty() && !(is_replayed && finding.known)) {
    tell("{}: {}, {}{}{}\n", name_of(finding.kind), one_line(labels_[compiler]),
         one_line(finding.title()), finding.is_confirmed() ? "" : " (unconfirmed)",
         finding.known ? " (known)" : "");
  }
  all_.findings.push_back(std::move(finding));
  if (!is_replayed) save();
}

void Logbook::count_case(std::size_t compiler, const Drawn& drawn, bool supported) {
  constexpr std::chrono::seconds interval{2};
  static const std::set<std::string> grammar = generate::all_features();
  const std::lock_guard lock(mutex_);
  Evaluator& evaluator = all_.evaluators[compiler];
  ++evaluator.cases;
  ++cases_;
  if (drawn.program && supported) {
    std::vector<std::size_t> met;
    for (const std::string& name : drawn.program->features) {
      if (!grammar.contains(name)) continue;
      ++evaluator.constructs[name];
      const std::size_t own = std::hash<std::string>()(name);
      for (const std::size_t other : met) pairs_[compiler].emplace(other, own);
      met.push_back(own);
    }
    evaluator.pairs = pairs_[compiler].size();
  }
  const auto now = std::chrono::steady_clock::now();
  if (now < last_progress_ + interval) return;
  last_progress_ = now;
  tell("[{}{}] cases, {} findings\n", cases_,
       plan_.seconds > 0 ? ""
                         : fmt::format("/{}", plan_.cases * all_.evaluators.size() / plan_.shards),
       all_.findings.size());
}

void Logbook::count_steered(std::size_t compiler) {
  const std::lock_guard lock(mutex_);
  ++all_.evaluators[compiler].steered_past;
}

void Logbook::add_unsupported(std::size_t compiler, const Piece& piece) {
  const std::lock_guard lock(mutex_);
  all_.evaluators[compiler].unsupported.push_back(piece.name);
}

void Logbook::save() {
  for (std::vector<Finding>* list : {&all_.findings, &all_.fixed, &all_.untried}) {
    std::ranges::sort(*list, {}, [](const Finding& it) {
      return std::tie(it.compiler, it.kind, it.pieces, it.constructs);
    });
  }
  for (Evaluator& evaluator : all_.evaluators) std::ranges::sort(evaluator.unsupported);
  if (!plan_.json.empty()) (partial_ ? *partial_ : journal_).save(stored_text(all_));
}

const Findings& Logbook::close(bool finished, std::uint64_t reached) {
  for (Evaluator& evaluator : all_.evaluators) evaluator.reached = reached;
  const bool was_partial = finished && partial_;
  if (finished) partial_.reset();
  if (finished || !all_.findings.empty() || (cases_ > 0 && !partial_)) save();
  if (was_partial) fs::remove(partial_name(plan_.json));
  if (partial_ && !all_.findings.empty())
    tell("{} is as it was, and this hunt's findings are in {}\n", one_line(plan_.json),
         one_line(partial_name(plan_.json)));
  return all_;
}

}  // namespace prime_ring::tools
