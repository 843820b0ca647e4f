// What a user's flags do to a compiler.
#pragma once

#include <common/files/user_files.hpp>
#include <common/process/process.hpp>
#include <string>
#include <vector>

namespace prime_ring::tools {

enum class Effect {
  none,         // on what a program means; the compiler's own name too
  idle,         // nothing is compiled
  standard,     // chooses it
  diagnostics,  // changes their form
  warnings,
  lenient,  // lets errors through
  unknown,  // and so may change the language or the target
};

inline constexpr std::string_view bytecode_flag = "-fexperimental-new-constant-interpreter";
inline constexpr std::string_view no_bytecode_flag = "-fno-experimental-new-constant-interpreter";

/// Whether a compiler's name, as the user wrote it, chooses Clang's bytecode evaluator.
bool names_bytecode(std::string_view compiler);
/// The name without its choice between Clang's evaluators.
std::string without_evaluator_flags(std::string compiler);

/// The words before the first flag, and then each flag with its arguments.
std::vector<Command> split_flags(const Command& words);
Effect effect_of(const Command& flag);

/// `words` with each @FILE replaced by the words in it.
Command with_response_files(UserFiles& files, const Command& words);

/// In a spelling that the first compilers with that standard know too.
std::string standard_flag(int standard);

}  // namespace prime_ring::tools
