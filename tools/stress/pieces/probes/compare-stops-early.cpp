// [class.eq]: A defaulted == stops at the first members that differ.
// Role probe
// Topic defaulted comparison
struct Item {
  int* calls;
  int id;
  constexpr bool operator==(const Item& other) const {
    ++*calls;
    return id == other.id;
  }
};
struct Box {
  Item items[3];
  friend bool operator==(Box, Box) = default;
};
constexpr int carry(int value, auto next) {
  int calls = 0;
  const Box first{{{&calls, 1}, {&calls, 2}, {&calls, 3}}};
  const Box second{{{&calls, 1}, {&calls, 7}, {&calls, 3}}};
  return first != second && calls == 2 ? next(value) : -calls;
}
