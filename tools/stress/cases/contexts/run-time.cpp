// [expr.call]: A constant, and then the same call as ordinary code, which cannot be folded.
auto* volatile call = solve;
static_assert(solve() == expected, "wrong result");
bool reads_right() { return call() == expected; }
