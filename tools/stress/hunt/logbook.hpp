// What a hunt has found so far, in memory and on disk. Threads may share it.
#pragma once

#include <chrono>
#include <common/files/user_files.hpp>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "deck.hpp"
#include "subject.hpp"

namespace prime_ring::tools {

class Logbook {
 public:
  /// Fails now if it cannot read or write what `plan` names.
  Logbook(UserFiles& files, const HuntPlan& plan);
  void begin(const std::vector<Subject>& subjects, const Deck& deck);

  /// From --known, under the names of this hunt's compilers.
  [[nodiscard]] const std::vector<Finding>& known() const { return known_; }
  void add_fixed(const Finding& old);
  void add_untried(const Finding& old);

  /// Whether one that is there already says all that `finding` would, which then counts as a hit.
  bool absorbs(const Finding& finding);
  /// Writes its files, and unless it `is_replayed` takes out any findings that it explains.
  void add(Finding finding, std::size_t compiler, const Subject* witness, bool is_replayed = false);

  void count_case(std::size_t compiler, const Drawn& drawn, bool supported);
  void count_steered(std::size_t compiler);
  void add_unsupported(std::size_t compiler, const Piece& piece);

  /// Saves, and returns all that was found. Only a hunt that is `finished` replaces an older file.
  const Findings& close(bool finished, std::uint64_t reached);

 private:
  void write_files(Finding& finding, std::size_t compiler, const Subject* witness);
  void save();

  const HuntPlan& plan_;
  const std::vector<Subject>* subjects_ = nullptr;
  std::vector<std::string> labels_;
  std::vector<Findings> earlier_;
  std::vector<Finding> known_;
  Journal journal_;
  std::optional<Journal> partial_;  // beside an older file, until this hunt is finished
  Findings all_;
  std::map<std::string, std::string> written_;  // by this hunt, with their texts
  std::vector<std::set<std::pair<std::size_t, std::size_t>>> pairs_;
  std::uint64_t cases_ = 0;
  std::chrono::steady_clock::time_point last_progress_ = std::chrono::steady_clock::now();
  std::mutex mutex_;
};

}  // namespace prime_ring::tools
