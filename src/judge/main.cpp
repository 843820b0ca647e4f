// The whole run-time program: sizes from standard input, their tables to standard output.
#include "case_reader.hpp"
#include "printer.hpp"

namespace {

using namespace prime_ring::judge;

constexpr char help[] = R"(Usage: prime-ring [--judge FORMAT] [--trailing-space] < INPUT

Reads sizes from 1 to 19 until 0 or the end of the input, and prints every prime ring of each.

  --judge FORMAT    nyoj (the default), hdu, zoj, uva or plain
  --trailing-space  end each ring's line with a space
  --help            print this text
  --version         print the version

Example: echo 6 8 3 0 | prime-ring

Exit status: 0 done, 1 bad input or a failed read or write, 2 a wrong argument.
)";

Format read_arguments(int count, char** words) {
  constexpr char choose[] = ": expected nyoj, hdu, zoj, uva or plain";
  const Format* format = &formats[0];
  bool trailing_space = false;
  for (int index = 1; index < count; ++index) {
    const char* word = words[index];
    const auto is = [&](const char* option) { return std::strcmp(word, option) == 0; };
    const auto quoted = [&] { return quote(word, std::strlen(word)); };
    if (is("--help") || is("-h") || is("--version")) {
      const char* const text = is("--version") ? "prime-ring " PRIME_RING_VERSION "\n" : help;
      write_output(text, std::strlen(text));
      ::_exit(done);
    } else if (is("--trailing-space")) {
      trailing_space = true;
    } else if (is("--judge") || std::strstr(word, "--judge=") == word) {
      word = is("--judge") ? words[++index] : std::strchr(word, '=') + 1;
      if (word == nullptr) fail(wrong_argument, "no value for \"--judge\"", choose);
      format = find_format(word);
      if (format == nullptr) fail(wrong_argument, "unknown judge ", quoted().text, choose);
    } else {
      fail(wrong_argument, "unexpected argument ", quoted().text,
           ": sizes go on standard input, see --help");
    }
  }
  Format chosen = *format;
  chosen.trailing_space = trailing_space;
  return chosen;
}

}  // namespace

int main(int argc, char** argv) {
  Printer printer(read_arguments(argc, argv));
  char input[64 * 1024];
  CaseReader reader(largest_size, [&] {
    printer.flush();
    const ssize_t got = read_some(STDIN_FILENO, input, sizeof input);
    if (got < 0) fail(failed, "cannot read the input: ", std::strerror(errno));
    return Text{input, static_cast<std::size_t>(got)};
  });
  int n = 0;
  while ((n = reader.next()) > 0) printer.print_case(n);
  printer.flush();
  if (n == bad_value) fail(failed, reader.complaint().text);
}
