// Compiles only where a struct that holds an array can be assigned in constant evaluation.
struct Pair {
  int values[2];
};

constexpr bool assigns() {
  const Pair from{{1, 2}};
  Pair to{};
  to = from;
  return to.values[1] == 2;
}
static_assert(assigns());
