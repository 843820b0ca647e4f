// [class.temporary]: A reference bound through .* keeps the temporary alive.
// Role probe
// Topic lifetime extension
// Topic pointer to data member
struct Whole {
  T first;
  T second;
};
constexpr int carry(int value, auto next) {
  T Whole::* const which = value > 0 ? &Whole::second : &Whole::first;
  const T& part = Whole{0, value}.*which;
  return next(part);
}
