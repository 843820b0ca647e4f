// [dcl.init.general]: An aggregate in parentheses gets default initialisers for the rest.
// Role probe
// Topic default member initialiser
// Topic parenthesised aggregate
// Needs __cpp_aggregate_paren_init >= 201902L
struct Box {
  T held;
  const T* own = &held;
  T none;
};
constexpr int carry(int value, auto next) {
  const Box* box = new Box(value);
  value = box->own == &box->held ? next(*box->own + box->none) : -1;
  delete box;
  return value;
}
