// [dcl.type.cv]: The temporary that a const reference makes for a conversion is const.
// Role trap
// Trap write to a const object
// Topic const variable
// Topic temporary
constexpr int carry(int value, auto next, bool spring) {
  const long& fixed = value;
  if (spring) const_cast<long&>(fixed) = 0;
  return next(value);
}
