// [class.dtor]: After the body, members and then bases are destroyed, each in reverse order.
// Role probe
// Topic destructor
template <int id>
struct Note {
  int& log;
  constexpr ~Note() { log = log * 10 + id; }
};
struct Whole : Note<5>, Note<4> {
  Note<3> first;
  Note<2> second;
  constexpr ~Whole() { first.log = 1; }
};
constexpr int carry(int value, auto next) {
  int log = 0;
  {
    Whole whole{{log}, {log}, {log}, {log}};
    value = next(value);
  }
  return log == 12345 ? value : -log;
}
