// [stmt.dcl]: A static constexpr variable in a function is one object for all calls.
// Role probe
// Topic constexpr object
// Since C++23
// Needs __cpp_constexpr >= 202211L
constexpr const int* table() {
  static constexpr int row[2] = {0, 1};
  return row;
}
constexpr int carry(int value, auto next) {
  return table() == table() ? next(value * table()[1]) : -1;
}
