// [stmt.dcl]: A static local of a consteval function is part of the built program.
// Role result
// Topic constexpr object
// Since C++23
// Needs __cpp_constexpr >= 202211L
consteval const int* address() {
  static constexpr int one = 1;
  return &one;
}
struct Result {
  long long held;
  const int* factor = address();
  constexpr operator long long() const { return held * *factor; }
};
