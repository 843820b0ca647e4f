// The standard streams. Both wait for a slow reader, even on a non-blocking descriptor.
#pragma once

#include <fmt/format.h>

#include <string_view>
#include <utility>

namespace prime_ring::tools {

/// A standard stream that is closed stays unusable, but no file that is opened later takes its
/// place.
void prepare_streams();

void put_output(std::string_view text);
void flush_output();
void put_message(std::string_view text);

/// To standard output, from one thread only.
template <class... Values>
void put(fmt::format_string<Values...> form, Values&&... values) {
  put_output(fmt::format(form, std::forward<Values>(values)...));
}

/// To standard error. It never fails: that nobody reads the messages is no reason to stop.
template <class... Values>
void tell(fmt::format_string<Values...> form, Values&&... values) {
  put_message(fmt::format(form, std::forward<Values>(values)...));
}

}  // namespace prime_ring::tools
