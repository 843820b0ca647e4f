// [expr.mptr.oper]: The object must have the member that the pointer names.
// Role trap
// Trap member that the object lacks
// Topic pointer to data member
struct Base {
  int other;
};
struct Whole : Base {
  constexpr int same(int value) const { return value; }
};
constexpr int carry(int value, auto next, bool spring) {
  const Base lone{};
  const Whole whole{};
  return next(
      ((spring ? lone : whole).*static_cast<int (Base::*)(int) const>(&Whole::same))(value));
}
