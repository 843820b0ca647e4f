// The cases of a hunt, by number. Case 0 is the solver alone. In the opening, blocks of the pieces
// alone take turns with generated ones. Then mixes and other contexts take their place, without
// end.
#pragma once

#include <cstdint>
#include <stress/cases/case.hpp>
#include <vector>

#include "hunt.hpp"

namespace prime_ring::tools {

struct ScheduledCase {
  std::uint64_t number;
  Case test;
};

/// Cases that share a compile.
struct Block {
  static constexpr std::uint64_t full = 24;
  enum class Lane { pieces, contexts, mixes, generated };

  Lane lane;
  std::uint64_t index;  // among those of its lane
  std::uint64_t first;  // number
  std::uint64_t size = full;
};

/// The generated programs of a plan, by number, as a hunt tries them.
class GeneratedCases {
 public:
  /// Fails if no family can have what the plan wants.
  GeneratedCases(const HuntPlan& plan, std::vector<Context> choices);

  [[nodiscard]] bool empty() const { return families_.empty(); }
  [[nodiscard]] std::string_view family_of(std::uint64_t number) const;
  [[nodiscard]] Case draw(std::uint64_t number) const;

 private:
  const HuntPlan& plan_;
  std::vector<Context> contexts_;
  std::vector<std::string_view> families_;
};

class Schedule {
 public:
  /// Fails if the plan names a piece that is not among `all`.
  Schedule(const std::vector<Piece>& all, const HuntPlan& plan);

  [[nodiscard]] const std::vector<Piece>& pieces() const { return pieces_; }
  [[nodiscard]] bool generates() const { return !generated_.empty(); }
  [[nodiscard]] std::size_t opening_blocks() const { return opening_.size(); }
  /// It is empty once the plan's cases are used up.
  [[nodiscard]] Block block(std::uint64_t index) const;
  /// After the opening it draws only on the pieces that are `usable`.
  [[nodiscard]] std::vector<ScheduledCase> draw(const Block& block,
                                                const std::vector<const Piece*>& usable,
                                                bool can_throw) const;

 private:
  const HuntPlan& plan_;
  std::vector<Piece> pieces_;
  std::vector<Context> contexts_;
  GeneratedCases generated_;
  std::vector<Block> opening_;
  std::uint64_t opening_end_ = 1;
};

}  // namespace prime_ring::tools
