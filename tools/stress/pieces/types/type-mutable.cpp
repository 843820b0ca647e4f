// [dcl.type.cv]: A mutable member may change in any object, const or temporary.
// Role type
// Topic mutable member
struct Value {
  T held;
  mutable int reads = 0;
  constexpr Value(int value = 0) : held(value) {}
  constexpr operator int() const {
    const int before = reads++;
    return reads == before + 1 ? +held : -1;
  }
};
