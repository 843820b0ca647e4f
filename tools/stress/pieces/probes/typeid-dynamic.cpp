// [expr.typeid]: typeid gives the dynamic type of a polymorphic object.
// Role probe
// Topic typeid
// Since C++23
// Needs __cpp_lib_constexpr_typeinfo >= 202106L
#include <typeinfo>
struct Base {
  constexpr virtual void base() {}
};
struct Last : Base {};
constexpr int carry(int value, auto next) {
  const Last lasts[2];
  const Base& base = lasts[1];
  return typeid(base) == typeid(Last) && typeid(base) != typeid(Base) ? next(value) : -1;
}
