// [dcl.struct.bind]: A structured binding may introduce a pack, which may be indexed.
// Role probe
// Topic structured binding
// Since C++26
// Needs __cpp_structured_bindings >= 202411L && __cpp_pack_indexing
struct Three {
  int first, second, third;
};
constexpr int carry(int value, auto next) {
  auto [first, ... rest] = Three{0, value, 0};
  rest...[1] = rest...[0];
  return next((first + ... + rest) / 2);
}
