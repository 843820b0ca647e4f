#include "merge.hpp"

#include <algorithm>
#include <common/compiler/flags.hpp>
#include <common/text.hpp>

#include "file.hpp"

namespace prime_ring::tools {
namespace {

using NewNames = std::map<std::string, std::string>;  // by the old
using Index = std::map<CaseId, std::size_t>;

/// Without those that hold a path.
std::vector<std::string> flags_of(const EvaluatorRecord& evaluator) {
  std::vector<std::string> words = split(evaluator.compiler, ' ');
  std::erase_if(words, [](const std::string& it) {
    return !it.starts_with('-') || contains(it, "/") || it == no_bytecode_flag;
  });
  return words;
}

std::string program_of(const EvaluatorRecord& evaluator) {
  return fs::path(evaluator.compiler.substr(0, evaluator.compiler.find(" -"))).filename();
}

/// The likeliest pairs go first, and equally likely ones in their order.
NewNames successors(const std::vector<EvaluatorRecord>& old,
                    const std::vector<EvaluatorRecord>& now) {
  using Likeness = std::tuple<bool, bool, bool, std::ptrdiff_t>;
  std::multimap<Likeness, std::pair<std::string, std::string>, std::greater<>> pairs;
  for (const EvaluatorRecord& a : old) {
    for (const EvaluatorRecord& b : now) {
      if (a.family != b.family || flags_of(a) != flags_of(b)) continue;
      const auto same_start = std::ranges::mismatch(a.version, b.version).in1 - a.version.begin();
      pairs.insert({{a.compiler == b.compiler, a.version == b.version,
                     program_of(a) == program_of(b), same_start},
                    {a.compiler, b.compiler}});
    }
  }
  NewNames names;
  std::set<std::string> taken;
  for (const auto& [likeness, pair] : pairs) {
    if (!names.contains(pair.first) && taken.insert(pair.second).second) names.insert(pair);
  }
  return names;
}

/// Returns its name in `all`.
std::string add_evaluator(Findings& all, EvaluatorRecord more) {
  const auto same = std::ranges::find(all.evaluators, more.compiler, &EvaluatorRecord::compiler);
  if (same == all.evaluators.end()) return all.evaluators.emplace_back(more).compiler;
  if (same->family != more.family) {
    more.compiler += fmt::format(" ({})", name_of(more.family));
    return add_evaluator(all, more);
  }
  same->counts.add(more.counts);
  return same->compiler;
}

/// Of two accounts of one case, the lower holds: one that tried it, and then one that it fails in.
auto precedence_of(const Finding& it) {
  return std::tuple(it.state == State::untried, it.state, !it.cures_tried, it.cause);
}

void join(Finding& kept, Finding other) {
  if (precedence_of(other) < precedence_of(kept)) std::swap(kept, other);
  kept.known = kept.known || other.known;
  kept.hits = std::max(kept.hits, other.hits);
  kept.keep_notes_of(other);
}

void add_hunt(Findings& all, Index& index, Findings hunt, NewNames names) {
  all.other_keys.merge(hunt.other_keys);
  const std::size_t from_other_hunts = all.findings.size();
  for (const EvaluatorRecord& it : hunt.evaluators) {
    if (!names.contains(it.compiler)) names[it.compiler] = add_evaluator(all, it);
    all.evaluator(names[it.compiler]).other_keys.insert(it.other_keys.begin(), it.other_keys.end());
  }
  for (Finding& it : hunt.findings) {
    it.compiler = names.at(it.compiler);
    for (auto* others : {&it.evaluators.pass, &it.evaluators.fail, &it.right_as_run}) {
      for (std::string& name : *others) name = names.try_emplace(name, name).first->second;
    }
    // A file of an earlier release may have one case twice, with two symptoms.
    const std::size_t place = index.emplace(it.case_id(), all.findings.size()).first->second;
    if (place < from_other_hunts) {
      join(all.findings[place], std::move(it));
    } else {
      all.findings.push_back(std::move(it));
    }
  }
}

}  // namespace

Findings merged(std::vector<Findings> hunts) {
  Findings all;
  Index index;
  for (Findings& it : hunts) add_hunt(all, index, std::move(it), {});
  return all;
}

Findings load_findings(UserFiles& files, const std::vector<std::string>& paths) {
  return merged(transformed(paths, [&](const std::string& it) {
    return load_json(InputFile(files, it), read_findings);
  }));
}

Findings carried_over(std::vector<Findings> earlier,
                      const std::vector<EvaluatorRecord>& evaluators) {
  Findings all{.evaluators = evaluators};
  Index index;
  for (Findings& hunt : earlier) {
    for (EvaluatorRecord& it : hunt.evaluators) it.counts = {};
    for (Finding& it : hunt.findings) {
      // What an unfinished hunt found is still to be reported.
      if (it.state == State::is_new && !hunt.finished)
        it.known = false;
      else if (it.fails())
        it.state = State::unchanged;
    }
    const NewNames names = successors(hunt.evaluators, evaluators);
    add_hunt(all, index, std::move(hunt), names);
  }
  for (Finding& it : all.findings) {
    if (it.state != State::is_new) it.state = it.is_fixed() ? State::fixed_before : State::untried;
  }
  return all;
}

}  // namespace prime_ring::tools
