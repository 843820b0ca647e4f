// [stmt.while]: A loop that turns once. Its comment may say bool spring.
#include <initializer_list>
constexpr int carry(int value, auto next) {
  T held = value;
  for (const int turn : {1}) held = next(held * turn);
  return held;
}
