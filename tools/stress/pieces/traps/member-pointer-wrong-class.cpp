// [conv.mem]: A pointer to member cannot be converted to a derived class that lacks the member.
// Role trap
// Trap member pointer to an unrelated class
// Topic pointer to data member
struct Base {};
struct Left : Base {
  int held;
};
struct Right : Base {
  int held;
};
constexpr int carry(int value, auto next, bool spring) {
  const auto member =
      spring ? static_cast<int Base::*>(&Left::held) : static_cast<int Base::*>(&Right::held);
  [[maybe_unused]] int Right::* const converted = member;
  return next(value);
}
