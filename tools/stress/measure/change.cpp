#include "change.hpp"

#include <fmt/ranges.h>

#include <algorithm>
#include <common/median.hpp>

#include "limits_file.hpp"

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

std::string Change::verdict() const {
  std::vector<std::string_view> all = gains;
  all.insert(all.end(), losses.begin(), losses.end());
  return all.empty() ? "same" : fmt::format("{}", fmt::join(all, " and "));
}

Change judge_change(const Cell* before, const Cell* after, const Tolerance& tolerance) {
  if (badness(after) > badness(before)) return {.losses = {"worse"}};
  if (badness(after) < badness(before)) return {.gains = {"better"}};
  if (before == nullptr || after == nullptr || after->outcome() != Outcome::ok) return {};
  Change change{.time_ratio = ratio(after->seconds, before->seconds),
                .memory_ratio = ratio(after->peak_bytes, before->peak_bytes)};
  if (after->instructions) {
    change.instruction_ratio = ratio(*after->instructions, before->instructions.value_or(0));
  }
  const auto note = [&](bool holds, bool& differs, auto& list, std::string_view word) {
    if (holds) list.push_back(word);
    differs = differs || holds;
  };
  note(is_slower(*before, *after, tolerance), change.is_time_different, change.gains, "faster");
  note(is_larger(*before, *after, tolerance), change.is_memory_different, change.gains, "smaller");
  note(is_slower(*after, *before, tolerance), change.is_time_different, change.losses, "slower");
  note(is_larger(*after, *before, tolerance), change.is_memory_different, change.losses, "larger");
  return change;
}

LimitChange judge_change(const LimitRecord& before, const LimitRecord& after,
                         const Tolerance& tolerance) {
  LimitChange found;
  const auto reach = [](const LimitRecord& it) {
    return std::pair(it.largest_n.value_or(0), it.least_limit.has_value());
  };
  if (reach(after) < reach(before)) found.change.losses.emplace_back("worse");
  if (reach(after) > reach(before)) found.change.gains.emplace_back("better");
  const auto unit = [](const LimitRecord& it) { return it.flag.substr(0, it.flag.rfind('=')); };
  if (!before.least_limit || !after.least_limit || unit(before) != unit(after)) return found;
  found.limit_ratio = ratio(*after.least_limit, *before.least_limit);
  const double percent = tolerance.percent.value_or(instruction_percent);
  if (exceeds(*after.least_limit, *before.least_limit, percent))
    found.change.losses.emplace_back("larger");
  if (exceeds(*before.least_limit, *after.least_limit, percent))
    found.change.gains.emplace_back("smaller");
  return found;
}

}  // namespace prime_ring::tools
