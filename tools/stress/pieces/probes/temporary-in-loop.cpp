// [class.temporary]: Each turn of a loop makes its temporary anew.
// Role probe
// Topic loop
// Topic temporary
constexpr int carry(int value, auto next) {
  int sum = 0;
  for (int turn = 0; turn < 3; ++turn) {
    T&& made = T(1);
    sum += made;
    made = value;
  }
  return sum == 3 ? next(value) : -sum;
}
