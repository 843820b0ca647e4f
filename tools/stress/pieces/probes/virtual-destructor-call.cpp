// [class.dtor]: An explicit call of a virtual destructor destroys the whole object.
// Role probe
// Topic destructor
// Topic virtual function
#include <memory>
struct Base {
  constexpr virtual ~Base() {}
};
struct Last : Base {
  int& ends;
  constexpr explicit Last(int& into) : ends(into) {}
  constexpr ~Last() override { ++ends; }
};
constexpr int carry(int value, auto next) {
  int ends = 0;
  Last last(ends);
  static_cast<Base&>(last).~Base();
  std::construct_at(&last, ends);
  return ends == 1 ? next(value) : -1;
}
