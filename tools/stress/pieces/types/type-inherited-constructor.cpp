// [class.inhctor.init]: An inherited constructor initialises the base, and then the other members.
// Role type
// Topic inherited constructor
struct Base {
  T held;
  constexpr Base(int value) : held(value) {}
};
struct Value : Base {
  using Base::Base;
  int one = 1;
  constexpr Value() : Value(0) {}
  constexpr operator int() const { return held * one; }
};
