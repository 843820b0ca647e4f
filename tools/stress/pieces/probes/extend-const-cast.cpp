// [class.temporary]: A reference keeps a temporary alive through casts between references.
// Role probe
// Topic const variable
// Topic lifetime extension
constexpr int carry(int value, auto next) {
  T& kept = const_cast<T&>(static_cast<const T&>(static_cast<T&&>(T(0))));
  kept = value;
  return next(kept);
}
