// [basic.life]: A variable of one turn of a loop is not that of the next.
// Role trap
// Trap use of storage that is gone
// Topic loop
constexpr int carry(int value, auto next, bool spring) {
  const int* earlier = &value;
  for (int turn = 0; turn < 2; ++turn) {
    const int own = value;
    value = *earlier;
    if (spring) earlier = &own;
  }
  return next(value);
}
