// [expr.const]: The call of a consteval function from an ordinary one.
consteval Result ask() { return Result{solve()}; }
long long use() { return ask(); }
static_assert(ask() == expected, "wrong result");
