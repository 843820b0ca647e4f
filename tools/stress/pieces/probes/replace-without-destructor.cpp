// [basic.life]: Reusing storage ends the old object without running its destructor.
// Role probe
// Topic destructor
// Topic placement new
#include <memory>
struct Counted {
  int* ends;
  int held;
  constexpr Counted(int* into, int value) : ends(into), held(value) {}
  constexpr ~Counted() { ++*ends; }
};
constexpr int carry(int value, auto next) {
  int ends = 0;
  {
    Counted counted(&ends, 0);
    value = next(std::construct_at(&counted, &ends, value)->held);
  }
  return ends == 1 ? value : -ends;
}
