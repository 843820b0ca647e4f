// A hunt's file. docs/hunt.md specifies it; any change of meaning needs a new version.
#pragma once

#include <fmt/ranges.h>

#include <array>
#include <common/files/stored.hpp>
#include <cstdint>
#include <string>
#include <vector>

namespace prime_ring::tools {

enum class Kind { wrong, rejects_valid, accepts_invalid, crash, hang };
inline constexpr std::array<std::string_view, 5> kind_names = {"wrong", "rejects-valid",
                                                               "accepts-invalid", "crash", "hang"};
constexpr const auto& names_of(Kind /*any*/) { return kind_names; }
constexpr std::string_view name_of(Kind kind) {
  return kind_names.at(static_cast<std::size_t>(kind));
}

inline std::string cause_text(const std::vector<std::string>& pieces) {
  return pieces.empty() ? "the solver alone" : fmt::format("{}", fmt::join(pieces, " + "));
}

struct Finding {
  std::string compiler;
  Kind kind = Kind::wrong;
  std::vector<std::string> pieces;  // in the order of their names
  std::vector<std::string> types;   // those of them that are types
  std::string file;
  std::string script;
  std::string command;
  std::string expected;
  std::string got;
  std::vector<std::string> disagree;  // the other compilers that get it right
  std::vector<std::string> agree;     // and those that fail in the same way
  bool known = false;
  std::string source;

  [[nodiscard]] std::string cause() const { return cause_text(pieces); }

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("kind", it.kind);
    field("pieces", it.pieces);
    field("types", it.types, may_lack);
    field("file", it.file);
    field("script", it.script, may_lack);
    field("command", it.command, may_lack);
    field("expected", it.expected, may_lack);
    field("got", it.got, may_lack);
    field("disagree", it.disagree, may_lack);
    field("agree", it.agree, may_lack);
    field("known", it.known, may_lack);
    field("source", it.source, may_lack);
  }
};

/// Whether `later` has nothing to add: its pieces include all of `earlier`'s, or it is the same
/// fault, met with another type or, where a message names the fault, in another probe.
bool accounts_for(const Finding& earlier, const Finding& later);

struct Evaluator {
  std::string compiler;
  std::string version;
  std::uint64_t cases = 0;
  std::vector<std::string> unsupported{};  // pieces

  static void fields(auto& it, auto& field) {
    field("compiler", it.compiler);
    field("version", it.version, may_lack);
    field("cases", it.cases, may_lack);
    field("unsupported", it.unsupported, may_lack);
  }
};

struct Findings {
  int version = 1;
  std::uint32_t seed = 0;
  std::vector<Evaluator> evaluators;
  std::vector<Finding> findings;

  static void fields(auto& it, auto& field) {
    field("version", it.version);
    field("seed", it.seed, may_lack);
    field("evaluators", it.evaluators, may_lack);
    field("findings", it.findings);
  }
};

}  // namespace prime_ring::tools
