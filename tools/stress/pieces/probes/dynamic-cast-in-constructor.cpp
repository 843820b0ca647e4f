// [class.cdtor]: During construction, the whole object is one of the constructor's class.
// Role probe
// Topic dynamic_cast
struct Base {
  constexpr virtual void base() {}
};
struct Middle : Base {
  bool early;
  constexpr Middle();
};
struct Last : Middle {};
constexpr Middle::Middle() : early(dynamic_cast<Last*>(static_cast<Base*>(this)) != nullptr) {}
constexpr int carry(int value, auto next) {
  Last last;
  return !last.early && dynamic_cast<Last*>(static_cast<Base*>(&last)) ? next(value) : -1;
}
