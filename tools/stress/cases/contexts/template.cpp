// [temp.inst]: A constant inside a template, which is evaluated when that is instantiated.
template <long long zero>
void ask() {
  constexpr Result computed = Result{solve() + zero};
  static_assert(computed == expected, "wrong result");
}
template void ask<0>();
