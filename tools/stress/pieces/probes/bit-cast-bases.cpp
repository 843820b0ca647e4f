// [bit.cast]: A cast to a class fills its bases and members.
// Role probe
// Topic bit_cast
// Topic base class
// Needs __cpp_lib_bit_cast >= 201806L
#include <bit>
struct Empty {};
struct First {
  int first;
};
struct Second {
  int second;
};
struct Whole : Empty, First, Second {
  int third;
};
struct Row {
  int at[3];
};
constexpr int carry(int value, auto next) {
  const auto whole = std::bit_cast<Whole>(Row{{value, value, value}});
  return whole.first == whole.third ? next(whole.second) : -1;
}
