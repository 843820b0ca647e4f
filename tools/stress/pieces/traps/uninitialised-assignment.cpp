// [basic.indet]: Assigning a class reads each member, so each needs a value.
// Role trap
// Trap read of an indeterminate value
// Topic assignment of an object
// Topic default-initialisation
struct Box {
  int first;
  int second;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box;
  box.first = value;
  if (!spring) box.second = 0;
  Box copy{};
  copy = box;
  return next(copy.first);
}
