// accepts-invalid: cast-down-member
// Version: g++-12 (Debian 12.2.0-14+deb12u1) 12.2.0
// Command: g++-12 -std=c++20 -fsyntax-only g++-12-accepts-invalid-cast-down-member.cpp
// Expected: an error, since solve() is no constant expression
// Got: it compiles
// Right on: clang++-19
// [expr.static.cast]: A first member is no base, though it has the same address.
struct Base {};
struct Whole : Base {};
struct Holder {
  Base member;
};
constexpr int carry(int value, auto next, bool spring) {
  Holder holder;
  Whole whole;
  [[maybe_unused]] Whole& cast = static_cast<Whole&>(spring ? holder.member : whole);
  return next(value);
}
constexpr long long solve() { return carry(5, [](int v1) { return v1; }, true); }
[[maybe_unused]] constexpr long long computed = solve();
