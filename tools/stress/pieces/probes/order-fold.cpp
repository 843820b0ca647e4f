// [expr.prim.fold]: Folds over comma and && run from left to right, whichever way they nest.
// Role probe
// Topic order of evaluation
constexpr bool all(int& log, auto... ids) {
  ((log = log * 10 + ids), ...);
  return (... && (log = log * 10 + ids, ids < 2));
}
constexpr int carry(int value, auto next) {
  int log = 0;
  return !all(log, 1, 2, 3) && log == 12312 ? next(value) : -log;
}
