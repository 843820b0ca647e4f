// [basic.stc.auto]: A constexpr variable in a function is an object of each call.
// Role probe
// Topic constexpr object
constexpr bool differs(const int* outer, int depth) {
  constexpr int own[2] = {1, 2};
  return depth == 0 ? outer != own && outer[1] == 2 : differs(own, depth - 1);
}
constexpr int carry(int value, auto next) { return differs(nullptr, 1) ? next(value) : -1; }
