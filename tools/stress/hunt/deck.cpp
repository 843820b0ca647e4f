#include "deck.hpp"

#include <fmt/ranges.h>

#include <common/text.hpp>
#include <stress/cases/mixes.hpp>

namespace prime_ring::tools {
namespace {

constexpr std::uint64_t generated_lanes = 6;

/// A block shares its standard, and whether it is linked and run, which takes longer.
void settle(Case& test, std::uint32_t seed, std::uint64_t number, int standard,
            std::vector<Context> choices) {
  const bool runs = Dice{seed, number / Deck::block, 1}.chance(12);
  if (std::ranges::count(choices, runs, &Context::runs) > 0)
    std::erase_if(choices, [&](const Context& it) { return it.runs() != runs; });
  draw_context(test, choices, {seed, number, 2});
  test.standard = std::max(standard, test.least_standard());
}

int standard_of(std::uint32_t seed, std::uint64_t number, const std::vector<int>& among) {
  Dice dice{seed, number / Deck::block, 3};
  return among.empty() ? dice.one_of(standards) : dice.one_of(among);
}

}  // namespace

std::string_view family_of(std::uint64_t number, const std::vector<std::string_view>& families) {
  return families[number / Deck::block % families.size()];
}

Drawn draw_generated(std::uint32_t seed, std::uint64_t number,
                     const std::vector<std::string_view>& families, const std::vector<int>& among,
                     const std::vector<Context>& choices) {
  const int standard = standard_of(seed, number, among);
  Drawn drawn{number, {}, generate::generate(seed, number, family_of(number, families), standard)};
  drawn.test.uses = {{drawn.program->piece}};
  Dice dice{seed, number, 4};
  drawn.test.in_solver = dice.chance(4);
  drawn.test.uses[0].position = static_cast<Position>(dice.below(position_names.size()));
  settle(drawn.test, seed, number, standard, choices);
  return drawn;
}

Deck::Deck(UserFiles& files, const HuntPlan& plan)
    : plan_(plan), pieces_(all_pieces(files, plan.folders)), contexts_(contexts()) {
  std::vector<std::string> parts;
  for (const std::string& name : plan.only) {
    if (std::ranges::count(generate::family_names, name) > 0 && !plan.written) continue;
    if (plan.generated)
      fail("--only: {} is none of the families {}", name, fmt::join(generate::family_names, ", "));
    if (std::ranges::none_of(pieces_, [&](const Piece& it) { return contains(it.name, name); }))
      fail("--only: no piece has \"{}\" in its name", name);
    parts.push_back(name);
  }
  std::erase_if(pieces_, [&](const Piece& piece) {
    return plan.generated ||
           (!plan.only.empty() && std::ranges::none_of(parts, [&](const std::string& part) {
             return contains(piece.name, part);
           }));
  });
  std::ranges::copy_if(
      generate::family_names, std::back_inserter(families_), [&](std::string_view name) {
        return !plan.written && (plan.only.empty() || std::ranges::count(plan.only, name) > 0);
      });
  std::erase_if(contexts_, [&](const Context& it) {
    return !plan.contexts.empty() && std::ranges::count(plan.contexts, it.name) == 0;
  });
}

std::string Deck::fingerprint() const {
  std::string all = fmt::format("{}|{}|{}|" PRIME_RING_VERSION, fmt::join(families_, ","),
                                fmt::join(plan_.contexts, ","), fmt::join(plan_.standards, ","));
  for (const Piece& it : pieces_) all += it.name + it.code;
  return fmt::format("{:016x}", Dice{plan_.differing ? 1U : 0U}.for_name(all));
}

std::vector<Drawn> Deck::draw(std::uint64_t index, std::uint64_t end,
                              const std::vector<const Piece*>& usable, bool can_throw) const {
  // Blocks take turns in lanes, and each kind of lane counts its own cases.
  const std::uint64_t written_lanes = pieces_.empty() ? 0 : 2;
  const std::uint64_t lanes = written_lanes + (generates() ? generated_lanes : 0);
  const std::uint64_t lane = index % lanes;
  const std::uint64_t round = index / lanes;
  std::vector<Drawn> drawn;
  for (std::uint64_t at = 0, number = first_block() + index * block; at < block && number < end;
       ++at, ++number) {
    const std::uint64_t swept = (plan_.written ? index : round) * block + at;
    if (lane >= written_lanes) {
      const std::uint64_t own = (round * generated_lanes + lane - written_lanes) * block + at;
      if (!can_throw && family_of(own, families_) == "exceptions") break;
      drawn.push_back(draw_generated(plan_.seed, own, families_, plan_.standards, contexts_));
      drawn.back().number = number;
    } else if ((lane == 1 || plan_.written) && swept < pieces_.size() * contexts_.size()) {
      const Piece& piece = pieces_[swept % pieces_.size()];
      Case test = alone(piece);
      test.context = contexts_[contexts_.size() - 1 - swept / pieces_.size()];
      test.standard = std::max(test.standard, standard_of(plan_.seed, swept, plan_.standards));
      if (test.suits(test.context) && std::ranges::count(usable, &piece) > 0)
        drawn.push_back({number, test});
    } else if (!usable.empty()) {
      const std::uint64_t own = (round * written_lanes + lane) * block + at;
      drawn.push_back({number, mix(usable, plan_.seed, own)});
      settle(drawn.back().test, plan_.seed, own, standard_of(plan_.seed, own, plan_.standards),
             contexts_);
    }
  }
  return drawn;
}

}  // namespace prime_ring::tools
