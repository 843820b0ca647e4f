// tools/run, in a copy of the checkout whose judge is quick to build.
#include <support/sandbox.hpp>

using namespace prime_ring::tests;

namespace {

struct Checkout : Sandbox {
  Checkout() {
    ok(R"sh(mkdir -p here/src; cp -r "$SOURCE"/{CMakeLists.txt,tools} here; mkdir here/include
      echo 'int main() { __builtin_printf("%s", FLAG); }' > here/src/main.cpp
      printf '%s\n' 'add_executable(prime-ring main.cpp)' \
        'target_compile_definitions(prime-ring PRIVATE FLAG="ran")' > here/src/CMakeLists.txt
      sed -i '/install.cmake/d' here/CMakeLists.txt)sh");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Checkout, "tools/run keeps its set-up off standard input and output") {
  write("here/src/main.cpp",
        "#include <iostream>\nint main(int count, char**) { std::cout << std::cin.rdbuf() << "
        "count; }");
  CHECK(ok("here/tools/run", "6 8 3 0\n") == "6 8 3 0\n1");
  CHECK(ok("here/tools/run --judge hdu 2>&1", "2 ") == "2 3");
}

TEST_CASE_FIXTURE(Checkout, "it works with CDPATH, through links, and after a move") {
  CHECK(ok("cd here; CDPATH=.:/ tools/run") == "ran");
  CHECK(ok("ln -s here/tools/run script; ./script") == "ran");
  CHECK(ok("ln -s here/tools folder; folder/run") == "ran");
  CHECK(ok("mv here there; sed -i 's/%s/%s again/' there/src/main.cpp; there/tools/run") ==
        "ran again");
  check_has(read("there/build/CMakeCache.txt.old"), "/here");
}

TEST_CASE_FIXTURE(Checkout, "CXXFLAGS reach a build that is already configured") {
  ok("here/tools/run; CXXFLAGS=-Werror here/tools/run");
  check_has(read("here/build/compile_commands.json"), "-Werror");
}

TEST_CASE_FIXTURE(Checkout, "where it cannot write, it says what to set") {
  fails("touch here/build; here/tools/run", 1, "Set PRIME_RING_BUILD_DIR");
  CHECK(ok("PRIME_RING_BUILD_DIR=elsewhere here/tools/run") == "ran");
}

TEST_CASE_FIXTURE(Checkout, "the package manager is heard only when it fails") {
  ok(R"(mkdir fake; printf '#!/bin/sh\n"$@"\n' > fake/sudo
    printf '#!/bin/sh\necho chatter; echo chatter >&2; exit $APT\n' > fake/apt-get; chmod +x fake/*)");
  const std::string install =
      " PATH=$PWD/fake:$PATH bash -c 'source here/tools/setup.sh; need no-such-program:some'";
  const Ran quiet = run("APT=0" + install);
  CHECK(quiet.out + quiet.err == "Installing missing packages: some\n");
  fails("APT=100" + install, 1, "chatter");
}
