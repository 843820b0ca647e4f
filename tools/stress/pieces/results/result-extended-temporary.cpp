// [class.temporary]: A temporary that a static aggregate's reference is bound to is static too.
// Role result
// Contexts variable, assertion, static, constinit, emitted
// Topic lifetime extension
// Topic temporary
struct Result {
  const long long& held;
  constexpr operator long long() const { return held; }
};
