// [expr.eq]: Pointers to two members of one union are equal, active or not.
// Role probe
// Topic union
union Either {
  int first;
  int second;
};
constexpr int carry(int value, auto next) {
  Either either{.first = 0};
  int* const early = &either.second;
  either.second = value;
  return early == &either.first ? next(*early) : -1;
}
