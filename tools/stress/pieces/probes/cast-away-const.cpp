// [dcl.type.cv]: An object that is not const may be changed through a cast.
// Role probe
// Topic const variable
constexpr void put(const T* const* target, int value) { *const_cast<T*>(*target) = value; }
constexpr int carry(int value, auto next) {
  T held = 0;
  T* pointer = &held;
  put(&pointer, value);
  return next(held);
}
