// [expr.prim.lambda]: A constant inside a lambda.
auto asker = [] {
  constexpr Result computed = Result{solve()};
  static_assert(computed == expected, "wrong result");
};
