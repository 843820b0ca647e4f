// The log: one number that takes in each event in turn, and is the program's result.
#pragma once

#include <fmt/format.h>

#include "base.hpp"

namespace prime_ring::tools::generate {

inline void print_note(Printer& p, const Child& event) {
  p.require(
      fmt::format("{}unsigned note(unsigned* t, unsigned k) {{ *t = *t * {} + k; return k; }}",
                  p.is_for_run_time() ? "" : "constexpr ", p.radix));
  p.write("note(", p.log_pointer(), ", ", event, ")");
}

inline Result run_note(Interpreter& i, const Child& event) {
  const Number noted = converted(i.number(event), Scalar::u32);
  i.record(noted);
  return result_of(noted);
}

struct LogStatement : Construct<LogStatement> {
  static constexpr Feature features[] = {{"", {}, "[stmt.expr] that logs"}};
  static constexpr Role role = {Sort::statement, Trait::has_effects | Trait::logs | Trait::leaf,
                                20};
  Child event;
  auto operands() { return std::tie(event); }

  bool generate(Builder& b) { return b.here.may_log && adopt(event, b.integer()); }

  void print(Printer& p) const override {
    // An event with effects may log too, and must be over before the log is read.
    is_pure(event) ? print_inline(p) : print_note(p, event);
    p.write(";");
  }

  Result run(Interpreter& i) const override {
    return i.full_expression([&] { run_note(i, event); });
  }

 private:
  void print_inline(Printer& p) const {
    p.write(p.log_object(), " = ", p.log_object(), " * ", p.radix, " + ");
    event->has_scalar(Scalar::i32) ? p.write(Operand{event, Precedence::multiplicative})
                                   : p.write(CastTo{{Scalar::u32}, event});
  }
};

inline Child logged(Child event) { return make<LogStatement>(int_type, std::move(event)); }

/// It gives the event too.
struct LogCall : Construct<LogCall> {
  static constexpr Feature features[] = {
      {"", {}, "[intro.execution]", family::lifetimes | family::scalars}};
  static constexpr Role role = {Sort::integer, Trait::has_effects | Trait::logs};
  Child event;
  auto operands() { return std::tie(event); }

  bool generate(Builder& b) { return b.here.may_log && adopt(event, b.integer()); }
  void print(Printer& p) const override { print_note(p, event); }
  Result run(Interpreter& i) const override { return run_note(i, event); }
};

/// Only in `solve`.
struct LogValue : Construct<LogValue> {
  static constexpr Feature features[] = {{"", {}, "[conv.lval] of the log"}};
  static constexpr Role role = {Sort::integer, Trait::logs, 0};

  void print(Printer& p) const override { p.write(p.log_object()); }
  Result run(Interpreter& i) const override { return result_of(Number{Scalar::u32, i.log}); }
};

}  // namespace prime_ring::tools::generate
