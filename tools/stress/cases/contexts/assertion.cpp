// [dcl.pre]: The condition of a static assertion.
static_assert(Result{solve()} == expected, "wrong result");
