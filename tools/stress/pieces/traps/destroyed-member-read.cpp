// [class.cdtor]: A member's destructor cannot read a later member, which has ended.
// Role trap
// Trap read outside a lifetime
// Topic explicit destructor call
struct Later {
  int held;
  constexpr ~Later() {}
};
struct Earlier {
  const Later* later;
  constexpr ~Earlier() {
    if (later != nullptr && later->held < 0) later = nullptr;
  }
};
struct Box {
  Earlier earlier;
  Later later;
};
constexpr int carry(int value, auto next, bool spring) {
  {
    Box box{{nullptr}, {value}};
    if (spring) box.earlier.later = &box.later;
  }
  return next(value);
}
