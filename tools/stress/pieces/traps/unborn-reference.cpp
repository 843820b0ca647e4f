// [dcl.ref]: A reference cannot be used in its own initialiser.
// Role trap
// Trap reference before its initialisation
constexpr const int& pick(const int& first, const int&) { return first; }
constexpr int carry(int value, auto next, bool spring) {
  const int& bound = spring ? pick(value, bound) : value;
  return next(bound);
}
