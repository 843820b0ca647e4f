// [dcl.constexpr]: The initialiser of a constexpr variable.
constexpr Result computed = Result{solve()};
static_assert(computed == expected, "wrong result");
