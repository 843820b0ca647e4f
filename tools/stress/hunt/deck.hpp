// The cases of a hunt, by number. Case 0 is the solver alone, the pieces alone follow, and then
// come blocks of mixes, of pieces in other contexts and of generated programs, without end.
#pragma once

#include <cstdint>
#include <optional>
#include <stress/cases/case.hpp>
#include <stress/generate/generate.hpp>
#include <vector>

#include "hunt.hpp"

namespace prime_ring::tools {

struct Drawn {
  std::uint64_t number;
  Case test;
  std::optional<generate::Program> program{};
};

class Deck {
 public:
  static constexpr std::uint64_t block = 24;  // cases that share a compile

  /// Fails if the plan names a piece or a context that there is not.
  Deck(UserFiles& files, const HuntPlan& plan);

  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] std::uint64_t first_block() const { return pieces_.size() + 1; }
  [[nodiscard]] bool generates() const { return !families_.empty(); }
  /// What chooses the cases, beside the seed.
  [[nodiscard]] std::string fingerprint() const;

  /// Block `index`, without any case from the number `end` on. `usable` are the pieces to draw on.
  [[nodiscard]] std::vector<Drawn> draw(std::uint64_t index, std::uint64_t end,
                                        const std::vector<const Piece*>& usable,
                                        bool can_throw) const;

 private:
  const HuntPlan& plan_;
  std::vector<Piece> pieces_;
  std::vector<std::string_view> families_;
  std::vector<Context> contexts_;
};

std::string_view family_of(std::uint64_t number, const std::vector<std::string_view>& families);

/// Generated program `number` of `seed`, from `families`, as a hunt tries it.
Drawn draw_generated(std::uint32_t seed, std::uint64_t number,
                     const std::vector<std::string_view>& families, const std::vector<int>& among,
                     const std::vector<Context>& choices);

}  // namespace prime_ring::tools
