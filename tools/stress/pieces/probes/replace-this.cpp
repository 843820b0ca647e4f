// [basic.life]: A member function may end its object and make a new one in its place.
// Role probe
// Topic placement new
#include <memory>
struct Phoenix {
  T held;
  constexpr Phoenix(int value) : held(value) {}
  constexpr int renew(int value) {
    this->~Phoenix();
    return std::construct_at(this, value)->held;
  }
};
constexpr int carry(int value, auto next) {
  Phoenix birds[2] = {1, 0};
  value = birds[1].renew(value);
  return next(value * birds[0].held);
}
