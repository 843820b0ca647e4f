#include "change.hpp"

#include <algorithm>
#include <common/median.hpp>

namespace prime_ring::tools {
namespace {

constexpr double instruction_percent = 1;
constexpr double paced_time_percent = 35;
constexpr double unpaced_time_percent = 10;
constexpr double paced_noise_seconds = 0.015;
constexpr double unpaced_noise_seconds = 0.05;
constexpr std::uint64_t memory_noise_bytes = 1 << 20;

/// Running out of one thing is no worse than running out of another.
int badness(const Cell* cell) {
  if (cell == nullptr) return 1;
  if (cell->outcome() == Outcome::ok) return 0;
  if (cell->outcome() == Outcome::wrong) return 3;
  return is_fault(cell->outcome()) ? 2 : 1;
}

template <class Number>
bool exceeds(Number more, Number less, double percent) {
  return static_cast<double>(more) > static_cast<double>(less) * (1 + percent / 100);
}

template <class Number>
std::optional<double> ratio(Number after, Number before) {
  if (before <= 0) return std::nullopt;
  return static_cast<double>(after) / static_cast<double>(before);
}

bool is_paced(const Cell& cell) {
  return cell.paces.size() == cell.samples.size() && std::ranges::min(cell.paces) > 0;
}

/// The median time in units of the fixed job beside it.
double paced_time(const Cell& cell) {
  std::vector<double> times(cell.samples.size());
  std::ranges::transform(cell.samples, cell.paces, times.begin(), std::divides());
  return median(times);
}

bool is_slower(const Cell& slow, const Cell& fast, const Tolerance& tolerance) {
  if (slow.instructions && fast.instructions) {
    return exceeds(*slow.instructions, *fast.instructions,
                   tolerance.percent.value_or(instruction_percent));
  }
  const bool paced = is_paced(slow) && is_paced(fast);
  const double noise =
      tolerance.noise_seconds.value_or(paced ? paced_noise_seconds : unpaced_noise_seconds);
  if (slow.seconds <= fast.seconds + noise) return false;
  const double least = std::ranges::min(slow.samples);
  if (!paced) {
    return exceeds(slow.seconds, fast.seconds, tolerance.percent.value_or(unpaced_time_percent)) &&
           least > std::ranges::max(fast.samples);
  }
  // Noise only adds time, so the best samples are the truest. A machine that was slower throughout
  // one run shows in its paces.
  const double percent = tolerance.percent.value_or(paced_time_percent);
  return exceeds(least, std::ranges::min(fast.samples), percent) &&
         exceeds(paced_time(slow), paced_time(fast), percent);
}

bool is_larger(const Cell& large, const Cell& small, const Tolerance& tolerance) {
  return small.peak_bytes > 0 && large.peak_bytes > small.peak_bytes + memory_noise_bytes &&
         exceeds(large.peak_bytes, small.peak_bytes, tolerance.memory_percent);
}

}  // namespace

Change judge_change(const Cell* before, const Cell* after, const Tolerance& tolerance) {
  if (badness(after) != badness(before))
    return {badness(after) > badness(before) ? "worse" : "better"};
  if (before == nullptr || after == nullptr || after->outcome() != Outcome::ok) return {};
  Change change{"same", ratio(after->seconds, before->seconds),
                after->instructions ? ratio(*after->instructions, before->instructions.value_or(0))
                                    : std::nullopt,
                ratio(after->peak_bytes, before->peak_bytes)};
  // The last that holds is the verdict, so a gain never hides a loss.
  if (is_larger(*before, *after, tolerance)) change.verdict = "smaller";
  if (is_slower(*before, *after, tolerance)) change.verdict = "faster";
  if (is_larger(*after, *before, tolerance)) change.verdict = "larger";
  if (is_slower(*after, *before, tolerance)) change.verdict = "slower";
  return change;
}

}  // namespace prime_ring::tools
