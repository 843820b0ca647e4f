// [dcl.init.string]: An array from a string literal is a copy, with zeros after it.
// Role probe
// Topic string literal
struct Text {
  char bytes[5];
  char16_t wide[3];
};
constexpr int carry(int value, auto next) {
  Text texts[2] = {{"ab", u"c"}, {"ab", u"c"}};
  texts[0].bytes[1] = static_cast<char>(value);
  const char* heap = new char[value + 2]{"a"};
  const int zeros = heap[value + 1] + texts[0].bytes[4] + texts[1].wide[2];
  delete[] heap;
  return texts[1].bytes[1] == 'b' ? next(texts[0].bytes[1] + zeros) : -1;
}
