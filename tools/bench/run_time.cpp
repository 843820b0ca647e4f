#include <common/error.hpp>
#include <common/files.hpp>
#include <common/median.hpp>
#include <common/process.hpp>
#include <cstdio>

#include "bench.hpp"

namespace prime_ring::tools {
namespace {

struct Program {
  std::string name;
  Command command;
  bool answers;  // prints the real answer
  bool slow;
};

std::string repeated(std::string_view text, int times) {
  std::string all;
  for (int time = 0; time < times; ++time) all += text;
  return all;
}

std::string fed(const Command& command, const std::string& input) {
  return fmt::format("exec {} < {}", shell_text(command), shell_text({input}));
}

/// Rounds take turns, so that a slow minute of the machine falls on every program alike.
std::vector<std::vector<double>> sample(const std::vector<Program>& programs, const Work& work,
                                        int rounds, const std::string& destination,
                                        const ScratchFolder& folder) {
  std::vector<std::vector<double>> samples(programs.size());
  const auto time = [&](bool slow, int runs) {
    Command command = {"hyperfine",           "--output", destination,          "--export-json",
                       folder / "times.json", "--runs",   std::to_string(runs), "--warmup",
                       slow ? "0" : "1"};
    std::vector<std::size_t> timed;
    for (std::size_t index = 0; index < programs.size(); ++index) {
      if (programs[index].slow != slow) continue;
      command.push_back(fed(programs[index].command, folder / "input"));
      timed.push_back(index);
    }
    run_checked(command);
    const Json results = Json::parse(read_file(folder / "times.json")).at("results");
    for (std::size_t at = 0; at < timed.size(); ++at) {
      for (const double seconds : results.at(at).at("times")) samples[timed[at]].push_back(seconds);
    }
  };
  for (int round = 0; round < rounds; ++round) time(false, work.runs);
  time(true, work.runs);
  return samples;
}

}  // namespace

const std::vector<Work>& all_work() {
  static const std::vector<Work> all = {
      {"sample", "6\n8\n3\n0\n", 200},
      {"16", "16\n", 20},
      {"18", "18\n", 5},
      {"18x10", repeated("18\n", 10), 1},
      {"small100k", repeated("6\n8\n3\n4\n", 25'000), 5},
      {"small1m", repeated("6\n8\n3\n4\n", 250'000), 2},
  };
  return all;
}

void time_work(const Work& work, int rounds, Json& times, Json& memory) {
  fmt::print(stderr, "timing {}\n", work.name);
  const ScratchFolder folder;
  const std::string input = folder / "input";
  const std::string answer = folder / "answer";
  write_file(input, work.input);
  // GNU time is smaller than the judge. A child of ours would start out as large as we are.
  run_checked({"sh", "-c",
               fed({"time", "-f", "%M", "-o", folder / "peak", built("prime-ring")}, input) +
                   " > " + shell_text({answer})});
  memory.push_back({{"work", work.name},
                    {"output_bytes", fs::file_size(answer)},
                    {"peak_bytes", std::stoull(read_file(folder / "peak")) * 1024}});

  const std::vector<Program> programs = {
      {"floor",
       {built("prime-ring-rival-floor"), std::to_string(fs::file_size(answer))},
       false,
       false},
      {"prime-ring", {built("prime-ring")}, true, false},
      {"empty", {built("prime-ring-rival-empty")}, false, false},
      {"cat", {"cat", answer}, true, false},
      {"bitmask", {built("prime-ring-rival-bitmask")}, true, false},
      {"textbook", {built("prime-ring-rival-textbook")}, true, true},
  };
  for (const Program& program : programs) {
    if (!program.answers) continue;
    run_checked({"sh", "-c", fed(program.command, input) + " | cmp - " + shell_text({answer})});
  }
  for (const bool to_pipe : {true, false}) {
    const auto samples =
        sample(programs, work, rounds, to_pipe ? "pipe" : folder / "output", folder);
    for (std::size_t index = 0; index < programs.size(); ++index) {
      times.push_back({{"work", work.name},
                       {"to", to_pipe ? "pipe" : "file"},
                       {"program", programs[index].name},
                       {"runs", samples[index].size()},
                       {"median_ms", median(samples[index]) * 1000},
                       {"times_floor", median(samples[index]) / median(samples[0])}});
    }
  }
}

}  // namespace prime_ring::tools
