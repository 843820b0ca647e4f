// What a hunt has found so far, in memory and on disk. Threads may share it.
#pragma once

#include <chrono>
#include <common/files/user_files.hpp>
#include <mutex>
#include <string>
#include <vector>

#include "examiner.hpp"
#include "findings.hpp"
#include "hunt.hpp"

namespace prime_ring::tools {

class Logbook {
 public:
  /// Fails now if it cannot read or write what `plan` names.
  Logbook(UserFiles& files, const HuntPlan& plan, const std::vector<Compiler>& compilers,
          const Allowance& allowance);

  /// Whether a finding with these pieces, or only some of them, is there already.
  [[nodiscard]] bool explains(const Finding& finding);
  /// Writes its files, and takes out any findings that it explains.
  void add(Finding finding, const Case& test, std::size_t compiler, const Compiler* witness);
  void count_case(std::size_t compiler, const Piece* unsupported);

  /// Saves, prints the findings, and returns how many of them are new.
  std::size_t close();

 private:
  [[nodiscard]] bool is_known(const Finding& finding) const;
  void write_files(Finding& finding, const Case& test, std::size_t compiler,
                   const Compiler* witness);
  void save();

  const HuntPlan& plan_;
  const std::vector<Compiler>& compilers_;
  Allowance allowance_;
  std::vector<std::string> labels_;
  Findings known_;
  Journal journal_;
  Findings all_;
  std::uint64_t cases_ = 0;
  std::chrono::steady_clock::time_point last_progress_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace prime_ring::tools
