// [class.virtual]: A constant keeps its dynamic type, in its second base too.
// Role result
// Contexts variable, assertion, consteval, lambda, template, member-initialiser, static, constinit, emitted
// Topic virtual function
struct First {
  constexpr virtual int first() const { return 0; }
};
struct Second {
  constexpr virtual long long get() const { return -1; }
  constexpr operator long long() const { return get(); }
};
struct Result : First, Second {
  long long held;
  constexpr Result(long long value) : held(value) {}
  constexpr long long get() const override { return held + first(); }
};
