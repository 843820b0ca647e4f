// [expr.mptr.oper]: A pointer to a member that is an array gives the array, with its bounds.
// Role probe
// Topic pointer to data member
struct Box {
  int before;
  T row[3];
};
constexpr int carry(int value, auto next) {
  Box box{};
  T(Box::* const member)[3] = &Box::row;
  T* const end = box.*member + 3;
  end[-1] = value;
  return end - box.row == 3 ? next(box.row[2]) : -1;
}
