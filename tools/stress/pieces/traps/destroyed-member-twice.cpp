// [class.dtor]: A member that was destroyed by hand cannot be destroyed again with its object.
// Role trap
// Trap second destruction
// Topic explicit destructor call
struct Part {
  int held = 0;
  constexpr ~Part() {}
};
struct Box {
  Part part;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box;
  if (spring) box.part.~Part();
  return next(value);
}
