// [basic.indet]: Copying a class reads each member, so each needs a value.
// Role trap
// Trap read of an indeterminate value
// Topic copy
// Topic default-initialisation
struct Box {
  int first;
  int second;
};
constexpr int carry(int value, auto next, bool spring) {
  Box box;
  box.first = value;
  if (!spring) box.second = 0;
  const Box copy = box;
  return next(copy.first);
}
