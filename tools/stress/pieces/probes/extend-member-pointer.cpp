// [class.temporary]: A reference bound through .* keeps the temporary alive.
// Role probe
struct Whole {
  T first;
  T second;
};
constexpr int carry(int value, auto next) {
  T Whole::* const which = value > 0 ? &Whole::second : &Whole::first;
  const T& part = Whole{0, value}.*which;
  return next(part);
}
