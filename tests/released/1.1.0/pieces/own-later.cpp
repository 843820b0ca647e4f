// [lex.icon]: A literal may be a size.
// Since C++23
// Needs __cpp_size_t_suffix >= 202011L
constexpr int carry(int value, auto next) { return next(value + static_cast<int>(0uz)); }
