// How a case failed.
#pragma once

#include <array>
#include <optional>
#include <set>
#include <stress/cases/case.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

/// In a `disagreement` it refuses a user's file that another evaluator accepts.
enum class Kind { wrong, rejects_valid, accepts_invalid, crash, hang, disagreement };
inline constexpr std::array<std::string_view, 6> kind_names = {
    "wrong", "rejects-valid", "accepts-invalid", "crash", "hang", "disagreement"};
constexpr const auto& names_of(Kind /*any*/) { return kind_names; }
constexpr std::string_view name_of(Kind kind) {
  return kind_names.at(static_cast<std::size_t>(kind));
}

struct Signature {
  // What the compiler did.
  Kind kind = Kind::wrong;
  std::string
      message{};  // of a refusal or a crash, without names and numbers, if it gives a reason
  std::string top_frame{};
  std::string caller{};  // of that frame

  // What it did that to.
  std::set<Topic> topics{};              // without scaffolding, unless there is little else
  std::optional<Undefined> undefined{};  // in a trap that it accepted
  bool is_misordered = false;            // a wrong value that is the right events in another order

  friend auto operator<=>(const Signature&, const Signature&) = default;

  /// Whether it says where in the compiler the fault is.
  [[nodiscard]] bool names_place() const;
};

/// `got` is the compiler's most telling line, or the wrong value.
Signature signature_of(Kind kind, const std::string& got, const std::vector<std::string>& frames,
                       const Case& test);

/// Whether the compiler did the same. Whatever tries a case again, or a variant of it, asks this.
bool same_failure(const Signature& a, const Signature& b);

}  // namespace prime_ring::tools
