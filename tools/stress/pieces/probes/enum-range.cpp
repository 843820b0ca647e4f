// [dcl.enum]: An enumeration holds every value of its fixed type, or else of its smallest
// bit-field.
// Role probe
// Topic enumeration
enum Loose { lowest = -65, highest = 1 };
enum class Fixed : unsigned char {};
enum class Truth : bool {};
constexpr int carry(int value, auto next) {
  const auto fixed = static_cast<Fixed>(static_cast<Loose>(value) + 256);
  return static_cast<bool>(static_cast<Truth>(value * 2)) ? next(static_cast<int>(fixed)) : -1;
}
