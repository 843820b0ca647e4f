// Holds one compiler to what the standard says of cases. Threads may share one.
#pragma once

#include <common/lazy.hpp>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "timeouts.hpp"
#include "verdict.hpp"

namespace prime_ring::tools {

struct RunLimits {
  std::optional<double> cpu_seconds{};  // by default they follow what compiles take
  std::uint64_t bytes = Allowance{}.bytes;
  Deadline deadline{};  // past it, any compile throws OutOfTime
};

/// Why a case from a file that anyone may have written is not tried. Empty if it can do no harm.
std::string_view danger_of(const Case& test);

enum class Patience { brief, full };

class Runner {
 public:
  Runner(Compiler compiler, const RunLimits& limits)
      : compiler_(std::move(compiler)),
        limits_(limits),
        learned_(std::make_shared<Learned>(limits.cpu_seconds)) {}

  [[nodiscard]] const Compiler& compiler() const { return compiler_; }
  [[nodiscard]] const RunLimits& limits() const { return limits_; }
  /// With other flags for the same program, and all that this one has learned.
  [[nodiscard]] Runner with_compiler(Compiler compiler) const;
  /// For `test` alone.
  [[nodiscard]] Allowance allowance(const Case& test) const;
  /// It finds out when it is first asked.
  [[nodiscard]] bool has_modules() const;

  /// Many cases to a compile, and with little patience. That is quick, but gives only suspicions.
  [[nodiscard]] std::vector<Verdict> run_batch(std::span<const Case> tests) const;
  /// As quick: for each, whether it is right on the case and on any control.
  [[nodiscard]] std::vector<bool> are_right(const std::vector<Case>& tests) const;
  /// The case once, alone as its reproducer will be.
  [[nodiscard]] Verdict run_alone(const Case& test, Patience patience = Patience::full) const;
  /// The only verdict that may be recorded: one that repeats, with a control that passes in
  /// between. Only a hang, which run_batch must have suspected, is waited for just once.
  [[nodiscard]] Verdict verify(const Case& test) const;
  /// With its default warnings on.
  [[nodiscard]] bool warns_of_undefined(const Case& test) const;
  /// Whether it compiles the case when nothing is evaluated.
  [[nodiscard]] bool takes_as_program(const Case& test) const;

  struct Job {
    int standard;
    bool runs = false;
    Weight weight{};
    bool is_brief = false;
    bool warns = false;
    std::string folder{};  // of what the source includes in quotes
    bool is_pedantic = false;
  };
  struct Compiled {
    Finished finished;
    Diagnosis diagnosis;
    std::optional<Finished> run;
    bool is_unfinished = false;  // it never got to the run, or to what imports the module
  };
  [[nodiscard]] Compiled compile(const std::string& source, const Job& job) const;

 private:
  struct Learned {
    explicit Learned(std::optional<double> seconds) : timeouts(seconds) {}

    Timeouts timeouts;
    std::map<std::string, std::vector<std::string>> frames;  // by Diagnosis::stack_key
    std::mutex mutex;
    Lazy<bool> has_modules;
    Lazy<bool> can_run;
  };

  static Job job_for(const Case& test);
  /// Whether the programs that it builds can be run here.
  [[nodiscard]] bool can_run() const;
  [[nodiscard]] Diagnosis with_warnings(const Case& test) const;
  [[nodiscard]] Finished run(const Command& command, double cpu_seconds) const;
  [[nodiscard]] Finished run_compiler(Command command, const Job& job) const;
  [[nodiscard]] Verdict run_source(const Case& test, const std::string& source,
                                   Patience patience) const;
  [[nodiscard]] std::string trouble_beside(const Case& test, const Verdict& verdict) const;
  [[nodiscard]] bool warns_of_trap(const Case& test) const;
  void run_together(std::span<const Case> tests, const std::vector<std::size_t>& batch,
                    std::vector<Verdict>& verdicts) const;

  Compiler compiler_;
  RunLimits limits_;
  std::shared_ptr<Learned> learned_;
};

}  // namespace prime_ring::tools
