#include <fmt/format.h>

#include <checker/conventions.hpp>
#include <checker/judge_options.hpp>
#include <common/command_line.hpp>
#include <common/error.hpp>
#include <common/output.hpp>
#include <optional>
#include <prime_ring/limits.hpp>

#include "package.hpp"
#include "sources.hpp"

namespace prime_ring::tools {
namespace {

struct Options {
  JudgeOptions judge;
  std::string site;
  bool list_sites = false;
  int largest_n = 0;
  int without = 0;
  std::string checker;
  std::optional<std::string> package;
  bool lenient = false;
};

/// What the site needs, where the options do not say otherwise.
void fit_to(const Site& site, Options& o, bool judge_given) {
  if (site.compiler == nullptr)
    fail("{} compiles with {}, which is too old for this program", site.name, site.flags);
  if (o.package && site.package == Package::none) {
    fail("{} imports neither Kattis's packages nor Hydro's: see --list-sites", site.name);
  }
  if (!judge_given && site.format != nullptr) o.judge.name = site.format;
  if (o.largest_n == 0) o.largest_n = max_n;
  const std::string obstacle = obstacle_to_largest(site);
  if (obstacle.empty() || o.largest_n < barred_n) return;
  o.without = barred_n;
  tell("note: n = {} does not fit {}: {}\n", barred_n, site.name, obstacle);
}

/// The site that is meant where neither one nor a size is asked for.
std::string usual_site(const Options& o) {
  if (o.checker == "qingdaou") return o.checker;  // it compiles a checker as it does a solution
  return o.judge.name == "nyoj" && o.checker.empty() && !o.package ? "nyoj" : "";
}

void bundle(Options& o, bool judge_given) {
  if (o.site.empty() && o.largest_n == 0) o.site = usual_site(o);
  const Site* site = o.site.empty() ? nullptr : std::ranges::find(sites, o.site, &Site::name);
  if (site != nullptr) fit_to(*site, o, judge_given);
  constexpr int uva_largest_n = 16;
  const bool is_uva = o.judge.name == "uva";
  const int usual = is_uva ? uva_largest_n : o.package && o.without == 0 ? barred_n - 1 : max_n;
  Problem problem{o.judge.format(), o.largest_n == 0 ? usual : o.largest_n, o.lenient};
  if (o.without == problem.largest_n) --problem.largest_n;
  if (o.without != 0 && o.without < problem.largest_n) {
    problem.left_out = o.without;
    tell("note: this answers every n up to {} but {}, for which it gives an error\n",
         problem.largest_n, o.without);
  }
  if (o.package) {
    write_package(problem, site == nullptr ? Package::kattis : site->package, *o.package);
    if (problem.largest_n < barred_n || problem.left_out != 0) return;
    return tell("note: no test has n = {}, whose answer exceeds the output cap\n", barred_n);
  }
  if (!o.checker.empty()) return put("{}", checker_text(problem, o.checker));
  if (site == nullptr && is_uva) {
    tell(
        "note: UVa's own compiler, GCC 5.3 as C++11, is too old for this file. "
        "It suits other sites that use UVa's format.\n");
  }
  if (site == nullptr && o.without == 0) {
    tell(
        "note: most sites need --site NAME, which fits the file to their limits: see "
        "--list-sites\n");
  }
  put("{}", submission_text(problem));
}

void describe(CLI::App& app, Status& status, Options& o) {
  app.description(
      "Prints the judge, or a checker, as one source file without Boost. It needs C++17, or C++14 "
      "from GCC 7 or later or from Clang. It can also write a whole problem package.");
  app.footer("Example: prime-ring-bundle --site nyoj > main.cpp");
  app.add_option("--site", o.site, "Fit the format and the sizes to this site")
      ->check(named_in(sites));
  app.add_flag("--list-sites", o.list_sites,
               "Print each site's flags and limits, and nothing else");
  o.judge.add_to(app);
  app.add_option("--without", o.without, "Answer every size but this one, which is dear to compile")
      ->transform(decimal())
      ->check(CLI::IsMember({barred_n}));
  app.add_option("--max-n", o.largest_n,
                 "The largest size: 19, but without 18 for nyoj; 17 in a package; 16 for uva")
      ->transform(decimal())
      ->check(CLI::Range(1, max_n));
  auto* convention =
      app.add_option("--checker", o.checker, "Print a checker that follows this convention")
          ->check(named_in(checker::conventions));
  app.add_option_function<std::string>(
         "--package", [&](const std::string& folder) { o.package = folder; },
         "Write a problem package, Kattis's or the site's, into this new or empty folder")
      ->type_name("DIR")
      ->excludes(convention);
  app.add_flag("--lenient", o.lenient, "The checker accepts output that differs only in spacing");
  app.callback([&] {
    if (o.lenient && o.checker.empty() && !o.package) {
      throw CLI::RequiresError("--lenient", "--checker or --package");
    }
    o.list_sites ? put("{}", sites_table()) : bundle(o, app.count("--judge") > 0);
  });
  status.on_failure = 1;
}

}  // namespace
}  // namespace prime_ring::tools

int main(int argc, char** argv) {
  using namespace prime_ring::tools;
  return run_program<Options>("prime-ring-bundle", argc, argv, describe);
}
