// [expr.new]: Default member initialisers fill the rest of a new array of any size.
// Role probe
// Topic default member initialiser
// Topic new and delete
struct Box {
  T held = 1;
  const T* own = &held;
};
constexpr int carry(int value, auto next) {
  Box* boxes = new Box[value % 2 + 3]{{value}};
  value =
      boxes[1].own == &boxes[1].held && boxes[2].own == &boxes[2].held ? next(*boxes[0].own) : -1;
  delete[] boxes;
  return value;
}
