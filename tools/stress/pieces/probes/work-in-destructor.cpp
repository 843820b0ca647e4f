// [class.cdtor]: A destructor may read and change its object's members, even if it was const.
// Role probe
// Topic destructor
constexpr int carry(int value, auto next) {
  struct Last {
    T held;
    int& out;
    decltype(next)& call;
    constexpr ~Last() {
      held = call(held);
      out = held;
    }
  };
  int out = 0;
  {
    const Last last{value, out, next};
  }
  return out;
}
