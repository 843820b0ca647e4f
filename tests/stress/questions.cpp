// What a compiler's developer asks of a hunt: about a patch, a construct or a user's file.
#include <support/sweep.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

TEST_CASE_FIXTURE(Hunt, "--baseline reports only what the baseline gets right") {
  plant("has apple && spoil apple; has berry && spoil berry");
  ok("mv 'my cxx' before");
  plant("has apple && spoil apple; has cherry && spoil cherry");
  const Ran ran = run(hunt("--baseline ./before", 12));
  CHECK(ran.status == 1);
  check_lacks(ran.out, "before");
  REQUIRE(results()["findings"].size() == 1);
  CHECK(results()["findings"][0]["pieces"] == Json{"mine-cherry"});
  check_has(read(results()["findings"][0]["script"]), "--witness");

  plant("has apple && spoil apple");
  ok(fresh_hunt("--baseline ./before"));
  fails(fresh_hunt("--baseline './my cxx'"), 2, "give another compiler");
}

TEST_CASE_FIXTURE(Sandbox, "--with puts its constructs in every program") {
  for (std::size_t number = 0; number < sweep(6, 30); ++number) {
    const std::string it =
        ok(fmt::format("prime-ring-stress generate --with union,lambda --case {}", number));
    check_has(it, "union ");
    check_has(it, "[&");
  }
  ok(R"(prime-ring-stress hunt --compiler "$CLANG" --with shift --std 20 --cases 25 --brief --json r.json || :)");
  const Json counts = Json::parse(read("r.json"))["evaluators"][0];
  CHECK(counts["constructs"]["shift"] == 24 - counts["unsupported_cases"].get<int>());

  check_has(ok("prime-ring-stress generate --list-constructs"), "\nlambda\n");
  fails("prime-ring-stress generate --with onion", 2, "--list-constructs");
  fails("prime-ring-stress generate --with throw --std 20", 2, "needs C++26");
  fails("prime-ring-stress generate --with const_cast --only objects", 2, "hardly any program");
}

TEST_CASE_FIXTURE(Sandbox, "a hunt for a construct says when a compiler does not claim it") {
  const std::string hunt = "prime-ring-stress hunt --with __builtin_memmove --cases 9 --brief ";
  fails(hunt + R"(--compiler "$GCC")", 2, "no compiler here claims __builtin_memmove");
  run(hunt + R"(--compiler "$GCC" "$CLANG" --json r.json)");
  const Json of_gcc = Json::parse(read("r.json"))["evaluators"][0];
  CHECK(of_gcc["unsupported_cases"] == 8);  // all but the solver alone
}

namespace {

struct UsersFiles : FakeCompiler {
  UsersFiles() {
    ok("mkdir -p theirs/deep");
    write("theirs/valid.cpp", "#include \"near.h\"\nstatic_assert(near == 1);\n");
    write("theirs/near.h", "constexpr int near = 1;\n");
    write("theirs/invalid.cc", "static_assert(false);\n");
    write("theirs/deep/odd.C", "#include \"../near.h\"\nint needless;\nint quince = near;\n");
  }

  static std::string hunt(const std::string& options = "--brief") {
    return R"(rm -rf r.json found; prime-ring-stress hunt --compiler './my cxx' "$GCC" --file theirs --json r.json )" +
           options;
  }
};

}  // namespace

TEST_CASE_FIXTURE(UsersFiles, "--file finds nothing where the evaluators agree") {
  play("");
  ok(hunt("--std 20,23"));
  CHECK(results()["evaluators"][0]["cases"] == 6);
  CHECK(results()["evaluators"][0]["unsupported"].empty());
  fails("mkdir none; prime-ring-stress hunt --file none", 2, "no C++ source");
  fails("prime-ring-stress hunt --file absent.cpp", 2, "absent.cpp");
}

TEST_CASE_FIXTURE(UsersFiles, "a disagreement on a user's file is a finding that blames nobody") {
  play(R"(grep -q quince "$source" && { echo 'a.cpp:1:1: error: no quince'; exit 1; })");
  fails(hunt(), 1, "Evaluators disagree on deep/odd.C: no quince");
  REQUIRE(results()["findings"].size() == 1);
  const Json finding = results()["findings"][0];
  check_has(finding["source"], "either side may be right");
  ok(shell_text({finding["script"]}));
  CHECK(run(shell_text({finding["script"]}) + R"( bisect "$GCC")").status == 0);
  CHECK(ok("prime-ring-stress export r.json --as dejagnu --out tests").empty());
  check_has(ok("cat $(prime-ring-stress export r.json)"), "but needs \"near.h\"");
  ok(R"(prime-ring-stress hunt --compiler './my cxx' --file theirs)");
}

TEST_CASE_FIXTURE(UsersFiles, "a crash on a user's file is reduced by cvise, in a copy") {
  play(R"(grep -q quince "$source" && kill -SEGV $$)");
  // It takes out each line that the script can do without.
  write("cvise", R"(#!/bin/bash
    script=${*: -2:1}; file=${*: -1}
    for ((line = $(wc -l < "$file"); line > 0; --line)); do
      cp "$file" kept; sed -i ${line}d "$file"; "$script" || mv kept "$file"
    done)");
  const std::string before = read("theirs/deep/odd.C");
  CHECK(run("chmod +x cvise; PATH=$PWD:$PATH; " + hunt("--std 20")).status == 1);
  REQUIRE(results()["findings"].size() == 1);
  CHECK(results()["findings"][0]["kind"] == "crash");
  CHECK(results()["findings"][0]["case"]["body"]["text"]["source"] == "int quince = near;\n");
  CHECK(read("theirs/deep/odd.C") == before);
}

TEST_CASE_FIXTURE(Sandbox, "a Clang whose default is the bytecode evaluator is named so") {
  write("new", R"(#!/bin/bash
    flag=-fexperimental-new-constant-interpreter; words=()
    for word; do [[ $word == -fno-experimental-new* ]] && flag= || words+=("$word"); done
    [ -n "$flag" ] || words=("${words[@]/#-fexperimental-new*/-w}")
    exec "$CLANG" $flag "${words[@]}")");
  const auto names = [&](const std::string& compilers) {
    run("chmod +x new; rm -f r.json; prime-ring-stress hunt --std 20 --cases 0 --json r.json "
        "--compiler " +
        compilers);
    std::vector<std::string> all;
    const Json file = Json::parse(read("r.json"));
    for (const Json& it : file["evaluators"]) all.push_back(it["compiler"]);
    return all;
  };
  const std::string on = "./new -fexperimental-new-constant-interpreter";
  const std::string off = "./new -fno-experimental-new-constant-interpreter";
  CHECK(names(fmt::format("./new '{}' '{}'", on, off)) == std::vector{on, off});
  CHECK(names(fmt::format("'{} -fno-experimental-new-constant-interpreter'", on)) ==
        std::vector{off});
}

TEST_CASE_FIXTURE(Sandbox, "shards share out the files") {
  write("a.cpp", "int a;\n");
  write("b.cpp", "int b;\n");
  const std::string said =
      ok(R"(prime-ring-stress hunt --compiler "$GCC" --std 20 --file a.cpp b.cpp --shard 2/2)");
  check_lacks(said, "a.cpp: ");
  check_has(said, "b.cpp: accepted by ");
}
