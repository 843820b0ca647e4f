// [expr.const]: A consteval constructor builds a static object in place, and so may store this.
// Role result
// Topic consteval
// Needs __cpp_consteval >= 202211L
// Contexts variable, static, constinit, emitted
struct Result {
  const Result* own = this;
  long long held;
  consteval Result(long long value) : held(value) {}
  constexpr operator long long() const { return own == this ? held : -1; }
};
