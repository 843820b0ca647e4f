// [expr.static.cast]: A cast down from an empty base finds the object that it is part of.
// Role probe
// Topic conversion to a base
// Topic base class
template <class Whole, int id>
struct Mixin {
  constexpr int get() const { return static_cast<const Whole&>(*this).held; }
};
struct Whole : Mixin<Whole, 1>, Mixin<Whole, 2> {
  T held;
};
constexpr int carry(int value, auto next) {
  const Whole wholes[2] = {{{}, {}, 0}, {{}, {}, value}};
  return next(wholes[1].Mixin<Whole, 2>::get());
}
