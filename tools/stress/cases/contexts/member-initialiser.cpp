// [class.base.init]: A default member initialiser.
struct Holder {
  Result computed = Result{solve()};
};
constexpr Holder holder;
static_assert(holder.computed == expected, "wrong result");
