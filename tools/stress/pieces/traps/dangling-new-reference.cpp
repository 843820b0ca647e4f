// [class.temporary]: A temporary in the initialiser of new ends with its full-expression.
// Role trap
// Trap use of storage that is gone
struct View {
  const int& bound;
  int other;
};
constexpr int carry(int value, auto next, bool spring) {
  const View* view = new View{value + 0, value};
  value = spring ? view->bound : view->other;
  delete view;
  return next(value);
}
