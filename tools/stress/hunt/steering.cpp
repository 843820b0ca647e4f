#include "steering.hpp"

#include <algorithm>
#include <stress/cases/dice.hpp>
#include <stress/findings/causes.hpp>

namespace prime_ring::tools {
namespace {

constexpr std::uint64_t common = 2;  // hits

std::string words_of(Kind kind, const std::string& got, const std::vector<std::string>& frames) {
  return kind == Kind::wrong ? "" : gist_of(got) + (frames.empty() ? "" : frames.front());
}

}  // namespace

bool Steering::avoids(const Drawn& drawn) {
  if (!drawn.program) return false;
  const std::lock_guard lock(mutex_);
  std::vector<Lesson*> met;
  for (Lesson& it : lessons_) {
    if (std::ranges::includes(drawn.program->features, it.constructs)) met.push_back(&it);
  }
  const auto is_likely = [](const Lesson* it) {
    return it->hits >= common && it->hits * 4 > it->tried;
  };
  if (std::ranges::any_of(met, is_likely) && Dice{drawn.number}.chance(85)) return true;
  for (Lesson* it : met) ++it->tried;
  return false;
}

bool Steering::is_repeat(const Drawn& drawn, const Answer& answer) {
  if (!drawn.program || !answer.fault) return false;
  const std::string words = words_of(*answer.fault, answer.got, answer.diagnosis.frames);
  const std::lock_guard lock(mutex_);
  for (Lesson& it : lessons_) {
    const bool is_told = !answer.diagnosis.frames.empty() ||
                         std::ranges::includes(drawn.program->features, it.constructs);
    if (it.kind != answer.fault || it.words != words || !is_told) continue;
    // The commoner a cause, the rarer a second look, which may show that another hides behind it.
    if (Dice{drawn.number, 1}.below(it.hits * (answer.diagnosis.frames.empty() ? 1 : 8)) == 0)
      return false;
    ++it.hits;
    return true;
  }
  return false;
}

void Steering::learn(const Finding& cause) {
  if (!cause.is_generated()) return;
  Lesson lesson{cause.kind, words_of(cause.kind, cause.got, cause.frames),
                telling(cause.constructs)};
  for (const std::string& it : cause.constructs) {
    if (cause.kind == Kind::accepts_invalid && it.starts_with("undefined: "))
      lesson.constructs.insert(it);
  }
  const std::lock_guard lock(mutex_);
  auto same = std::ranges::find_if(lessons_, [&](const Lesson& it) {
    return it.kind == lesson.kind && it.words == lesson.words &&
           std::ranges::includes(lesson.constructs, it.constructs);
  });
  if (same == lessons_.end()) same = lessons_.insert(same, std::move(lesson));
  ++same->hits;
}

}  // namespace prime_ring::tools
