#include "merge.hpp"

#include <algorithm>
#include <common/compiler/flags.hpp>
#include <common/text.hpp>

#include "causes.hpp"
#include "file.hpp"

namespace prime_ring::tools {
namespace {

using NewNames = std::map<std::string, std::string>;  // by the old
using Index = std::map<decltype(identity_of({})), std::size_t>;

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
    more.compiler += " (" + more.family + ')';
    return add_evaluator(all, more);
  }
  same->cases += more.cases;
  same->unsupported_cases += more.unsupported_cases;
  same->pairs = std::max(same->pairs, more.pairs);
  for (const auto& [name, count] : more.constructs) same->constructs[name] += count;
  return same->compiler;
}

void add_hunt(Findings& all, Index& index, Findings hunt, NewNames names) {
  for (const EvaluatorRecord& it : hunt.evaluators) {
    if (!names.contains(it.compiler)) names[it.compiler] = add_evaluator(all, it);
  }
  for (Finding& it : hunt.findings) {
    it.compiler = names.at(it.compiler);
    for (auto* others : {&it.evaluators.pass, &it.evaluators.fail, &it.right_as_run}) {
      for (std::string& name : *others) name = names.try_emplace(name, name).first->second;
    }
    const auto [place, is_first] = index.emplace(identity_of(it), all.findings.size());
    if (is_first) {
      all.findings.push_back(std::move(it));
      continue;
    }
    Finding& kept = all.findings[place->second];
    kept.state = std::min(kept.state, it.state);
    kept.known = kept.known || it.known;
    if (!kept.upstream) kept.upstream = it.upstream;
    kept.hits = std::max(kept.hits, it.hits);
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
    for (EvaluatorRecord& it : hunt.evaluators)
      it = {it.compiler, it.version, it.family, it.target, it.library, it.configuration};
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

Findings compared(const Findings& old, const Findings& now) {
  Findings before = old;
  before.finished = true;
  Findings all = carried_over({before}, now.evaluators);
  Index index;
  for (std::size_t at = 0; at < all.findings.size(); ++at) {
    all.findings[at].known = true;
    index.emplace(identity_of(all.findings[at]), at);
  }
  std::vector<const Finding*> others;
  for (const Finding& it : now.findings) {
    const auto place = index.find(identity_of(it));
    if (place == index.end()) {
      if (it.fails()) others.push_back(&it);
      continue;
    }
    Finding& same = all.findings[place->second];
    same.known = !(same.is_fixed() && it.fails());
    if (it.fails()) same.state = same.known ? State::unchanged : State::is_new;
    if (it.is_fixed() && !same.is_fixed()) same.state = State::fixed;
  }
  // Whether one explains another depends only on these, so it is asked once for all that agree.
  std::map<std::tuple<std::string, Signature, std::set<std::string>>, std::vector<Finding*>> alike;
  for (Finding& it : all.findings) {
    if (!it.is_fixed()) alike[{it.compiler, it.signature, it.pieces}].push_back(&it);
  }
  std::vector<Finding> fresh;
  for (const Finding* it : others) {
    const auto first = alike.lower_bound({it->compiler, {it->kind(), it->signature.message}, {}});
    const auto last =
        alike.lower_bound({it->compiler, {it->kind(), it->signature.message + '\1'}, {}});
    const auto known = std::find_if(
        first, last, [&](const auto& group) { return explains(*group.second.front(), *it); });
    if (known == last)
      fresh.push_back(*it);
    else if (!known->second.front()->fails())
      known->second.front()->state = State::unchanged;
  }
  for (Finding& it : fresh) {
    std::tie(it.state, it.known) = std::pair(State::is_new, false);
    all.findings.push_back(std::move(it));
  }
  return all;
}

}  // namespace prime_ring::tools
