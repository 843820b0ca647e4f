// [basic.life]: Assignment does not bring a destroyed object back.
// Role trap
using Number = int;
constexpr int carry(int value, auto next, bool spring) {
  Number held = 0;
  if (spring) held.~Number();
  held = value;
  return next(held);
}
