// [dcl.type.cv]: A mutable member of a const object may be changed, and read if it was made here.
// Role probe
// Topic mutable member
struct Box {
  mutable T row[2];
};
constexpr int carry(int value, auto next) {
  const Box box{};
  box.row[1] = value;
  const Box copy = box;
  return next(copy.row[1]);
}
