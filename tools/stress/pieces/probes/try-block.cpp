// [except.pre]: A try block, round a statement or a whole constructor, runs as usual if nothing
// throws.
// Role probe
// Topic try
struct Box {
  T held;
  constexpr explicit Box(int value) try : held(value) {
  } catch (...) {
  }
};
constexpr int carry(int value, auto next) {
  for (;;) {
    try {
      if (value > 0) break;
    } catch (...) {
      return -1;
    }
  }
  try {
    return next(Box(value).held);
  } catch (int) {
    return -2;
  }
}
