// [expr.delete]: A first member cannot be deleted in place of its object.
// Role trap
// Trap delete of what new did not give
// Topic new and delete
struct Box {
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  Box* box = new Box{value};
  if (spring)
    delete &box->held;
  else
    delete box;
  return next(value);
}
