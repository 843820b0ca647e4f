#include "source.hpp"

#include <fmt/ranges.h>

#include <common/compiler/outcome.hpp>
#include <set>

namespace prime_ring::tools {
namespace {

std::string includes_of(std::span<const Case* const> tests) {
  Facts all;
  for (const Case* test : tests) all.add(test->facts());
  std::string text;
  for (const std::string& include : all.includes) text += include + '\n';
  return text;
}

/// Opens an #if, unless the case needs nothing.
std::string complaint_of_lack(const Case& test) {
  const std::set<std::string> needs = test.facts().needs;
  if (needs.empty()) return "";
  return fmt::format("#if !({})\n#error \"{}\"\n", fmt::join(needs, ") || !("), lacks_feature);
}

}  // namespace

std::string headers_of(const Case& test) { return includes_of(std::array{&test}); }

std::string source_of(const Case& test) {
  if (test.is_text()) return std::get<Text>(test.body).source;
  const std::string complaint = complaint_of_lack(test);
  return headers_of(test) + (complaint.empty() ? "" : complaint + "#endif\n") + test.question() +
         (test.runs() ? "int main() { return reads_right() ? 0 : 1; }\n" : "");
}

std::string batch_file(std::size_t index) {
  return fmt::format("{}{}.cpp", batch_file_start, index);
}

std::string batch_source(std::span<const Case* const> tests) {
  std::string text = includes_of(tests);
  std::string main = "#line 1 \"main.cpp\"\nint main() {\n";
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const std::string scope = fmt::format("case{}", index);
    const std::string complaint = complaint_of_lack(*tests[index]);
    text += fmt::format("#line 1 \"{}\"\n{}\nnamespace {} {{\n{}}}\n#endif\n", batch_file(index),
                        complaint.empty() ? "#if 1" : complaint + "#else", scope,
                        tests[index]->question(scope));
    main += fmt::format(
        "{}\nif ({}::reads_right()) __builtin_printf(\"{}\\n\");\n#endif\n",
        complaint.empty() ? "#if 1" : complaint.substr(0, complaint.find('\n')) + "\n#else", scope,
        batch_file(index));
  }
  return tests.front()->runs() ? text + main + "}\n" : text;
}

}  // namespace prime_ring::tools
