// [class.union.general]: A member with a constructor and a destructor is made and ended by hand.
// Role probe
// Topic union
#include <memory>
union Maybe {
  char none;
  T held;
  constexpr Maybe() : none() {}
  constexpr ~Maybe() {}
};
constexpr int carry(int value, auto next) {
  Maybe maybe;
  std::construct_at(&maybe.held, value);
  value = next(maybe.held);
  maybe.held.~T();
  maybe.none = 0;
  return value + maybe.none;
}
