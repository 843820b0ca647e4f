// [basic.start.static]: A constant that the compiler writes out, and the program reads.
constexpr Result computed = Result{solve()};
const Result* volatile written = &computed;
bool reads_right() { return *written == expected; }
