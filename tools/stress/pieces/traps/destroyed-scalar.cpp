// [expr.call]: A pseudo-destructor ends a scalar's life.
// Role trap
// Trap read outside a lifetime
// Topic explicit destructor call
using Number = int;
constexpr int carry(int value, auto next, bool spring) {
  Number held = value;
  if (spring) held.~Number();
  return next(held);
}
