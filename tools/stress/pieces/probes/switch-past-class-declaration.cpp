// [stmt.dcl]: A jump may pass a variable whose default constructor is trivial.
// Role probe
// Topic switch
struct Plain {
  int first;
  int second;
};
constexpr int carry(int value, auto next) {
  switch (value % 2) {
    case 7:
      Plain passed;
      [[fallthrough]];
    default:
      passed.second = value;
      return next(passed.second);
  }
}
