// [stmt.switch]: The condition is promoted, and each label is converted to that type.
// Role probe
// Topic switch
constexpr int carry(int value, auto next) {
  switch (static_cast<signed char>(value | 128) | 127) {
    case 255:
      return 0;
    case -1:
      break;
    default:
      return -1;
  }
  switch (~0ULL - static_cast<unsigned>(value) % 1) {
    case ~0U:
      return -2;
    case ~0ULL:
      return next(value);
    default:
      return -3;
  }
}
