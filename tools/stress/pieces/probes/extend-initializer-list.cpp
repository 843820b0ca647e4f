// [dcl.init.list]: A list's array lives as long as the list, and each list has its own.
// Role probe
// Topic lifetime extension
// Topic initializer_list
#include <initializer_list>
constexpr int carry(int value, auto next) {
  const std::initializer_list<std::initializer_list<T>> lists = {{0}, {1, value}};
  const int result = next(lists.begin()[1].begin()[1]);
  return result * lists.begin()[1].begin()[0];
}
