// [basic.stc.general]: Freed memory cannot be read.
// Role trap
// Trap use of storage that is gone
// Topic new and delete
constexpr int carry(int value, auto next, bool spring) {
  T* held = new T(value);
  delete held;
  return next(spring ? +*held : value);
}
