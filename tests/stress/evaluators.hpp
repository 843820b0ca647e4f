#pragma once

#include <stress/hunt/subject.hpp>
#include <string>

namespace prime_ring::tests {

inline tools::Subject subject_named(const std::string& name) {
  tools::UserFiles files;
  const tools::Allowance patience{300};
  return make_subject(tools::Compiler::named(files, name, patience), patience, {});
}

inline const std::string with_sanitizers =
    " -fsanitize=address,undefined -fno-sanitize-recover=all";

/// Many to a compile, in the newest standard that the compiler has.
inline std::vector<tools::Answer> answers_of(const tools::Subject& subject,
                                             std::vector<tools::Case> tests) {
  for (tools::Case& it : tests) it.standard = subject.standards.back();
  return subject.examiner.sift(tests);
}

}  // namespace prime_ring::tests
