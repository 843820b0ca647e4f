// [class.dtor]: An object's life ends as its destructor starts, so that cannot be called again.
// Role trap
// Trap second destruction
// Topic destructor
// Topic explicit destructor call
struct Box {
  bool again;
  constexpr ~Box() {
    if (again) {
      again = false;
      this->~Box();
    }
  }
};
constexpr int carry(int value, auto next, bool spring) {
  {
    Box box{spring};
  }
  return next(value);
}
