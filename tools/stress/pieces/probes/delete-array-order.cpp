// [expr.delete]: delete[] destroys the elements in reverse order.
// Role probe
// Topic new and delete
struct Note {
  int* log;
  int id;
  constexpr ~Note() { *log = *log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  delete[] new Note[3]{{&log, 3}, {&log, 2}, {&log, 1}};
  return log == 123 ? next(value) : -log;
}
