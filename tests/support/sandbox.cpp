#include "sandbox.hpp"

#include <common/process/process.hpp>

namespace prime_ring::tests {

Sandbox::Sandbox() : work_(folder_ / "a folder") { std::filesystem::create_directory(work_); }

Ran Sandbox::run(const std::string& script, std::string_view input) const {
  constexpr double longest_seconds = 600;
  tools::write_file(folder_ / "in", input);
  const auto variable = [](std::string name, const char* path) { return name.append("=") + path; };
  // The pipe to us stays open, since its end is what tells us at once that the script has ended.
  const std::string opening = R"(cd "$0"; PATH=$BIN:$PATH; exec {pipe}>&1 <../in >../out 2>../err)";
  const tools::Finished finished = tools::run_process(
      {"env", "--unset=CXXFLAGS", "--unset=PRIME_RING_BUILD_DIR", variable("SOURCE", SOURCE_DIR),
       variable("BUILD", BUILD_DIR), variable("BIN", BIN_DIR), variable("CXX", CXX_PATH),
       variable("BOOST", BOOST_DIR), variable("GCC", GCC_PATH), variable("CLANG", CLANG_PATH),
       "bash", "-c", opening + '\n' + script, work_},
      {.seconds = longest_seconds});
  // A signal is told as a shell would tell it.
  return {finished.code + (finished.how == tools::Finished::How::signalled ? 128
                           : finished.how == tools::Finished::How::exited  ? 0
                                                                           : -1),
          tools::read_file(folder_ / "out"), tools::read_file(folder_ / "err")};
}

std::string Sandbox::ok(const std::string& script, std::string_view input) const {
  const Ran ran = run("set -eo pipefail\n" + script, input);
  REQUIRE_MESSAGE(ran.status == 0, script, "\n", ran.out.substr(0, 4000), ran.err.substr(0, 4000));
  return ran.out;
}

void Sandbox::fails(const std::string& script, int status, const std::string& message) const {
  INFO(script);
  const Ran ran = run(script);
  CHECK(ran.status == status);
  check_has(ran.err, message);
}

int Sandbox::gcc_release() const { return std::stoi(ok(R"("$GCC" -dumpversion)")); }

void Sandbox::write(const std::string& name, std::string_view text) const {
  tools::write_file(work_ / name, text);
}

std::string Sandbox::read(const std::string& name) const { return tools::read_file(work_ / name); }

void check_has(const std::string& text, const std::string& part) {
  CHECK_MESSAGE(text.find(part) != std::string::npos, part, " is not in: ", text.substr(0, 2000));
}

void check_lacks(const std::string& text, const std::string& part) {
  CHECK_MESSAGE(text.find(part) == std::string::npos, part, " is in: ", text.substr(0, 2000));
}

}  // namespace prime_ring::tests
