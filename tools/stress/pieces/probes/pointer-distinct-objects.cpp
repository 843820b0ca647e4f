// [intro.object]: Two objects of one type have different addresses, even if they are empty.
// Role probe
// Topic pointer comparison
struct Empty {};
struct Box : Empty {
  [[no_unique_address]] Empty first;
  [[no_unique_address]] Empty second;
};
constexpr int carry(int value, auto next) {
  const Box box{};
  const Empty* base = &box;
  return base != &box.first && &box.first != &box.second ? next(value) : -1;
}
