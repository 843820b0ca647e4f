// [intro.execution]: The temporaries of a braced list live until the whole object is initialised.
// Role probe
// Topic temporary
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Whole {
  int first;
  int second;
};
constexpr int carry(int value, auto next) {
  int log = 0;
  const Whole whole{Note{log, 1}.id, log};
  const int row[] = {Note{log, 2}.id, log};
  return whole.second == 0 && row[1] == 1 && log == 12 ? next(value) : -1;
}
