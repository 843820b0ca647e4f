// Other people's text in Markdown, where it stays text.
#pragma once

#include <string>
#include <string_view>

namespace prime_ring::tools {

/// On one line. A word with a mark in it becomes code, which also reads well unrendered.
std::string prose(std::string_view text);

std::string fenced(const std::string& text, std::string_view language = "");

}  // namespace prime_ring::tools
