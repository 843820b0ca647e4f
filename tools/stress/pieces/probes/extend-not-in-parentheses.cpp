// [class.temporary]: A reference member in a parenthesised list does not keep its temporary alive.
// Role probe
// Topic lifetime extension
// Topic parenthesised aggregate
// Needs __cpp_aggregate_paren_init >= 201902L
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Holder {
  const Note& bound;
  int other;
};
constexpr int carry(int value, auto next) {
  int log = 0;
  const Holder holder(Note{log, 1}, value);
  return log == 1 ? next(holder.other) : -1;
}
