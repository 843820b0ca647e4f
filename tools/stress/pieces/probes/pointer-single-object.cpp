// [basic.compound]: An object that is in no array counts as an array of one.
// Role probe
// Topic pointer arithmetic
struct Box {
  T first;
  T second;
};
constexpr int carry(int value, auto next) {
  Box box{0, value};
  const T* const past = &box.second + 1;
  const Box* const end = &box + 1;
  return past - &box.second == 1 && end > &box && &end[-1].first < past - 1 ? next(past[-1]) : -1;
}
