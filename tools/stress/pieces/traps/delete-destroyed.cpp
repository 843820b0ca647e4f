// [class.dtor]: delete cannot destroy an object whose destructor has already run.
// Role trap
// Trap second destruction
// Topic new and delete
struct Box {
  int held = 0;
  constexpr ~Box() {}
};
constexpr int carry(int value, auto next, bool spring) {
  Box* box = new Box;
  if (spring) box->~Box();
  delete box;
  return next(value);
}
