#include "known.hpp"

#include <algorithm>
#include <common/compiler/labels.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <set>

#include "causes.hpp"

namespace prime_ring::tools {
namespace {

/// Without those that hold a path.
std::vector<std::string> flags_of(const Evaluator& evaluator) {
  std::vector<std::string> words = split(evaluator.compiler, ' ');
  std::erase_if(words,
                [](const std::string& it) { return !it.starts_with('-') || contains(it, "/"); });
  return words;
}

std::string program_of(const Evaluator& evaluator) {
  return fs::path(evaluator.compiler.substr(0, evaluator.compiler.find(" -"))).filename();
}

std::map<std::string, std::string> paired(const std::vector<Evaluator>& old,
                                          const std::vector<Evaluator>& now) {
  std::map<std::string, std::string> names;
  std::set<std::string> taken;
  const auto pair_by = [&](const auto& matches) {
    for (const Evaluator& before : old) {
      const auto partner = std::ranges::find_if(now, [&](const Evaluator& it) {
        return !taken.contains(it.compiler) && matches(before, it);
      });
      if (partner != now.end() && names.emplace(before.compiler, partner->compiler).second)
        taken.insert(partner->compiler);
    }
  };
  const auto is_akin = [](const Evaluator& a, const Evaluator& b) {
    return a.family == b.family && flags_of(a) == flags_of(b);
  };
  pair_by([](const Evaluator& a, const Evaluator& b) { return a.compiler == b.compiler; });
  pair_by([&](const Evaluator& a, const Evaluator& b) {
    return is_akin(a, b) && program_of(a) == program_of(b);
  });
  pair_by(is_akin);
  pair_by([&](const Evaluator& /*a*/, const Evaluator& /*b*/) {
    return old.size() == 1 && now.size() == 1;
  });
  return names;
}

/// A generated cause is fixed only when all of its cases are. A written piece that fails on shows
/// that it was another bug than the one that passes.
std::vector<Cause> fixed_causes(const Findings& hunt, std::vector<Finding>& storage) {
  storage = hunt.fixed;
  for (const std::vector<Finding>* rest : {&hunt.findings, &hunt.untried}) {
    std::ranges::copy_if(*rest, std::back_inserter(storage), [&](const Finding& it) {
      return (it.known && it.is_generated()) || rest == &hunt.untried;
    });
  }
  for (Finding& it : storage) it.known = true;
  std::vector<Cause> causes = causes_of(hunt, storage);
  std::erase_if(causes, [&](const Cause& cause) {
    return std::ranges::any_of(cause.findings, [&](const Finding* it) {
      return it >= storage.data() + hunt.fixed.size();
    });
  });
  return causes;
}

}  // namespace

std::vector<Finding> renamed_for(const Findings& old, const std::vector<Evaluator>& now) {
  const std::map<std::string, std::string> names = paired(old.evaluators, now);
  std::vector<Finding> all = old.findings;
  all.insert(all.end(), old.untried.begin(), old.untried.end());
  for (Finding& it : all) {
    if (names.contains(it.compiler)) it.compiler = names.at(it.compiler);
  }
  return all;
}

bool is_known(const std::vector<Finding>& known, const Finding& finding) {
  return std::ranges::any_of(known, [&](const Finding& old) {
    return old.compiler == finding.compiler && is_repeat_of(old, finding);
  });
}

void print_changes(const Findings& hunt) {
  const auto show = [](const char* state, const Cause& cause) {
    put("{}: {}, {}, {}{}\n", state, name_of(cause.first().kind),
        one_line(Labels().next(cause.first().compiler)), one_line(cause.first().title()),
        cause.is_confirmed() ? "" : " (unconfirmed)");
  };
  const std::vector<Cause> causes = causes_of(hunt);
  const auto fresh = std::ranges::count_if(causes, &Cause::is_new);
  for (const Cause& it : causes) {
    if (it.is_new()) show("new", it);
  }
  std::vector<Finding> storage;
  const std::vector<Cause> fixed = fixed_causes(hunt, storage);
  for (const Cause& it : fixed) show("fixed", it);
  put("causes: {} new, {} fixed, {} unchanged{}\n", fresh, fixed.size(), std::ssize(causes) - fresh,
      hunt.untried.empty()
          ? ""
          : fmt::format(", {} not tried again", causes_of(hunt, hunt.untried).size()));
}

int compare_findings(const Findings& old, Findings now) {
  const std::vector<Finding> known = renamed_for(old, now.evaluators);
  const std::vector<Finding> replayed = std::exchange(now.fixed, {});
  now.untried.clear();
  for (Finding& it : now.findings) it.known = is_known(known, it);
  for (const Finding& it : known) {
    const auto is_it = [&](const Finding& other) {
      return other.compiler == it.compiler && other.code() == it.code();
    };
    const auto follows = [&](const Finding& later) {
      return later.compiler == it.compiler && is_repeat_of(it, later);
    };
    const bool passed_replay = std::ranges::any_of(replayed, is_it);
    if (!passed_replay && std::ranges::any_of(now.findings, follows)) continue;
    // Without a replay, only the same hunt again can tell: it draws the same case.
    const Evaluator evaluator = now.evaluator(it.compiler);
    const bool is_lacking = std::ranges::any_of(it.pieces, [&](const std::string& piece) {
      return std::ranges::count(evaluator.unsupported, piece) > 0;
    });
    const bool was_drawn = old.seed == now.seed && old.plan == now.plan && it.number &&
                           *it.number < evaluator.reached && !is_lacking &&
                           (!it.is_generated() || evaluator.steered_past == 0);
    (passed_replay || was_drawn ? now.fixed : now.untried).push_back(it);
  }
  print_changes(now);
  return std::ranges::any_of(now.findings,
                             [](const Finding& it) { return !it.known && it.counts(); })
             ? 1
             : 0;
}

}  // namespace prime_ring::tools
