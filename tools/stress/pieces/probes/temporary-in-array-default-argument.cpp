// [class.temporary]: A default argument's temporary ends before the next element is constructed.
// Role probe
// Topic temporary
struct Helper {
  int* count = nullptr;
  constexpr ~Helper() { ++*count; }
};
struct Item {
  int count = 0;
  const Item* before = nullptr;
  constexpr Item(Helper&& helper = Helper()) { helper.count = &count; }
};
constexpr int carry(int value, auto next) {
  Item items[3];
  return items[0].count + items[1].count + items[2].count == 3 ? next(value) : -1;
}
