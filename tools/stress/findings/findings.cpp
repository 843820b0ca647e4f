#include "findings.hpp"

#include <algorithm>
#include <common/text.hpp>

namespace prime_ring::tools {

// A run shows what a program gives, but not that it is a constant expression. So against a refusal
// it is no witness where every other evaluator refuses too.
bool Finding::is_confirmed() const {
  const bool ran_right = at_run_time == AtRunTime::right || !right_as_run.empty();
  return !evaluators.pass.empty() ||
         (ran_right && (kind != Kind::rejects_valid || !refused_by_another_family));
}

std::string Finding::title() const {
  if (!constructs.empty()) return fmt::format("{}", fmt::join(constructs, ", "));
  return pieces.empty() ? "the solver alone" : fmt::format("{}", fmt::join(pieces, " + "));
}

std::string Finding::code() const {
  const std::size_t last = source.find("\n// Right on: ");
  return last == std::string::npos
             ? source
             : source.substr(std::min(source.find('\n', last + 1), source.size() - 1) + 1);
}

std::size_t Finding::lines_of_code() const {
  return static_cast<std::size_t>(
      std::ranges::count_if(split(source, '\n'), [](const std::string& line) {
        return !line.empty() && !line.starts_with("//") && !line.starts_with('#');
      }));
}

Case Finding::stored_case() const {
  if (test) return *test;
  return {.standard = contains(command, "c++2b") ? 23 : 20,
          .sprung = expected.starts_with("an error"),
          .verbatim = code()};
}

Evaluator Findings::evaluator(const std::string& compiler) const {
  const auto found = std::ranges::find(evaluators, compiler, &Evaluator::compiler);
  return found == evaluators.end() ? Evaluator{compiler, ""} : *found;
}

Findings read_findings(const ReadJson& json) {
  auto hunt = read_stored<Findings>(json, findings_file);
  for (const Finding& it : hunt.findings) {
    if (std::ranges::count(hunt.evaluators, it.compiler, &Evaluator::compiler) == 0)
      hunt.evaluators.push_back({it.compiler, ""});
  }
  for (Evaluator& it : hunt.evaluators) {
    if (it.family.empty())
      it.family = contains(it.version, "clang")  ? "clang"
                  : contains(it.version, "Cuda") ? "edg"
                                                 : "gcc";
  }
  return hunt;
}

Findings merged(const std::vector<Findings>& hunts) {
  Findings all = hunts.front();
  for (const Findings& hunt : std::span(hunts).subspan(1)) {
    const bool is_same_hunt = hunt.seed == all.seed && hunt.plan == all.plan;
    for (const Evaluator& it : hunt.evaluators) {
      const auto same = std::ranges::find(all.evaluators, it.compiler, &Evaluator::compiler);
      if (same == all.evaluators.end()) {
        all.evaluators.push_back(it);
        if (!is_same_hunt) all.evaluators.back().reached = 0;
        continue;
      }
      same->cases += it.cases;
      same->steered_past += it.steered_past;
      if (is_same_hunt) same->reached = std::min(same->reached, it.reached);
      same->pairs = std::max(same->pairs, it.pairs);
      for (const auto& [name, count] : it.constructs) same->constructs[name] += count;
    }
    for (const Finding& it : hunt.findings) {
      const auto same = std::ranges::find_if(all.findings, [&](const Finding& other) {
        return other.compiler == it.compiler && other.kind == it.kind &&
               other.code() == it.code() && other.pieces == it.pieces;
      });
      if (same == all.findings.end())
        all.findings.push_back(it);
      else
        same->hits += it.hits;
    }
    all.fixed.insert(all.fixed.end(), hunt.fixed.begin(), hunt.fixed.end());
    all.untried.insert(all.untried.end(), hunt.untried.begin(), hunt.untried.end());
  }
  return all;
}

Findings load_findings(UserFiles& files, const std::vector<std::string>& paths) {
  std::vector<Findings> hunts;
  hunts.reserve(paths.size());
  for (const std::string& path : paths)
    hunts.push_back(load_json(InputFile(files, path), read_findings));
  return merged(hunts);
}

}  // namespace prime_ring::tools
