// [func.require]: invoke reaches members through pointers and reference wrappers.
// Role probe
// Topic standard library
#include <functional>
struct Box {
  T held;
  constexpr int times(int by) const { return held * by; }
};
constexpr int carry(int value, auto next) {
  Box box{0};
  std::invoke(&Box::held, std::ref(box)) = value;
  return next(std::bind_front(&Box::times, &box)(1));
}
