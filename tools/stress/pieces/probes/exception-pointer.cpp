// [propagation]: An exception_ptr keeps its exception alive after the handler, to be thrown again.
// Role probe
// Topic try
// Since C++26
// Needs __cpp_lib_constexpr_exceptions
#include <exception>
constexpr int carry(int value, auto next) {
  const std::exception_ptr kept = std::make_exception_ptr(value);
  try {
    std::rethrow_exception(kept);
  } catch (int held) {
    return next(held);
  }
}
