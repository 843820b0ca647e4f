#include <string_view>

#include "judge.hpp"

namespace {

using namespace prime_ring::judge;

constexpr std::string_view help = R"(Usage: prime-ring [--judge FORMAT] [--trailing-space] < INPUT

Reads sizes from 1 to 19 until 0 or the end of the input, and prints every prime ring of each.

  --judge FORMAT    nyoj (the default), hdu, zoj, uva or plain
  --trailing-space  end each ring's line with a space
  --help            print this text
  --version         print the version

Example: echo 6 8 3 0 | prime-ring

Exit status: 0 done, 1 bad input or a failed read or write, 2 a wrong argument.
)";

int print(std::string_view text) {
  const int error = write_all(STDOUT_FILENO, text.data(), text.size());
  return error == 0 ? 0 : fail_to_write(error);
}

int refuse(const char* what, std::string_view argument, const char* advice) {
  fail(what, quote(argument.data(), argument.size()).text, advice);
  return 2;
}

}  // namespace

int main(int argc, char** argv) {
  constexpr std::string_view judge_equals = "--judge=";
  constexpr const char* choose = ": expected nyoj, hdu, zoj, uva or plain";
  const Format* format = &formats[0];
  bool trailing_space = false;
  for (int index = 1; index < argc; ++index) {
    const std::string_view argument = argv[index];
    if (argument == "--help" || argument == "-h") return print(help);
    if (argument == "--version") return print("prime-ring " PRIME_RING_VERSION "\n");
    if (argument == "--trailing-space") {
      trailing_space = true;
    } else if (argument == "--judge" || argument.starts_with(judge_equals)) {
      if (argument == "--judge" && ++index == argc)
        return refuse("no value for ", argument, choose);
      const char* name = argv[index] + (argument == "--judge" ? 0 : judge_equals.size());
      format = find_format(name);
      if (format == nullptr) return refuse("unknown judge ", name, choose);
    } else {
      return refuse("unexpected argument ", argument, ": sizes go on standard input, see --help");
    }
  }
  return run(with_trailing_space(*format, trailing_space), storage::linked_catalogue,
             storage::linked_texts[trailing_space ? 1 : 0], write_lines_quickly);
}
