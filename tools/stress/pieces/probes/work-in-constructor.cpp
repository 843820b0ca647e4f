// [class.ctor]: An object is not const until its constructor has finished.
// Role probe
struct First {
  T held;
  constexpr First(int value, auto& next) : held(0) {
    First* self = this;
    self->held = next(value);
  }
};
constexpr int carry(int value, auto next) {
  const First first[1] = {{value, next}};
  return first[0].held;
}
