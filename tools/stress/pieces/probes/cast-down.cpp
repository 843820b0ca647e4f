// [expr.static.cast]: A cast down from a second base finds the whole array element.
// Role probe
// Topic cast down
struct First {
  T first;
};
struct Second {
  T second;
};
struct Whole : First, Second {};
constexpr int carry(int value, auto next) {
  Whole wholes[2] = {{{0}, {0}}, {{value}, {0}}};
  Second* seconds[] = {wholes, nullptr};
  return static_cast<Whole*>(seconds[1]) == nullptr ? next(static_cast<Whole*>(seconds[0])[1].first)
                                                    : -1;
}
