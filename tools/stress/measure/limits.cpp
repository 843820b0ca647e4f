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
  Json largest_size() {
    Json found = {{"largest_n", nullptr}, {"stopped_by", "end of range"}};
    for (int n = 2; n <= std::min(workload_.largest_n, largest_tried); n += 2) {
      if (const Cell cell = attempt(n, {false, {}}); cell.outcome() != Outcome::ok) {
        found["stopped_by"] = cell.outcome_text();
        break;
      }
      found["largest_n"] = n;
    }
    return found;
  }

  /// Climbs, then bisects. Failing attempts stop early, so climbing from below is cheap.
  Json least_work(int n) {
    const auto none = [&](const std::string& why) {
      return Json{{"n", n}, {"least_limit", nullptr}, {"flag", why}};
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
    return {{"n", n}, {"least_limit", passes}, {"flag", compiler_.work_flag(passes)}};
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
  Json records = Json::array();
  const Journal journal(files, path, stress_signature);
  bool met_fault = false;
  const std::vector<Compiler> compilers = find_compilers(files, plan.compilers, plan.allowance());
  for (const Compiler& compiler : compilers) {
    for (const Workload& workload : chosen) {
      tell("{}, {}\n", one_line(compiler.name), one_line(workload.name));
      LimitSearch search(compiler, workload, plan.allowance());
      Json record = {{"compiler", compiler.name}, {"workload", workload.name}};
      record.update(search.largest_size());
      for (const int n : plan.sizes.empty() ? std::vector{default_size} : plan.sizes) {
        if (n > workload.largest_n) continue;
        record.update(search.least_work(n));
        records.push_back(record);
        journal.save(json_text({{"version", 1}, {"limits", records}}));
      }
      met_fault = met_fault || search.met_fault();
    }
  }
  print_columns(records);
  return met_fault ? 1 : 0;
}

}  // namespace prime_ring::tools
