// [expr.delete]: The operand of delete is evaluated once, and may be changed by the destructor.
// Role probe
// Topic order of evaluation
struct Owned {
  Owned*& owner;
  constexpr virtual ~Owned() { owner = nullptr; }
  constexpr explicit Owned(Owned*& by) : owner(by) {}
};
constexpr int carry(int value, auto next) {
  Owned* owners[1];
  int at = 0;
  owners[0] = new Owned(owners[0]);
  delete owners[at++];
  return at == 1 && owners[0] == nullptr ? next(value) : -1;
}
