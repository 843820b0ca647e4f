// [expr.new]: Memory from new may be used, and then freed, within one evaluation.
// Role probe
// Topic new and delete
constexpr int carry(int value, auto next) {
  const T* const* outer = new const T*(new const T(value));
  value = next(**outer);
  delete *outer;
  delete outer;
  delete static_cast<T*>(nullptr);
  return value;
}
