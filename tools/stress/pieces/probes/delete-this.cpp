// [expr.delete]: A member function may delete its own object.
// Role probe
// Topic new and delete
struct Once {
  T held;
  constexpr int spend() {
    const int value = held;
    delete this;
    return value;
  }
};
constexpr int carry(int value, auto next) { return next((new Once{value})->spend()); }
