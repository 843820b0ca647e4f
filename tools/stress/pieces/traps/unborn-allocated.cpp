// [basic.life]: Allocated storage holds no object of a class until one is constructed.
// Role trap
// Trap write outside a lifetime
#include <memory>
struct Box {
  int held;
  constexpr Box(int value) : held(value) {}
};
constexpr int carry(int value, auto next, bool spring) {
  Box* box = std::allocator<Box>().allocate(1);
  if (!spring) std::construct_at(box, 0);
  box->held = value;
  std::allocator<Box>().deallocate(box, 1);
  return next(value);
}
