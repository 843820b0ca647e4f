// Why a tree is no test. A Rejection is thrown, and is no error: most trees are drawn blindly.
#pragma once

#include <string_view>
#include <variant>

#include "topic.hpp"

namespace prime_ring::tools::generate {

/// The standard does not fix the result, or does not clearly make a compiler refuse it.
struct Unspecified {
  std::string_view what;
};
/// It is not C++. The reducer's edits often give such a tree, and the builder must not.
struct IllFormed {
  std::string_view what;
};
/// It takes too many steps or objects.
struct TooLong {};

/// What is Undefined, every compiler must refuse.
using Rejection = std::variant<Undefined, Unspecified, IllFormed, TooLong>;

[[noreturn]] inline void reject(const Rejection& why) { throw Rejection(why); }

inline void undefined_unless(bool holds, Undefined otherwise) {
  if (!holds) reject(otherwise);
}
inline void unspecified_unless(bool holds, std::string_view otherwise) {
  if (!holds) reject(Unspecified{otherwise});
}
inline void ill_formed_unless(bool holds, std::string_view otherwise) {
  if (!holds) reject(IllFormed{otherwise});
}

}  // namespace prime_ring::tools::generate
