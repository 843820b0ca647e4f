// [stmt.return]: A destructor that changes a variable does not change a copy that was returned.
// Role probe
// Topic destructor
struct Spoil {
  T& target;
  constexpr ~Spoil() { target = 0; }
};
constexpr T leave(int value) {
  T local[1] = {value};
  Spoil spoil{local[0]};
  return local[0];
}
constexpr int carry(int value, auto next) { return next(leave(value)); }
