// [class.base.init]: A constructor may initialise a member of nested anonymous unions.
// Role probe
// Topic union
struct Box {
  int before = 1;
  union {
    char other;
    union {
      short half;
      int held;
    };
  };
  int after = held * before;
  constexpr explicit Box(int value) : held(value) {}
};
constexpr int carry(int value, auto next) { return next(Box(value).after); }
