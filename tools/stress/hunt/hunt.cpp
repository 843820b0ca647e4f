#include "hunt.hpp"

#include <atomic>
#include <chrono>
#include <common/output.hpp>
#include <common/text.hpp>
#include <deque>
#include <future>
#include <limits>
#include <numeric>
#include <stress/cases/mixes.hpp>

#include "pursuer.hpp"
#include "summary.hpp"

namespace prime_ring::tools {
namespace {

using Clock = std::chrono::steady_clock;

class Hunt {
 public:
  Hunt(const HuntPlan& plan, const Deck& deck, const std::vector<Subject>& subjects,
       Logbook& logbook)
      : plan_(plan),
        deck_(deck),
        subjects_(subjects),
        logbook_(logbook),

        end_(plan.seconds > 0 ? std::numeric_limits<std::uint64_t>::max() : plan.cases) {
    for (std::size_t at = 0; at < subjects.size(); ++at)
      pursuers_.emplace_back(plan, subjects, at, logbook, [this] { return is_over(); });
  }

  /// Tries each on the compiler of its name or, if `on_all`, on every one.
  void replay(const std::vector<Finding>& findings, bool on_all) {
    in_parallel(findings.size() * (on_all ? subjects_.size() : 1), [&](std::uint64_t job) {
      const std::size_t index = job % findings.size();
      const Finding& old = findings[index];
      const auto named = static_cast<std::size_t>(
          std::ranges::find(subjects_, old.compiler, &Subject::name) - subjects_.begin());
      const std::size_t compiler = on_all ? job / findings.size() : named;
      if (index % plan_.shards != plan_.shard) return;
      compiler < subjects_.size() ? pursuers_[compiler].replay(old, !on_all)
                                  : logbook_.add_untried(old);
    });
  }

  /// Returns the number below which every case was drawn.
  std::uint64_t run() {
    std::vector<char> can_solve(subjects_.size());
    in_parallel(end_ > 0 ? subjects_.size() : 0, [&](std::uint64_t compiler) {
      const Answer answer = pursuers_[compiler].try_cases({{0, {}}}, plan_.shard == 0).front();
      if (!answer.supported)
        fail("no case could run on {}, not even the solver alone: {}", subjects_[compiler].name(),
             answer.got);
      can_solve[compiler] = answer.is_right() ? 1 : 0;
    });
    const std::vector<std::vector<const Piece*>> usable = try_pieces(can_solve);
    const auto has_work = [&](std::size_t compiler) {
      return can_solve[compiler] != 0 && (deck_.generates() || !usable[compiler].empty());
    };
    bool any_work = false;
    for (std::size_t compiler = 0; compiler < subjects_.size(); ++compiler)
      any_work = any_work || has_work(compiler);
    if (end_ <= deck_.first_block() || !any_work) return is_over() ? 0 : end_;

    const std::uint64_t blocks = plan_.seconds > 0
                                     ? end_ / Deck::block / subjects_.size()
                                     : (end_ - deck_.first_block() - 1) / Deck::block + 1;
    std::atomic<std::uint64_t> reached = end_;
    in_parallel(blocks * subjects_.size(), [&](std::uint64_t job) {
      const std::uint64_t index = job / subjects_.size();
      const std::size_t compiler = job % subjects_.size();
      if (is_over()) {
        for (std::uint64_t old = reached; !reached.compare_exchange_weak(
                 old, std::min(old, deck_.first_block() + index * Deck::block));) {
        }
        throw Over{};
      }
      if (!is_own_shard(index) || !has_work(compiler)) return;
      std::vector<Drawn> drawn =
          deck_.draw(index, end_, usable[compiler], subjects_[compiler].can_throw);
      std::erase_if(drawn, [&](const Drawn& it) {
        return pursuers_[compiler].avoids(it) && (logbook_.count_steered(compiler), true);
      });
      pursuers_[compiler].try_cases(std::move(drawn), true);
    });
    return reached;
  }

 private:
  struct Over {};

  [[nodiscard]] bool is_over() const {
    return plan_.seconds > 0 &&
           std::chrono::duration<double>(Clock::now() - start_).count() > plan_.seconds;
  }

  /// Turned a little at each round, or a shard might get only one kind of lane.
  [[nodiscard]] bool is_own_shard(std::uint64_t block) const {
    return (block + block / plan_.shards) % plan_.shards == plan_.shard;
  }

  void in_parallel(std::uint64_t jobs, const auto& work) const {
    std::atomic<std::uint64_t> next = 0;
    std::atomic<bool> failed = false;
    const auto loop = [&] {
      try {
        for (std::uint64_t job = 0; !failed && (job = next++) < jobs;) work(job);
      } catch (const Over&) {
        return;
      } catch (...) {
        failed = true;
        throw;
      }
    };
    std::vector<std::future<void>> threads(plan_.jobs);
    for (std::future<void>& thread : threads) thread = std::async(std::launch::async, loop);
    for (std::future<void>& thread : threads) thread.get();
  }

  /// Returns, for each compiler, those that pass alone. Every shard has to know them.
  std::vector<std::vector<const Piece*>> try_pieces(const std::vector<char>& can_solve) {
    const std::vector<Piece>& pieces = deck_.pieces();
    // Those with headers go together, so that few compiles pay for them.
    std::vector<std::size_t> order(
        std::min<std::uint64_t>(pieces.size(), end_ - std::min<std::uint64_t>(end_, 1)));
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](std::size_t at) {
      return std::tuple(pieces[at].origin != Origin::user, !pieces[at].includes.empty(),
                        pieces[at].standard, at);
    });
    std::vector passes(subjects_.size(), std::vector<char>(pieces.size()));
    in_parallel(
        (order.size() + Deck::block - 1) / Deck::block * subjects_.size(), [&](std::uint64_t job) {
          const std::size_t compiler = job % subjects_.size();
          const std::size_t first = job / subjects_.size() * Deck::block;
          if (can_solve[compiler] == 0 || is_over()) return;
          std::vector<Drawn> drawn;
          for (std::size_t at = first; at < std::min(first + Deck::block, order.size()); ++at)
            drawn.push_back({order[at] + 1, alone(pieces[order[at]])});
          const bool is_own = is_own_shard(job / subjects_.size());
          const std::vector<Answer> answers = pursuers_[compiler].try_cases(drawn, is_own);
          for (std::size_t at = 0; at < answers.size(); ++at) {
            passes[compiler][order[first + at]] = answers[at].is_right() ? 1 : 0;
            if (!answers[at].supported)
              logbook_.add_unsupported(compiler, pieces[order[first + at]]);
          }
        });
    std::vector<std::vector<const Piece*>> usable(subjects_.size());
    for (std::size_t job = 0; job < subjects_.size() * pieces.size(); ++job) {
      if (passes[job / pieces.size()][job % pieces.size()] != 0)
        usable[job / pieces.size()].push_back(&pieces[job % pieces.size()]);
    }
    return usable;
  }

  const HuntPlan& plan_;
  const Deck& deck_;
  const std::vector<Subject>& subjects_;
  Logbook& logbook_;
  std::deque<Pursuer> pursuers_;
  std::uint64_t end_;
  Clock::time_point start_ = Clock::now();
};

}  // namespace

int hunt(UserFiles& files, const HuntPlan& plan, const std::vector<std::string>& compiler_names,
         const Allowance& allowance) {
  const Deck deck(files, plan);
  const std::vector<Compiler> compilers = find_compilers(files, compiler_names, allowance);
  if (plan.differing && compilers.size() < 2) fail("--differing needs two compilers or more");
  std::vector<Finding> replayed =
      plan.replay.empty() ? std::vector<Finding>() : load_findings(files, plan.replay).findings;
  std::set<std::string> seen;
  std::erase_if(replayed, [&](const Finding& it) {
    return !seen.insert(it.code() + std::to_string(it.stored_case().standard)).second;
  });
  Logbook logbook(files, plan);
  std::vector<std::future<Subject>> coming(compilers.size());
  std::ranges::transform(compilers, coming.begin(), [&](const Compiler& it) {
    return std::async(plan.jobs > 1 ? std::launch::async : std::launch::deferred, make_subject, it,
                      allowance, plan.standards);
  });
  std::vector<Subject> subjects;
  subjects.reserve(compilers.size());
  for (std::future<Subject>& it : coming) subjects.push_back(it.get());
  if (plan.only == std::vector<std::string>{"exceptions"} &&
      std::ranges::none_of(subjects, &Subject::can_throw)) {
    fail("no case could run: no compiler here claims C++26's exceptions in constant expressions");
  }
  logbook.begin(subjects, deck);
  std::optional<std::uint64_t> reached;
  try {
    Hunt loop(plan, deck, subjects, logbook);
    loop.replay(logbook.known(), false);
    loop.replay(replayed, true);
    reached = plan.replay.empty() ? loop.run() : 0;
  } catch (const Interrupted&) {
    tell("interrupted; what was found is kept\n");
  }
  const Findings& found = logbook.close(reached.has_value(), reached.value_or(0));
  print_hunt_summary(found, plan);
  return std::ranges::any_of(found.findings,
                             [](const Finding& it) { return !it.known && it.counts(); })
             ? 1
             : 0;
}

}  // namespace prime_ring::tools
