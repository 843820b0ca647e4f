// [class.copy.ctor]: An implicit copy copies each element of an array member, from the first.
// Role probe
// Topic copy
struct Item {
  int* log;
  int id;
  constexpr Item(int* into, int own) : log(into), id(own) {}
  constexpr Item(const Item& from) : log(from.log), id(from.id) { *log = *log * 10 + id; }
};
struct Box {
  Item items[2][2];
  T held[2];
};
constexpr int carry(int value, auto next) {
  int log = 0;
  const Box box{{{{&log, 1}, {&log, 2}}, {{&log, 3}, {&log, 4}}}, {0, value}};
  const Box copy = box;
  return log == 1234 ? next(copy.held[1]) : -log;
}
