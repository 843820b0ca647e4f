// The function that a case asks for.
#pragma once

#include "functions.hpp"
#include "log.hpp"
#include "traps.hpp"

namespace prime_ring::tools::generate {

inline constexpr Type result_type{Scalar::i64};

struct Solve : Construct<Solve> {
  static constexpr Feature features[] = {{"", {}, "[dcl.constexpr] function"}};
  Child body;
  auto operands() { return std::tie(body); }

  void print(Printer& p) const override {
    p.in_solve = true;
    p.write(Constexpr{p.immediate.are_called_by(body)}, result_type,
            contains_a<Trap>(body) ? " solve(bool spring) " : " solve() ");
    p.block([&] {
      if (p.classes.uses_log(body)) p.line("unsigned t = 0;");
      body->print_as_body(p);
    });
  }

  Result run(Interpreter& i) const override { return i.call(body, nullptr, result_type); }
};

/// Its type is what solve or the log has, and says nothing of the program.
inline bool has_fixed_type(const Node& node) {
  return node.is<LogValue>() || (node.is<Return>() && node.type == result_type);
}

/// It returns the log after `work`, a statement of its own, so that every destructor has run.
inline Child solve_with(Child work) {
  return make<Solve>(int_type, block_of(std::move(work),
                                        make<Return>(result_type, make<LogValue>({Scalar::u32}))));
}

}  // namespace prime_ring::tools::generate
