// [class.cdtor]: A member's constructor cannot go on after another member has been made active.
// Role trap
// Trap use of an inactive union member
// Topic union
union Either;
struct Part {
  int held;
  constexpr Part(char* other, auto activate) : held(0) {
    if (other != nullptr) activate();
    held = 1;
  }
};
union Either {
  char other;
  Part part;
  constexpr explicit Either(bool spoil) : part(spoil ? &other : nullptr, [this] { other = 0; }) {}
};
constexpr int carry(int value, auto next, bool spring) {
  [[maybe_unused]] const Either either(spring);
  return next(value);
}
