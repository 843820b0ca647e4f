#include "causes.hpp"

#include <algorithm>
#include <cctype>
#include <common/text.hpp>
#include <set>
#include <tuple>

namespace prime_ring::tools {
namespace {

using Names = std::set<std::string>;

/// Only the nearest way to have an object, or to use a value.
bool is_scaffolding(const std::string& construct) {
  static const Names all = {"aggregate initialisation",
                            "temporary",
                            "array",
                            "pointer",
                            "reference",
                            "if",
                            "arithmetic",
                            "assignment",
                            "direct-initialisation",
                            "integer types",
                            "base class"};
  return all.contains(construct);
}

/// Words of a compiler's that point to one place in it, whatever the program. Most refusals speak
/// of a symptom that many bugs share.
std::string telltale_of(const Finding& finding) {
  if (finding.kind == Kind::crash) return contains(finding.got, ", at ") ? finding.got : "";
  const auto says = [&](const char* words) { return contains(finding.got, words); };
  constexpr const char* symptoms[] = {"initiali", "outside", "not a constant", "not valid in"};
  return finding.kind == Kind::rejects_valid && std::ranges::none_of(symptoms, says)
             ? gist_of(finding.got)
             : "";
}

/// What is compared of a finding, worked out once.
struct Marks {
  Kind kind;
  std::string gist;
  std::string frame;
  Names names;  // constructs, or else rules and the first word of each piece's name
  std::string undefined;
  std::string telltale;

  explicit Marks(const Finding& finding)
      : kind(finding.kind),
        gist(kind == Kind::wrong ? "" : gist_of(finding.got)),
        frame(finding.frames.empty() ? "" : finding.frames.front()),
        telltale(telltale_of(finding)) {
    for (const std::string& it : finding.constructs) {
      if (it.starts_with("undefined: ") && kind == Kind::accepts_invalid) undefined = it;
    }
    names = telling(finding.constructs);
    // To an evaluator these are one thing.
    if (names.erase("lambda") + names.erase("member function") > 0) names.insert("call");
    if (finding.is_generated()) return;
    names.insert(finding.rules.begin(), finding.rules.end());
    for (const std::string& it : finding.pieces) names.insert(it.substr(0, it.find('-')));
  }
};

/// A refusal with no reason in it.
bool is_vague(const Marks& it) {
  return it.kind == Kind::rejects_valid && contains(it.gist, "must be initialized");
}

bool is_alike(const Marks& a, const Marks& b) {
  const bool words_agree = a.gist == b.gist || is_vague(a) || is_vague(b);
  if (a.kind != b.kind || !words_agree || a.frame != b.frame || a.undefined != b.undefined)
    return false;
  if (!a.frame.empty()) return true;
  const auto shared = static_cast<std::size_t>(
      std::ranges::count_if(a.names, [&](const std::string& it) { return b.names.contains(it); }));
  const std::size_t fewer = std::min(a.names.size(), b.names.size());
  const auto is_bare = [](const Marks& it) {
    return std::ranges::all_of(it.names, is_scaffolding);
  };
  if (!a.undefined.empty() && (is_bare(a) || is_bare(b))) return true;
  // The more that the compiler's words tell, the less the constructs have to.
  const std::size_t percent =
      a.kind == Kind::rejects_valid && !is_vague(a) && !is_vague(b) ? 50 : 66;
  return (fewer > 0 || a.names == b.names) && shared * 100 >= fewer * percent;
}

Names other_than_types(const Finding& finding) {
  Names names(finding.pieces.begin(), finding.pieces.end());
  for (const std::string& type : finding.types) names.erase(type);
  return names;
}

}  // namespace

std::set<std::string> telling(const std::vector<std::string>& constructs) {
  Names all;
  Names core;
  for (const std::string& it : constructs) {
    if (it.starts_with("undefined: ")) continue;
    all.insert(it);
    if (!is_scaffolding(it)) core.insert(it);
  }
  return core.size() > 1 || (core.size() == 1 && !core.contains("destructor")) ? core : all;
}

std::string gist_of(const std::string& reason) {
  std::string gist = replaced(without_quoted(reason.substr(0, 400)), " (aka )", "");
  std::erase_if(gist, [](unsigned char c) { return std::isdigit(c) != 0 || c == '-'; });
  return gist;
}

bool accounts_for(const Finding& earlier, const Finding& later) {
  if (earlier.kind != later.kind || earlier.is_generated() != later.is_generated()) return false;
  if (later.is_generated()) {
    const Marks a(earlier);
    const Marks b(later);
    return is_alike(a, b) && (std::ranges::includes(b.names, a.names) || !a.frame.empty());
  }
  const auto is_in_later = [&](const std::string& piece) {
    return std::ranges::count(later.pieces, piece) > 0;
  };
  if (std::ranges::all_of(earlier.pieces, is_in_later)) return true;
  if (earlier.types.empty() || earlier.pieces.size() > later.pieces.size() ||
      (earlier.kind == Kind::wrong ? earlier.got != later.got
                                   : gist_of(earlier.got) != gist_of(later.got))) {
    return false;
  }
  const Names probes = other_than_types(earlier);
  return (!probes.empty() && probes == other_than_types(later)) ||
         (earlier.kind == Kind::rejects_valid && earlier.types == later.types);
}

bool is_repeat_of(const Finding& known, const Finding& finding) {
  return finding.is_generated() ? is_alike(Marks(known), Marks(finding))
                                : accounts_for(known, finding);
}

std::vector<std::string> Cause::compilers() const {
  std::vector<std::string> names;
  for (const Finding* it : findings) {
    if (std::ranges::count(names, it->compiler) == 0) names.push_back(it->compiler);
  }
  return names;
}

std::vector<Cause> causes_of(const Findings& hunt, const std::vector<Finding>& list) {
  const auto column_of = [&](const Finding* it) {
    return std::ranges::find(hunt.evaluators, it->compiler, &Evaluator::compiler) -
           hunt.evaluators.begin();
  };
  const auto family_of = [&](const Finding* it) {
    return column_of(it) < std::ssize(hunt.evaluators)
               ? hunt.evaluators[static_cast<std::size_t>(column_of(it))].family
               : "";
  };
  using Ranked = std::tuple<bool, std::size_t, std::size_t, std::ptrdiff_t, const Finding*>;
  std::vector<Ranked> ranked;
  ranked.reserve(list.size());
  for (const Finding& it : list)
    ranked.emplace_back(!it.is_confirmed(), it.lines_of_code(), it.code().size(), column_of(&it),
                        &it);
  std::ranges::sort(ranked);

  // Each joins the first cause whose smallest case it is like. What is new stays apart.
  std::vector<Cause> causes;
  std::vector<Marks> leaders;
  std::map<std::tuple<std::string, bool, Kind>, std::vector<std::size_t>> candidates;
  for (const Ranked& entry : ranked) {
    const Finding* const it = std::get<const Finding*>(entry);
    Marks marks(*it);
    std::vector<std::size_t>& near =
        candidates[{it->in_library ? "" : family_of(it), it->known, it->kind}];
    const auto alike = std::ranges::find_if(near, [&](std::size_t at) {
      return is_alike(leaders[at], marks) ||
             (!marks.telltale.empty() && marks.telltale == leaders[at].telltale);
    });
    if (alike != near.end()) {
      causes[*alike].findings.push_back(it);
      continue;
    }
    near.push_back(causes.size());
    causes.push_back({{it}});
    leaders.push_back(std::move(marks));
  }
  std::ranges::sort(causes, {}, [&](const Cause& it) {
    return std::tuple(column_of(std::ranges::min(it.findings, {}, column_of)), it.first().kind,
                      &it.first());
  });
  return causes;
}

std::vector<std::uint64_t> discoveries(const std::vector<Cause>& causes,
                                       const std::string& compiler) {
  std::vector<std::uint64_t> times;
  for (const Cause& cause : causes) {
    std::set<std::uint64_t> own;
    for (const Finding* it : cause.findings) {
      if (it->compiler == compiler) own.insert(it->found_after);
    }
    if (!own.empty()) times.push_back(*own.begin());
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace prime_ring::tools
