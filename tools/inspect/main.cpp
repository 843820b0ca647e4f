#include <fmt/format.h>

#include <checker/judge_options.hpp>
#include <common/command_line.hpp>
#include <common/files/user_files.hpp>
#include <common/text.hpp>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

struct Options {
  std::optional<std::string> binary;
  std::string format_name = "text";
  int n = 0;
  std::size_t rank = 1;
  Selection selection;
  std::vector<std::string> words;
  std::string output;
  JudgeOptions judge;
  bool lenient = false;
  std::string checker;
  UserFiles files;

  [[nodiscard]] TableSet tables() {
    return binary ? TableSet::from_file(files, *binary) : TableSet::linked();
  }
  [[nodiscard]] DataFormat format() const {
    if (format_name == "text") return DataFormat::text;
    return format_name == "csv" ? DataFormat::csv : DataFormat::json;
  }
  [[nodiscard]] checker::Convention convention() const {
    if (!checker.empty()) return checker::find_convention(checker);
    checker::Convention own = checker::find_convention("testlib");
    own.openings = checker::our_openings;
    return own;
  }
  [[nodiscard]] Checking checking() {
    return {files, [this] { return tables(); }, judge.format(), lenient, format()};
  }
};

void add_binary(CLI::App& command, Options& o) {
  command
      .add_option_function<std::string>(
          "--binary", [&](const std::string& path) { o.binary = path; },
          "Read the tables in this file, without running it")
      ->type_name("FILE");
}

void add_format(CLI::App& command, Options& o) {
  command.add_option("--format", o.format_name, "How to print the data")
      ->check(CLI::IsMember({"text", "csv", "json"}))
      ->capture_default_str();
}

void add_size(CLI::App& command, Options& o) {
  command.add_option("N", o.n, "The ring size")
      ->required()
      ->transform(decimal())
      ->check(CLI::Range(1, max_n));
}

CLI::App& add_data_command(CLI::App& app, Options& o, const std::string& name,
                           const std::string& purpose, const std::string& example) {
  CLI::App& command = add_command(app, name, purpose, example);
  add_binary(command, o);
  add_format(command, o);
  return command;
}

/// For a command that takes no file as an argument, though many people try one.
CLI::App& hint_at_binary(CLI::App& command) {
  const auto refuse = [&command](const std::string& path) {
    throw CLI::ValidationError(fmt::format("{0} takes a file after --binary: {0} --binary {1}",
                                           command.get_name(), shell_text({path})));
  };
  command.add_option_function<std::string>("FILE", refuse)->group("");
  return command;
}

void describe_show(CLI::App& app, Options& o) {
  CLI::App& command = add_data_command(app, o, "show", "Print rings", "10 --prefix \"1 4\"");
  add_size(command, o);
  auto* at = command.add_option("--at", o.rank, "Only the ring of this rank, from 1");
  auto* from = command.add_option("--from", o.rank, "Start at this rank");
  auto* count = command.add_option("--count", o.selection.count, "At most this many rings");
  auto* prefix = command.add_option("--prefix", o.selection.prefix, "Only rings that start so");
  auto* unique = command.add_flag("--unique", o.selection.unique, "One of each mirror pair");
  command.add_flag("--total", o.selection.total, "Only say how many rings there are");
  command.add_flag("--raw", o.selection.raw, "Add the stored row");
  for (auto* number : {at, from, count}) number->transform(decimal());
  at->excludes(from, count, prefix, unique);
  command.callback([&o, at, from] {
    if (*at || *from) o.selection.from = o.rank;
    if (*at) o.selection.count = 1;
    show(o.tables().rings(o.n), o.selection, o.format());
  });
}

void describe_draw(CLI::App& app, Options& o) {
  CLI::App& command = add_command(app, "draw", "Draw a ring as SVG", "18 --at 1 -o ring.svg");
  add_binary(command, o);
  add_size(command, o);
  command.add_option("--at", o.rank, "The ring's rank")
      ->transform(decimal())
      ->capture_default_str();
  command.add_option("-o,--output", o.output, "The file to write, instead of standard output");
  command.callback([&] {
    refuse_other_format(o.output, "SVG");
    const std::string svg = draw(o.tables().rings(o.n), o.rank);
    OutputFile(o.files, o.output.empty() ? "-" : o.output, {"<", "<title>Prime ring", "a drawing"})
        .write(svg);
  });
}

void add_judging(CLI::App& command, Status& status, Options& o) {
  o.judge.add_to(command);
  command.add_flag("--lenient", o.lenient, "Accept output that differs only in spacing");
  // To a judging system, the usual statuses 1 and 2 would be the contestant's fault.
  command.preparse_callback([&](std::size_t) { status.on_usage_error = status.on_failure = 3; });
}

void describe_check(CLI::App& app, Status& status, Options& o) {
  CLI::App& command =
      add_data_command(app, o, "check", "Judge a solution's output", "--judge hdu in.txt out.txt");
  add_judging(command, status, o);
  auto* named = command
                    .add_option("--checker", o.checker,
                                "Take FILES, and answer, as this system's checkers do")
                    ->check(named_in(checker::conventions));
  auto* kattis =
      command.add_flag_callback("--kattis", [&] { o.checker = "kattis"; }, "As --checker kattis");
  command.add_flag_callback(
             "--hustoj", [&] { o.checker = "hustoj"; }, "As --checker hustoj")
      ->excludes(kattis, named);
  kattis->excludes(named);
  command.add_option("--testset", "Ignored, as testlib's callers give it")->type_name("TEXT");
  command.add_option("--group", "The same")->type_name("TEXT");
  command
      .add_option("FILES", o.words, "INPUT OUTPUT [ANSWER [REPORT [-appes]]]; - is standard input")
      ->allow_extra_args();
  command.allow_extras();  // -appes is no option to CLI11
  command.callback([&] {
    for (const std::string& word : command.remaining()) {
      if (word == "--") continue;
      if (word != "-appes" && word != "-APPES") throw CLI::ExtrasError({word});
      o.words.push_back(word);
    }
    status.result = check(o.checking(), o.convention(), o.words);
  });
}

void describe_grade(CLI::App& app, Status& status, Options& o) {
  CLI::App& command =
      add_data_command(app, o, "grade", "Judge many outputs", "--format csv in.txt class/*.out");
  add_judging(command, status, o);
  command.add_option("FILES", o.words, "INPUT OUTPUT...")->required()->expected(2, -1);
  command.callback([&] { status.result = grade(o.checking(), o.words); });
}

void describe(CLI::App& app, Status& status, Options& o) {
  app.description("Looks at, queries and verifies the tables that a compiler baked in.");
  app.footer("Example: prime-ring-inspect verify --binary build/bin/prime-ring");
  app.require_subcommand(1);
  add_binary(app, o);
  add_format(app, o);
  status.on_failure = 1;

  hint_at_binary(
      add_data_command(app, o, "list", "Sizes and checksums of the tables", "--binary prime-ring"))
      .callback([&] { list(o.tables(), o.format()); });
  describe_show(app, o);

  CLI::App& finder =
      add_data_command(app, o, "find", "A ring's rank, or why it is none", "3 2 5 6 1 4");
  finder.add_option("VALUES", o.words, "The ring, in any rotation")->required();
  finder.callback([&] { status.result = find(o.tables(), o.words, o.format()); });

  CLI::App& counter = add_data_command(app, o, "stats", "Count positions and neighbours", "8");
  add_size(counter, o);
  counter.callback([&] { stats(o.tables().rings(o.n), o.format()); });

  describe_draw(app, o);
  hint_at_binary(
      add_data_command(app, o, "verify", "Prove every table right", "--binary prime-ring"))
      .callback([&] { verify([&] { return o.tables(); }, o.format()); });

  CLI::App& differ = add_command(app, "diff", "Compare two binaries' tables", "by-gcc by-clang");
  add_format(differ, o);
  differ.add_option("FILES", o.words, "A and B")->required()->expected(2);
  differ.excludes(app.get_option("--binary"));
  differ.callback([&] {
    status.on_failure = 2;  // as in diff(1), 1 means that they differ
    const TableSet a = TableSet::from_file(o.files, o.words[0]);
    status.result = diff(a, TableSet::from_file(o.files, o.words[1]), o.format());
  });

  describe_check(app, status, o);
  describe_grade(app, status, o);
}

}  // namespace
}  // namespace prime_ring::tools

int main(int argc, char** argv) {
  using namespace prime_ring::tools;
  return run_program<Options>("prime-ring-inspect", argc, argv, describe);
}
