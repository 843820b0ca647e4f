// [basic.life]: One element of an array can end, and then cannot be read.
// Role trap
// Trap read outside a lifetime
// Topic explicit destructor call
struct Box {
  int held;
  constexpr ~Box() {}
};
union Row {
  Box boxes[2];
  constexpr ~Row() {}
};
constexpr int carry(int value, auto next, bool spring) {
  Row row{{{value}, {value}}};
  row.boxes[spring ? 1 : 0].~Box();
  return next(row.boxes[1].held);
}
