// [temp.param]: A template argument of class type is one constant object, shared by equal
// arguments.
// Role probe
// Topic template parameter object
struct Key {
  int row[2];
};
template <Key key>
constexpr const Key* address() {
  return &key;
}
constexpr int carry(int value, auto next) {
  const Key* key = address<Key{{0, 1}}>();
  return key == address<Key{{0, 1}}>() && key != address<Key{}>() ? next(value * key->row[1]) : -1;
}
