// [expr.const]: The body of a consteval function, which an ordinary one calls. In C++20, one that
// is never constant needs no diagnostic.
// Traps since C++23
consteval Result ask() { return Result{solve()}; }
long long use() { return ask(); }
static_assert(ask() == expected, "wrong result");
