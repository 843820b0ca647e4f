// [class.union.general]: A member is activated through a pointer to the union, and through this.
// Role probe
// Topic union
union Either {
  char other;
  int held;
  constexpr void put(int value) { held = value; }
};
constexpr int carry(int value, auto next) {
  Either eithers[2] = {{.other = 1}, {.other = 1}};
  (eithers + 1)->held = value;
  eithers->put(eithers[1].held);
  return next(eithers[0].held);
}
