#include <support/sandbox.hpp>
#include <support/sweep.hpp>

using namespace prime_ring::tests;

namespace {

struct Package : Sandbox {
  /// Builds every program, validates every test, and gives a line with each submission's verdict.
  [[nodiscard]] std::string verdicts(const std::string& options) const {
    return ok("prime-ring-bundle --package p " + options + R"(
      cd p; mkdir ../feedback
      for source in *_validators/{,*/}*.cpp submissions/*/*.cpp; do
        [[ ! -e $source ]] || "$CXX" -std=c++17 -Wall -Werror $source -o ${source%.cpp}
      done
      for test in data/*/*.in; do
        input_validators/validator < $test && false || [[ $? == 42 ]]
        (($(wc -c < ${test%.in}.ans) <= 4 << 20))
      done
      for source in submissions/*/*.cpp; do
        for test in data/*/*.in; do
          ${source%.cpp} < $test > ../output
          status=0
          output_validators/checker/checker $test ${test%.in}.ans ../feedback < ../output || status=$?
          ((status == 42)) || break
        done
        echo "${source#*/} $status"
      done)");
  }
};

}  // namespace

TEST_CASE_FIXTURE(Package,
                  "the default package's submissions get their verdicts" * only_in_full()) {
  CHECK(verdicts("") == R"(accepted/backtracking.cpp 42
accepted/tables.cpp 42
wrong_answer/counts_from_zero.cpp 43
wrong_answer/few_primes.cpp 43
wrong_answer/no_mirrors.cpp 43
wrong_answer/open_ring.cpp 43
wrong_answer/size_one.cpp 43
wrong_answer/sorts_as_text.cpp 43
wrong_answer/spacing.cpp 43
)");
}

TEST_CASE_FIXTURE(Sandbox, "the default package states its limits, and its validator holds them") {
  ok(R"(prime-ring-bundle --package p; "$CXX" p/input_validators/validator.cpp -o validator)");
  CHECK(run("./validator", "17\n0\n").status == 42);
  check_has(read("p/problem_statement/problem.en.tex"), R"(1 \le n \le 17)");
  check_lacks(read("p/problem_statement/problem.en.tex") + read("p/problem.yaml"), "@");
  check_has(read("p/problem.yaml"), "validator_flags: case_sensitive space_change_sensitive\n");
  for (const char* input : {"6\n", "0\n", "6\n0", "06\n0\n", "6 \n0\n", "6\r\n0\r\n", "18\n0\n",
                            "6\n0\n6\n", "16\n16\n0\n"}) {
    CHECK_MESSAGE(run("./validator", input).status == 43, input);
  }
  CHECK(run("{ yes 2 | head -121; echo 0; } | ./validator").status == 43);
}

TEST_CASE_FIXTURE(Package, "a small one has only the mistakes that its tests can catch") {
  CHECK(verdicts("--judge plain --trailing-space --lenient --max-n 4") ==
        R"(accepted/backtracking.cpp 42
accepted/tables.cpp 42
wrong_answer/no_mirrors.cpp 43
wrong_answer/size_one.cpp 43
)");
  check_has(read("p/problem.yaml"), "validator_flags: case_sensitive\n");
  CHECK(ok("cat p/data/*/*.in") == "4\n1\n2\n3\n");  // the sample does not come again
}

TEST_CASE_FIXTURE(Sandbox, "the usual solution follows each format, and no test has n = 18" *
                               only_in_full()) {
  ok(R"(for judge in hdu zoj uva; do
      prime-ring-bundle --package $judge --judge $judge --max-n 19; cd $judge
      "$CXX" submissions/accepted/backtracking.cpp
      ./a.out < data/secret/many_and_repeated.in | cmp - data/secret/many_and_repeated.ans
      cd ..
    done)");
  CHECK(run("grep -x 18 */data/*/*.in").status == 1);
}

TEST_CASE_FIXTURE(Sandbox, "a folder that holds anything is refused") {
  fails("mkdir p; touch p/.hidden; prime-ring-bundle --package p", 1, "not an empty folder");
  CHECK(ok("ls -A p") == ".hidden\n");
  fails("prime-ring-bundle --package p/.hidden", 1, "not an empty folder");
  fails("prime-ring-bundle --package -", 1, "takes a folder");
  ok("mkdir empty; prime-ring-bundle --package empty --max-n 1; test -e empty/problem.yaml");
}

TEST_CASE_FIXTURE(Sandbox, "a package that cannot be written whole leaves nothing in the way") {
  fails("ulimit -f 1000; prime-ring-bundle --package p", 1, "File too large");
  ok("prime-ring-bundle --package p");
}

TEST_CASE_FIXTURE(Sandbox, "Hydro's package lists its tests, and its solution passes them" *
                               only_in_full()) {
  const std::string verdicts = ok(R"(prime-ring-bundle --package p --site hydro; cd p/testdata
    "$GCC" -std=c++14 -w checker.cc -o ../../checker; "$GCC" -std=c++14 -w ../std/tables.cc -o ../../solution
    sed -n 's/.*{input: \(.*\), output: \(.*\)}/\1 \2/p' config.yaml | while read -r input answer; do
      ../../solution < $input | ../../checker $input - $answer 2>&1 | cut -c1-3
    done | uniq -c)");
  CHECK(verdicts == "     21 ok \n");
  CHECK(ok("ls p/testdata/*.in | wc -l; cat p/testdata/size_1[789].in") == "21\n17\n0\n19\n0\n");
  const std::string statement = read("p/problem.md");
  check_has(statement, R"($1 \le n \le 19$ and $n \ne 18$)");
  check_has(statement, "```output1\n" + std::string(sample_answer) + "```");
  check_lacks(statement, "texttt");
  fails("prime-ring-bundle --package q --site luogu", 1, "imports neither");
}
