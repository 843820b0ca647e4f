// [stmt.select]: A declaration that is a whole branch or loop body has a scope of its own.
// Role probe
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  if (value > 0) Note branch{log, 1};
  for (int turn = 2; turn < 4; ++turn) Note body{log, turn};
  switch (value)
  default:
    Note only{log, 4};
  return log == 1234 ? next(value) : -log;
}
