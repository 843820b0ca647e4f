// [temp.arg.nontype]: A template's argument.
template <Result computed>
struct Holder {
  static_assert(computed == expected, "wrong result");
};
Holder<Result{solve()}> holder;
