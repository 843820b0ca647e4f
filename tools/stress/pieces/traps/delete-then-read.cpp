// [basic.stc.general]: Freed memory cannot be read.
// Role trap
constexpr int carry(int value, auto next, bool spring) {
  T* held = new T(value);
  delete held;
  return next(spring ? +*held : value);
}
