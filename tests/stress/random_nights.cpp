// Nights with random options, paths, bugs, flukes and interrupts, held against a model of which
// bugs each compiler has.
#include <random>
#include <set>
#include <support/sweep.hpp>

#include "planted.hpp"

using namespace prime_ring::tests;
using namespace prime_ring::tools;

namespace {

const std::map<std::string, std::string> planted_bugs = {
    {"mine-apple", "has apple && spoil apple"},
    {"mine-berry", "[[ $* == *++20* ]] && has berry && spoil berry"},
    {"mine-cherry", R"(has cherry && sed -i 's/cherry + 0/cherry + *(int*)0/' "$source")"},
    {"mine-trap", R"(has spring && sed -i 's/!spring/1/' "$source")"}};

using Bug = std::pair<std::string, std::string>;  // a family and a piece

struct Night {
  std::set<std::string> families;
  std::string options;
  std::string mishap;  // a line of the compilers' scripts
  bool is_known = true;
  bool tries_all = true;
};

struct RandomNights : Hunt {
  bool chance(unsigned percent) { return random() % 100 < percent; }

  Night draw() {
    Night night;
    for (const char* family : {"gcc", "clang"}) {
      if (chance(70)) night.families.insert(family);
      for (const auto& [piece, line] : planted_bugs) {
        if (chance(25) && bugs.erase({family, piece}) == 0) bugs.emplace(family, piece);
      }
    }
    if (night.families.empty()) night.families.insert("gcc");
    night.is_known = chance(80);
    night.options = chance(15)   ? fmt::format("--shard {}/2", 1 + random() % 2)
                    : chance(15) ? "--std 23"
                                 : "";
    const char* const mishaps[] = {"exit 1", "kill -TERM $$", "kill -INT $tool; sleep 9",
                                   "kill -KILL $tool"};
    if (chance(45)) {
      const auto from = 4 + random() % 25;
      night.mishap = fmt::format("echo >> turns; case $(wc -l < turns) in {0}|{1}) {2};; esac",
                                 from, from + 1, mishaps[random() % 4]);
    }
    night.tries_all = night.options.empty() && night.mishap.empty();
    return night;
  }

  int play_night(const Night& night, std::size_t date) {
    std::string compilers;
    for (const std::string& family : night.families) {
      std::string faults = night.mishap + '\n';
      for (const auto& [piece, line] : planted_bugs)
        faults += bugs.contains({family, piece}) ? line + '\n' : "";
      plant(faults);
      const std::string path = fmt::format("{}/{}/cxx", date, family);
      ok(fmt::format("mkdir -p $(dirname {0}); sed 's/$GCC/${1}/g' 'my cxx' > {0}; chmod +x {0}",
                     path, family == "gcc" ? "GCC" : "CLANG"));
      compilers += ' ' + path;
    }
    return run("rm -f turns; " +
               held(fmt::format("prime-ring-stress hunt --pieces own --only mine- --cases "
                                "5 --brief --jobs 1 --json r.json {} {} --compiler{}",
                                night.options, night.is_known ? "--known r.json" : "", compilers)))
        .status;
  }

  /// The states of all findings, by their bugs and standards.
  [[nodiscard]] std::map<std::pair<Bug, int>, std::string> states() const {
    std::map<std::pair<Bug, int>, std::string> all;
    Json file = results();  // not const: the first one lacks most keys
    CHECK(file["evaluators"].size() <= 2);
    for (const char* list : {"findings", "fixed", "untried"}) {
      for (const Json& it : file[list]) {
        const Bug bug{split(it["compiler"].get<std::string>(), '/').at(1), it["pieces"].at(0)};
        CHECK(all.emplace(std::pair(bug, it["case"]["standard"].get<int>()), it["state"]).second);
      }
    }
    return all;
  }

  std::mt19937 random;
  std::set<Bug> bugs;
};

}  // namespace

TEST_CASE_FIXTURE(RandomNights, "a findings file only grows, and says only what is true") {
  write("r.json", R"({"version": 1, "findings": []})");
  random.seed(5);
  std::set<std::string> seen_states;
  for (std::size_t date = 0; date < sweep(6, 60); ++date) {
    const auto before = states();
    const std::string text_before = read("r.json");
    const bool was_finished = results().value("finished", true);
    const Night night = draw();
    INFO("night ", date, ": ", night.options, " ", night.mishap);
    const int status = play_night(night, date);
    const auto after = states();
    for (const auto& [key, state] : before) CHECK(after.contains(key));
    if (status > 1 && read("r.json") == text_before) continue;

    bool has_new = false;
    bool has_failing = false;
    for (const auto& [key, state] : after) {
      const auto& [bug, standard] = key;
      const std::string was = before.contains(key) ? before.at(key) : "absent";
      const std::string change =
          fmt::format("{} {} was {} and is {}", bug.first, bug.second, was, state);
      INFO(change);
      const bool is_present = night.families.contains(bug.first);
      const bool is_unreported = was == "new" && !was_finished;
      const bool was_fixed = was.starts_with("fixed");
      seen_states.insert(state);
      has_new = has_new || state == "new";
      has_failing = has_failing || state == "new" || state == "unchanged";
      if (state == "new")
        CHECK((is_unreported ||
               (is_present && bugs.contains(bug) && (was == "absent" || was_fixed))));
      if (state == "unchanged")
        CHECK((is_present && bugs.contains(bug) && !was_fixed && was != "absent"));
      if (state == "fixed")
        CHECK((is_present && !bugs.contains(bug) && !was_fixed && was != "absent"));
      if (state == "fixed-before") CHECK(was_fixed);
      if (state == "untried")
        CHECK((!was_fixed && !is_unreported && !(is_present && night.tries_all)));
      if (is_present && night.tries_all) CHECK(state.starts_with("fixed") != bugs.contains(bug));
    }
    for (const Bug& bug : bugs) {
      const bool is_found = after.contains({bug, 20}) || after.contains({bug, 23});
      if (night.tries_all && night.families.contains(bug.first)) CHECK(is_found);
    }
    if (status <= 1) CHECK((status == 1) == (night.is_known ? has_new : has_failing));
  }
  CHECK(seen_states.size() == 5);
}
