// [dcl.ref]: A reference cannot be bound to the place after an array.
// Role trap
// Trap access past the end
constexpr int carry(int value, auto next, bool spring) {
  T row[1] = {value};
  [[maybe_unused]] const T& bound = *(row + (spring ? 1 : 0));
  return next(row[0]);
}
