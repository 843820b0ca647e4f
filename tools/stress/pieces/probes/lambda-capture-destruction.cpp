// [expr.prim.lambda.capture]: A closure's captures are destroyed with it, and not before.
// Role probe
// Topic destructor
// Topic call
struct Note {
  int& log;
  int id;
  constexpr ~Note() { log = log * 10 + id; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    const auto read = [note = Note{log, 2}] { note.log = 1; };
    read();
  }
  return log == 12 ? next(value) : -log;
}
