// [expr.static.cast]: An empty base can find the object that it is part of.
// Role type
// Topic base class
template <class Whole>
struct Mixin {
  constexpr operator int() const { return static_cast<const Whole*>(this)->held; }
};
struct Value : Mixin<Value> {
  T held;
  constexpr Value(int value = 0) : held(value) {}
};
