// [conv.fctptr]: A function keeps its identity through references and the loss of noexcept.
// Role probe
constexpr int same(int value) noexcept { return value; }
constexpr int zero(int) { return 0; }
constexpr int carry(int value, auto next) {
  int (*const both[])(int) = {zero, same};
  int (&chosen)(int) = **both[value > 0];
  return &chosen == same && both[0] != both[1] ? next(chosen(value)) : -1;
}
