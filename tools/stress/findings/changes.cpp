#include <common/output.hpp>

#include "causes.hpp"
#include "title.hpp"

namespace prime_ring::tools {
namespace {

/// Those all of whose findings are in `state`, when the ones that `may_hold_back` are among them.
std::vector<Cause> causes_in(const Findings& hunt, State state,
                             bool (*may_hold_back)(const Finding&)) {
  const auto counts = [&](const Finding& it) { return it.state == state || may_hold_back(it); };
  std::vector<Cause> causes = causes_of(hunt, hunt.those(counts));
  std::erase_if(causes, [&](const Cause& it) {
    return std::ranges::count(it.findings, state, &Finding::state) < std::ssize(it.findings);
  });
  return causes;
}

void print_each(const char* state, const std::vector<Cause>& causes, std::size_t most) {
  for (const Cause& it : std::span(causes).first(std::min(causes.size(), most))) {
    put("{}: {}\n", state, headline(it.first()));
  }
  if (causes.size() > most) put("{}: {} more\n", state, causes.size() - most);
}

}  // namespace

void print_changes(const Findings& hunt, std::size_t most) {
  const auto none = [](const Finding&) { return false; };
  const std::vector<Cause> fresh = causes_in(hunt, State::is_new, none);
  // A written piece that fails on shows that it was another bug than the one that passes.
  const std::vector<Cause> fixed = causes_in(hunt, State::fixed, [](const Finding& it) {
    return it.state == State::untried || (it.state == State::unchanged && it.is_generated());
  });
  const std::size_t untried = causes_in(hunt, State::untried, none).size();
  print_each("new", fresh, most);
  print_each("fixed", fixed, most);
  put("causes: {} new, {} fixed, {} unchanged{}\n", fresh.size(), fixed.size(),
      causes_in(hunt, State::unchanged, none).size(),
      untried == 0 ? "" : fmt::format(", {} not tried again", untried));
}

}  // namespace prime_ring::tools
