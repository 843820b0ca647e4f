// [stmt.dcl]: A jump may pass a variable without an initialiser, which then exists.
// Role probe
// Topic switch
constexpr int carry(int value, auto next) {
  switch (value % 2) {
    case 7:
      int passed[2];
      [[fallthrough]];
    default:
      passed[1] = value;
      return next(passed[1]);
  }
}
