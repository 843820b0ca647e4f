#include <algorithm>
#include <common/error.hpp>
#include <common/files/files.hpp>
#include <common/output.hpp>
#include <common/process/process.hpp>
#include <numeric>
#include <prime_ring/limits.hpp>
#include <random>

#include "bench.hpp"
#include "timing.hpp"

namespace prime_ring::tools {
namespace {

struct Program {
  std::string name;
  Command command;
  bool answers = true;  // prints the real answer
  bool slow = false;    // and so runs only in the first round
};

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

std::string drawn(unsigned largest, int cases) {
  std::mt19937 random;  // the standard fixes its sequence
  std::string all;
  for (int drawn = 0; drawn < cases; ++drawn) all += fmt::format("{}\n", random() % largest + 1);
  return all;
}

/// The programs take turns at every run, in a new order, so that neither a slow moment of the
/// machine nor the caches that a neighbour leaves fall on one of them.
std::vector<std::vector<double>> sample(const std::vector<Program>& programs, const Work& work,
                                        int rounds, const std::string& input,
                                        const std::optional<std::string>& output) {
  std::vector<std::vector<double>> samples(programs.size());
  std::vector<std::size_t> order(programs.size());
  std::iota(order.begin(), order.end(), 0);
  std::mt19937 random;
  for (int run = 0; run < rounds * work.runs; ++run) {
    std::ranges::shuffle(order, random);
    for (const std::size_t index : order) {
      if (programs[index].slow && run >= work.runs) continue;
      samples[index].push_back(time_once(programs[index].command, input, output));
    }
  }
  return samples;
}

std::string unoptimised_bundle(const ScratchFolder& folder) {
  write_bundle(folder / "bundle.cpp", max_n);
  run_checked({"c++", "-std=c++17", "-O0", folder / "bundle.cpp", "-o", folder / "bundle"});
  return folder / "bundle";
}

}  // namespace

const std::vector<Work>& all_work() {
  static const std::vector<Work> all = {
      {"sample", "6\n8\n3\n0\n", 200},
      {"16", "16\n", 20},
      {"18", "18\n", 5},
      {"18x10", repeated("18\n", 10), 1},
      {"small100k", repeated("6\n8\n3\n4\n", 25'000), 5},
      {"small1m", repeated("6\n8\n3\n4\n", 250'000), 4},
      {"mixed20k", drawn(13, 20'000), 4},
  };
  return all;
}

void time_work(const Work& work, int rounds, const std::string& other_judge, Json& times,
               Json& memory) {
  tell("timing {}\n", work.name);
  const ScratchFolder folder;
  const std::string input = folder / "input";
  const std::string answer = folder / "answer";
  const std::string output = folder / "output";
  write_file(input, work.input);
  // GNU time is smaller than the judge. A child of ours would start out as large as we are.
  time_once({"time", "-f", "%M", "-o", folder / "peak", built("prime-ring")}, input, answer);
  memory.push_back({{"work", work.name},
                    {"output_bytes", fs::file_size(answer)},
                    {"peak_bytes", std::stoull(read_file(folder / "peak")) * 1024}});

  std::vector<Program> programs = {
      {"floor", {built("prime-ring-rival-floor"), std::to_string(fs::file_size(answer))}, false},
      {"prime-ring", {built("prime-ring")}},
      {"empty", {built("prime-ring-rival-empty")}, false},
      {"cat", {"cat", answer}},
      {"bitmask", {built("prime-ring-rival-bitmask")}},
      {"textbook", {built("prime-ring-rival-textbook")}, true, true},
  };
  if (work.name == "18") programs.push_back({"bundle -O0", {unoptimised_bundle(folder)}});
  if (!other_judge.empty()) programs.push_back({"other", {fs::absolute(other_judge)}});
  for (const Program& program : programs) {
    time_once(program.command, input, output);
    if (program.answers && !run_process({"cmp", output, answer}).succeeded()) {
      fail("{} does not print the judge's answer", program.name);
    }
  }
  for (const bool to_pipe : {true, false}) {
    const auto samples =
        sample(programs, work, rounds, input, to_pipe ? std::nullopt : std::optional(output));
    for (std::size_t index = 0; index < programs.size(); ++index) {
      const double seconds = measurable_median(samples[index], programs[index].name);
      times.push_back({{"work", work.name},
                       {"to", to_pipe ? "pipe" : "file"},
                       {"program", programs[index].name},
                       {"runs", samples[index].size()},
                       {"median_ms", seconds * 1000},
                       {"times_floor", seconds / measurable_median(samples[0], "floor")}});
    }
  }
}

}  // namespace prime_ring::tools
