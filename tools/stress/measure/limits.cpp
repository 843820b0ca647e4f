#include <fmt/format.h>

#include <algorithm>
#include <common/files/user_files.hpp>
#include <common/output.hpp>
#include <common/text.hpp>

#include "commands.hpp"
#include "trial.hpp"

namespace prime_ring::tools {
namespace {

constexpr int default_size = 8;
constexpr int largest_tried = 64;  // a user's workload may never meet a limit

class LimitSearch {
 public:
  LimitSearch(const Compiler& compiler, const Workload& workload, const Allowance& allowance)
      : compiler_(compiler), workload_(workload), allowance_(allowance) {}

  /// Tries even sizes upwards, the odd ones having no rings.
  LimitRecord largest_size() {
    LimitRecord found{{compiler_.name, workload_.name}};
    for (int n = 2; n <= std::min(workload_.largest_n, largest_tried); n += 2) {
      if (const Cell cell = attempt(n, {false, {}}); cell.outcome() != Outcome::ok) {
        found.stopped_by = cell.outcome_text();
        break;
      }
      found.largest_n = n;
    }
    return found;
  }

  /// Climbs, then bisects. Failing attempts stop early, so climbing from below is cheap.
  LimitRecord with_least_work(LimitRecord found, int n) {
    found.key.n = n;
    const auto none = [&](const std::string& why) {
      found.flag = why;
      return found;
    };
    if (const Cell free = attempt(n, {}); free.outcome() != Outcome::ok)
      return none(free.outcome_text());
    std::uint64_t fails = 0;
    std::uint64_t passes = compiler_.most_work();
    while (passes - fails > 1) {
      const std::uint64_t work = std::min(fails * 8 + 1, fails + (passes - fails) / 2);
      // Under a tiny limit even the standard headers break, in ways that are nobody's fault.
      const Cell cell = Trial(compiler_, workload_, n, {true, work}, allowance_).compile();
      if (cell.outcome() == Outcome::timeout || cell.outcome() == Outcome::memory) {
        return none(cell.outcome_text());
      }
      (cell.outcome() == Outcome::ok ? passes : fails) = work;
    }
    if (passes == 1) return none("the compiler ignores its limit");
    found.least_limit = passes;
    found.flag = compiler_.work_flag(passes);
    return found;
  }

  [[nodiscard]] bool met_fault() const { return met_fault_; }

 private:
  Cell attempt(int n, const Limits& limits) {
    Cell cell = Trial(compiler_, workload_, n, limits, allowance_).compile();
    met_fault_ = met_fault_ || is_fault(cell.outcome());
    return cell;
  }

  const Compiler& compiler_;
  const Workload& workload_;
  Allowance allowance_;
  bool met_fault_ = false;
};

}  // namespace

int limits(UserFiles& files, const Plan& plan, const std::string& path) {
  const std::vector<Workload> chosen = plan.chosen_workloads(files);
  LimitRecords found;
  const Journal journal(files, path, limits_file);
  bool met_fault = false;
  const std::vector<Compiler> compilers = find_compilers(files, plan.compilers, plan.allowance());
  for (const Compiler& compiler : compilers) {
    for (const Workload& workload : chosen) {
      tell("{}, {}\n", one_line(compiler.name), one_line(workload.name));
      LimitSearch search(compiler, workload, plan.allowance());
      const LimitRecord largest = search.largest_size();
      for (const int n : plan.sizes.empty() ? std::vector{default_size} : plan.sizes) {
        if (n > workload.largest_n) continue;
        found.records.push_back(search.with_least_work(largest, n));
        journal.save(stored_text(found));
      }
      met_fault = met_fault || search.met_fault();
    }
  }
  print_columns(stored::write(found.records));
  return met_fault ? 1 : 0;
}

}  // namespace prime_ring::tools
