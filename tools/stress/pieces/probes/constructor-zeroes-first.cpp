// [dcl.init.general]: Value-initialisation zeroes an object before its implicit constructor runs.
// Role probe
// Topic value-initialisation
struct Box {
  T held = 1;
  int plain[2];
  int* pointer;
};
struct Whole : Box {
  constexpr Whole() : Box() {}
};
constexpr int carry(int value, auto next) {
  const Box* boxes = new Box[2]();
  value = boxes[1].pointer == nullptr
              ? next(value * boxes[1].held + boxes[1].plain[1] + Whole().plain[0])
              : -1;
  delete[] boxes;
  return value;
}
