// [vector.modifiers]: A vector keeps its values as it grows, inserts and erases.
// Role probe
// Topic standard library
// Needs __cpp_lib_constexpr_vector >= 201907L
#include <vector>
constexpr int carry(int value, auto next) {
  std::vector<T> row{T(value)};
  row.insert(row.begin(), 2, T(1));
  row.push_back(row[2]);
  row.erase(row.begin() + 1, row.begin() + 3);
  return next(row.back() * row.front());
}
