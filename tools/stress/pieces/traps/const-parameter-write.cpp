// [dcl.type.cv]: A const parameter is a const object.
// Role trap
// Trap write to a const object
// Topic const variable
constexpr int spoil(const int fixed, bool really) {
  if (really) const_cast<int&>(fixed) = 1;
  return 0;
}
constexpr int carry(int value, auto next, bool spring) {
  return next(value + spoil(value, spring));
}
