#include "schedule.hpp"

#include <fmt/ranges.h>

#include <common/text.hpp>
#include <stress/cases/mixes.hpp>
#include <stress/generate/features.hpp>
#include <stress/generate/generate.hpp>

namespace prime_ring::tools {
namespace {

using Lane = Block::Lane;

/// A block shares its standard, and whether it is linked and run, which takes thrice as long.
void settle(Case& test, std::uint32_t seed, std::uint64_t number, int standard,
            std::vector<Context> choices) {
  const auto keep = [&](const auto& holds) {
    const auto fails = [&](const Context& it) { return !holds(it) || !test.suits(it); };
    if (!std::ranges::all_of(choices, fails)) std::erase_if(choices, fails);
  };
  const bool runs = Random{seed, number / Block::full, 1}.chance(25);
  keep([&](const Context& it) { return it.runs() == runs; });
  if (Random{seed, number, 5}.chance(50)) keep(std::mem_fn(&Context::calls_at_run_time));
  draw_context(test, choices, {seed, number, 2});
  test.standard = std::max(standard, test.facts().standard);
}

int standard_of(std::uint32_t seed, std::uint64_t number, const std::vector<int>& among) {
  Random random{seed, number / Block::full, 3};
  return among.empty() ? random.one_of(standards) : random.one_of(among);
}

std::vector<Context> chosen_contexts(const HuntPlan& plan) {
  std::vector<Context> all = contexts();
  std::erase_if(all, [&](const Context& it) {
    return !plan.contexts.empty() && std::ranges::count(plan.contexts, it.name) == 0;
  });
  return all;
}

/// The construct that has the longest start in common with `name`, if that is most of it.
std::string suggestion_for(const std::string& name) {
  const auto likeness = [&](const auto& feature) {
    const auto shared = std::ranges::mismatch(name, feature.first).in1 - name.begin();
    return std::pair(shared, -std::ssize(feature.first));
  };
  const auto features = generate::all_features();
  const auto& best = *std::ranges::max_element(features, {}, likeness);
  return likeness(best).first * 3 < std::ssize(name) * 2
             ? ""
             : fmt::format("did you mean \"{}\"? ", best.first);
}

void check_wanted(const HuntPlan& plan) {
  const auto features = generate::all_features();
  for (const std::string& name : plan.with) {
    if (!features.contains(name)) {
      fail("--with: no construct is called \"{}\"; {}--list-constructs gives the names", name,
           suggestion_for(name));
    }
    const int least = features.at(name)->standard;
    if (!plan.standards.empty() && std::ranges::max(plan.standards) < least)
      fail("--with: {} needs C++{}, which --std leaves out", name, least);
  }
}

std::vector<Piece> chosen_pieces(const std::vector<Piece>& all, const HuntPlan& plan) {
  for (const std::string& name : plan.only) {
    const bool is_family = std::ranges::count(generate::family_names, name) > 0 && !plan.written;
    if (is_family) continue;
    if (plan.generated)
      fail("--only: {} is none of the families {}", name, fmt::join(generate::family_names, ", "));
    if (std::ranges::none_of(all, [&](const Piece& it) { return contains(it.name, name); }))
      fail("--only: no piece has \"{}\" in its name", name);
  }
  std::vector<Piece> pieces;
  std::ranges::copy_if(all, std::back_inserter(pieces), [&](const Piece& piece) {
    const auto is_in_name = [&](const std::string& part) { return contains(piece.name, part); };
    return !plan.generated && (plan.only.empty() || std::ranges::any_of(plan.only, is_in_name));
  });
  // Those that can share a compile go together, so that few pay for headers.
  std::ranges::sort(pieces, {}, [](const Piece& it) {
    return std::tuple(!it.facts.is_users, it.is_rule_test(), !it.facts.includes.empty(),
                      it.facts.standard, std::string_view(it.name));
  });
  return pieces;
}

}  // namespace

GeneratedCases::GeneratedCases(const HuntPlan& plan, std::vector<Context> choices)
    : plan_(plan), contexts_(std::move(choices)) {
  check_wanted(plan);
  for (const std::string_view name : generate::family_names) {
    if (!plan.written && (plan.only.empty() || std::ranges::count(plan.only, name) > 0) &&
        (plan.with.empty() || generate::can_generate({name, standards.front(), plan.with})))
      families_.push_back(name);
  }
  if (!plan.with.empty() && families_.empty())
    fail("--with: hardly any program has all of {}; ask for fewer", fmt::join(plan.with, ", "));
  // family_of looks for it at the end.
  if (std::erase(families_, "library") > 0) families_.emplace_back("library");
}

std::string_view GeneratedCases::family_of(std::uint64_t number) const {
  constexpr std::uint64_t library_period = 90;  // its programs take ten times as long
  const std::uint64_t block = number / Block::full;
  const bool has_rare_library = families_.size() > 1 && families_.back() == "library";
  if (has_rare_library && block % library_period == library_period / 3) return families_.back();
  return families_[block % (families_.size() - (has_rare_library ? 1 : 0))];
}

Case GeneratedCases::draw(std::uint64_t number) const {
  const std::uint32_t seed = plan_.seed;
  const int standard = standard_of(seed, number, plan_.standards);
  Case test{.body = generate::generate(seed, number, {family_of(number), standard, plan_.with})};
  test.in_solver = !test.facts().is_constant_only && Random{seed, number, 4}.chance(4);
  settle(test, seed, number, standard, contexts_);
  test.in_module = test.can_be_in_module() && Random{seed, number / Block::full, 6}.chance(6);
  return test;
}

Schedule::Schedule(const std::vector<Piece>& all, const HuntPlan& plan)
    : plan_(plan),
      pieces_(chosen_pieces(all, plan)),
      contexts_(chosen_contexts(plan)),
      generated_(plan, contexts_) {
  const auto add = [&](Lane lane, std::uint64_t index, std::uint64_t size) {
    opening_.push_back({lane, index, std::exchange(opening_end_, opening_end_ + size), size});
  };
  for (std::uint64_t index = 0; index * Block::full < pieces_.size(); ++index) {
    add(Lane::pieces, index, std::min(Block::full, pieces_.size() - index * Block::full));
    if (generates()) add(Lane::generated, index, Block::full);
  }
}

Block Schedule::block(std::uint64_t index) const {
  constexpr std::uint64_t generated_in_round = 6;
  const std::uint64_t later = index - opening_.size();
  const std::uint64_t written = pieces_.empty() ? 0 : 2;
  const std::uint64_t lanes = written + (generates() ? generated_in_round : 0);
  const std::uint64_t round = later / lanes;
  const std::uint64_t turn = later % lanes;
  Block block{Lane::mixes, round * written + turn, opening_end_ + later * Block::full};
  if (index < opening_.size()) {
    block = opening_[index];
  } else if (turn >= written) {
    block.lane = Lane::generated;
    block.index = opening_.size() / 2 + round * generated_in_round + turn - written;
  } else if (const std::uint64_t swept = plan_.written ? later : round;
             (plan_.written || turn == 1) &&
             swept * Block::full < pieces_.size() * contexts_.size()) {
    block.lane = Lane::contexts;
    block.index = swept;
  }
  if (!plan_.seconds)
    block.size = std::min(block.size, plan_.cases - std::min(plan_.cases, block.first));
  return block;
}

std::vector<ScheduledCase> Schedule::draw(const Block& block,
                                          const std::vector<const Piece*>& usable,
                                          bool can_throw) const {
  std::vector<ScheduledCase> drawn;
  for (std::uint64_t at = 0; at < block.size; ++at) {
    const std::uint64_t own = block.index * Block::full + at;
    const std::uint64_t number = block.first + at;
    const int standard = standard_of(plan_.seed, own, plan_.standards);
    if (block.lane == Lane::pieces) {
      drawn.push_back({number, alone(pieces_[own])});
    } else if (block.lane == Lane::generated) {
      if (!can_throw && generated_.family_of(own) == "exceptions") break;
      drawn.push_back({number, generated_.draw(own)});
    } else if (block.lane == Lane::contexts && own < pieces_.size() * contexts_.size()) {
      const Piece& piece = pieces_[own % pieces_.size()];
      Case test = alone(piece);
      test.context = contexts_[contexts_.size() - 1 - own / pieces_.size()];
      test.standard = std::max(test.standard, standard);
      if (test.suits(test.context) && std::ranges::count(usable, &piece) > 0)
        drawn.push_back({number, test});
    } else if (!usable.empty()) {
      drawn.push_back({number, mix(usable, plan_.seed, own)});
      settle(drawn.back().test, plan_.seed, own, standard, contexts_);
    }
  }
  return drawn;
}

}  // namespace prime_ring::tools
