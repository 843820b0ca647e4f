// [stmt.expand]: An expansion statement visits each member, and continue ends only one turn.
// Role probe
// Since C++26
// Needs __cpp_expansion_statements
struct Mixed {
  short skipped;
  int held;
  long long stop;
  int unseen;
};
constexpr int carry(int value, auto next) {
  int sum = 0;
  // clang-format off
  template for (auto part : Mixed{-1, value, 0, 9}) {
    if (sizeof part < sizeof(int)) continue;
    if (sizeof part > sizeof(int)) break;
    sum += part;
  }
  // clang-format on
  return next(sum);
}
