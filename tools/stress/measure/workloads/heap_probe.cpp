// Compiles only where std::vector works in constant evaluation.
#include <vector>

constexpr bool vector_grows() {
  std::vector<int> values{1};
  values.push_back(2);
  return values.back() == 2;
}
static_assert(vector_grows());
