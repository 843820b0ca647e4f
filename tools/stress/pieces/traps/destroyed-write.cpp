// [basic.life]: Assignment does not bring a destroyed object back.
// Role trap
// Trap write outside a lifetime
// Topic explicit destructor call
using Number = int;
constexpr int carry(int value, auto next, bool spring) {
  Number held = 0;
  if (spring) held.~Number();
  held = value;
  return next(held);
}
