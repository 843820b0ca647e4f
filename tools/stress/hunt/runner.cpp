#include "runner.hpp"

#include <algorithm>
#include <common/files/files.hpp>
#include <common/text.hpp>
#include <common/transformed.hpp>
#include <cstdlib>
#include <stress/cases/file_access.hpp>
#include <stress/cases/sides.hpp>
#include <stress/cases/source.hpp>

namespace prime_ring::tools {
namespace {

/// But for the containers', the headers of a generated program are all small.
Weight weight_of(const Case& test) {
  if (const auto* const text = std::get_if<Text>(&test.body))
    return {!text->has_known_answer || contains(text->source, "#include")};
  const Facts facts = test.facts();
  return {test.generated() != nullptr ? std::ranges::any_of(facts.topics, is_container)
                                      : !facts.includes.empty()};
}

bool can_share_compile(const Case& test) {
  if (test.is_text() || !danger_of(test).empty()) return false;
  return !test.is_unit() || can_stand_in_namespace(*test.rule_test());
}

/// A batch's output, cut at each line that names another case.
std::map<std::size_t, std::string> output_by_case(const std::string& output, std::size_t cases,
                                                  std::size_t& last) {
  std::map<std::size_t, std::string> parts;
  last = cases;
  for (const std::string& line : split(output, '\n')) {
    const std::size_t at = line.find(batch_file_start);
    if (at != std::string::npos)
      last = std::strtoul(line.c_str() + at + batch_file_start.size(), nullptr, 10);
    if (last < cases) parts[last] += line + '\n';
  }
  return parts;
}

/// The same as what it says of each, without the cases that are only warned of.
std::map<std::size_t, Diagnosis> errors_by_case(const std::string& output, std::size_t cases,
                                                std::size_t& last) {
  std::map<std::size_t, Diagnosis> errors;
  for (const auto& [index, part] : output_by_case(output, cases, last)) {
    const Diagnosis diagnosis = diagnose({.code = 1, .output = part}, true);
    if (diagnosis.errors > 0 || diagnosis.warnings == 0) errors.emplace(index, diagnosis);
  }
  // An error without a place could be any case's.
  if (contains(output, "cc1plus: error: ")) errors.clear();
  return errors;
}

}  // namespace

std::string_view danger_of(const Case& test) {
  if (!test.is_foreign) return "";
  if (test.runs()) return "it would have to be run";
  const bool reads = may_read_files(guarded_source_of(test)) || may_read_files(headers_of(test));
  return reads ? "it might read other files than standard headers" : "";
}

Runner Runner::with_compiler(Compiler compiler) const {
  Runner other = *this;
  other.compiler_ = std::move(compiler);
  return other;
}

Allowance Runner::allowance(const Case& test) const {
  return {.bytes = limits_.bytes, .cpu_seconds = learned_->timeouts.full(weight_of(test))};
}

Runner::Job Runner::job_for(const Case& test) {
  return {.standard = test.standard,
          .runs = test.runs(),
          .weight = weight_of(test),
          .folder = test.folder(),
          .is_pedantic = test.facts().is_pedantic};
}

// What uses up the time on the clock, but not its CPU time, has only stalled.
Finished Runner::run(const Command& command, double cpu_seconds) const {
  const double left = limits_.deadline.seconds_left();
  if (left <= 0) throw OutOfTime();
  Finished finished =
      run_unpaused(command, {std::min(3 * cpu_seconds + 3, left), limits_.bytes, cpu_seconds});
  if (finished.how == Finished::How::out_of_time && limits_.deadline.seconds_left() <= 0)
    throw OutOfTime();
  return finished;
}

Finished Runner::run_compiler(Command command, const Job& job) const {
  // It would silence the errors of -pedantic-errors too.
  if (!job.warns && !job.is_pedantic) command.emplace_back("-w");
  if (compiler_.family == Compiler::Family::clang) {
    command.insert(command.end(), {"-ferror-limit=0", "-fno-crash-diagnostics"});
    // To name the frames of a crash takes LLVM ten times as long as the compile.
    if (job.is_brief) command.insert(command.begin(), {"env", "LLVM_DISABLE_SYMBOLIZATION=1"});
  }
  return run(command, learned_->timeouts.of(job.weight, job.is_brief));
}

Runner::Compiled Runner::compile(const std::string& source, const Job& job) const {
  const ScratchFolder folder;
  Finished finished;
  bool is_unfinished = false;
  if (const std::optional<ModuleFiles> files = module_files_in(source)) {
    write_file(folder / "lib.cppm", files->interface);
    write_file(folder / "use.cpp", files->importer);
    write_file(folder / "modules.txt", fmt::format("lib {}\n", folder / "lib.gcm"));
    const auto [first, second] = compiler_.module_commands(folder / "", job.standard);
    finished = run_compiler(first, job);
    is_unfinished = !finished.succeeded();
    if (!is_unfinished) finished = run_compiler(second, job);
  } else {
    write_file(folder / "case.cpp", source);
    finished = run_compiler(
        compiler_.searching(job.folder)
            .pedantic(job.is_pedantic)
            .check_command(folder / "case.cpp", folder / "case", job.standard, job.runs),
        job);
    is_unfinished = job.runs && !finished.succeeded();
  }
  const double seconds = learned_->timeouts.of(job.weight, job.is_brief);
  finished.output = replaced(without_colours(finished.output), folder / "", "");
  Compiled compiled{finished, diagnose(finished, true), {}, is_unfinished};
  Diagnosis& diagnosis = compiled.diagnosis;
  if (finished.how == Finished::How::out_of_time)
    std::tie(diagnosis.is_killed, diagnosis.reason) = std::pair(true, "the compiler stalls");
  if (finished.how == Finished::How::out_of_cpu_time)
    diagnosis.reason = fmt::format("no end in {:.0f} s of CPU time", seconds);
  if (finished.how == Finished::How::out_of_memory)
    diagnosis.reason = fmt::format("no end in {} MiB", limits_.bytes >> 20);
  if (finished.succeeded()) learned_->timeouts.note(job.weight, finished.cpu_seconds);
  if (job.runs && finished.succeeded()) compiled.run = run({folder / "case"}, seconds);
  return compiled;
}

bool Runner::has_modules() const {
  return learned_->has_modules.get([&] {
    const std::string exported = "constexpr int one = 1;\n";
    const Program program{.code = exported + "constexpr int solve() { return one; }\n",
                          .expected = "1",
                          .solve_at = exported.size()};
    return run_alone({.body = program, .in_solver = false, .in_module = true}).is_right();
  });
}

bool Runner::can_run() const {
  // nvcc would hand the program to the host's compiler.
  if (compiler_.family == Compiler::Family::nvcc) return false;
  return learned_->can_run.get([&] {
    const Job job{.standard = standards.front(), .runs = true};
    const std::optional<Finished> ran = compile("int main() {}\n", job).run;
    return ran && ran->succeeded();
  });
}

Verdict Runner::run_alone(const Case& test, Patience patience) const {
  return run_source(test, guarded_source_of(test), patience);
}

Verdict Runner::run_source(const Case& test, const std::string& source, Patience patience) const {
  const bool is_brief = patience == Patience::brief;
  if (const std::string_view danger = danger_of(test); !danger.empty())
    return unsupported(std::string(danger));
  if (test.runs() && !can_run()) return unsupported("its programs cannot be run here");
  Job job = job_for(test);
  job.is_brief = is_brief;
  Compiled compiled = compile(source, job);
  if (const std::string& key = compiled.diagnosis.stack_key; !key.empty()) {
    std::unique_lock lock(learned_->mutex);
    if (!is_brief) learned_->frames[key] = compiled.diagnosis.frames;
    if (!learned_->frames.contains(key)) {
      lock.unlock();
      return run_source(test, source, Patience::full);
    }
    compiled.diagnosis.frames = learned_->frames[key];
  }
  Verdict verdict =
      compiled.run ? judge_run(*compiled.run) : judge(compiler_, test, compiled.diagnosis);
  verdict.output = compiled.finished.output;
  return verdict;
}

/// Why `verdict` says nothing of the compiler's evaluator. Empty if it does.
std::string Runner::trouble_beside(const Case& test, const Verdict& verdict) const {
  const Job job{test.standard, false, weight_of(test)};
  const auto control = [&](const char* condition) {
    return compile(
        fmt::format("{}static_assert({}, \"wrong result\");\n", headers_of(test), condition), job);
  };
  const bool was_accepted = verdict.diagnosis.outcome == Outcome::ok;
  const Compiled plain = control(was_accepted ? "1 == 2" : "1 == 1");
  if (plain.diagnosis.outcome != (was_accepted ? Outcome::wrong : Outcome::ok))
    return "the compiler fails a trivial control";
  const Allowance allowed = allowance(test);
  if (verdict.is(Kind::hang) && (plain.finished.cpu_seconds > allowed.cpu_seconds / 4 ||
                                 plain.finished.peak_bytes > allowed.bytes / 2)) {
    return "it needs more than --timeout or --memory allows";
  }
  if (!test.sprung || test.is_text()) return "";
  if (!run_alone(test.with_trap(false), Patience::brief).is_right()) return "its control fails";
  if (!verdict.is(Kind::accepts_invalid)) return "";
  if (test.facts().is_pedantic && verdict.output.empty()) return "";  // its warnings were on
  return warns_of_trap(test) ? "it is accepted with a warning" : "";
}

Diagnosis Runner::with_warnings(const Case& test) const {
  Job job = job_for(test);
  job.warns = true;
  return compile(source_of(test), job).diagnosis;
}

// A warning is all that the standard asks for. One of the operation itself shows in the control
// too, where that is never reached.
bool Runner::warns_of_trap(const Case& test) const {
  const Diagnosis sprung = with_warnings(test);
  if (sprung.warns_of_undefined) return true;
  if (sprung.warnings + sprung.errors == 0) return false;
  const Diagnosis control = with_warnings(test.with_trap(false));
  return sprung.warnings + sprung.errors > control.warnings + control.errors;
}

bool Runner::warns_of_undefined(const Case& test) const {
  return with_warnings(test).warns_of_undefined;
}

Verdict Runner::verify(const Case& test) const {
  Verdict first = run_alone(test, Patience::brief);
  if (first.is(Kind::hang)) first = run_alone(test);  // it may only be slow
  if (!first.supported) return first;
  if (const std::string trouble = trouble_beside(test, first); !trouble.empty())
    return unsupported(trouble);
  if (first.is(Kind::hang)) return first;
  // It has passed the guard, and this output is for the text that a report shows.
  Verdict again = run_source(test, source_of(test), Patience::full);
  return (first.failure ? again.fails_as(*first.failure) : again.is_right())
             ? again
             : unsupported("it does not repeat");
}

void Runner::run_together(std::span<const Case> tests, const std::vector<std::size_t>& batch,
                          std::vector<Verdict>& verdicts) const {
  if (batch.size() < 2 || (tests[batch[0]].runs() && !can_run())) {
    for (const std::size_t index : batch)
      verdicts[index] = run_alone(tests[index], Patience::brief);
    return;
  }
  const auto members = transformed(batch, [&](std::size_t index) { return &tests[index]; });
  Job job = job_for(*members[0]);
  job.weight = {
      std::ranges::any_of(members, [](const Case* it) { return weight_of(*it).has_library; }),
      true};
  job.is_brief = true;
  const Compiled compiled = compile(batch_source(members), job);
  const Outcome outcome = compiled.diagnosis.outcome;
  std::size_t last = 0;
  const std::map<std::size_t, Diagnosis> parts =
      errors_by_case(compiled.finished.output, batch.size(), last);
  const bool stopped = outcome == Outcome::crash || compiled.diagnosis.cut_short;
  std::vector<std::size_t> again[2];
  for (std::size_t at = 0; at < batch.size(); ++at) {
    Verdict& own = verdicts[batch[at]];
    if (ran_out(compiled.diagnosis) || (stopped && at == last)) {
      own = run_alone(*members[at], Patience::brief);
    } else if (outcome != Outcome::ok && parts.empty()) {
      again[2 * at / batch.size()].push_back(batch[at]);
    } else if (parts.contains(at) && outcome != Outcome::ok && (!stopped || at < last)) {
      own = judge(compiler_, *members[at], parts.at(at));
    } else if ((stopped && at > last) || compiled.is_unfinished) {
      again[0].push_back(batch[at]);
    } else {
      own = compiled.run && !contains(compiled.run->output, batch_file(at))
                ? run_alone(*members[at], Patience::brief)
                : judge(compiler_, *members[at], {});
    }
  }
  for (const std::vector<std::size_t>& rest : again) run_together(tests, rest, verdicts);
  // If none of them hangs alone, batches need longer.
  const auto hangs = [&](std::size_t index) { return verdicts[index].is(Kind::hang); };
  if (compiled.finished.how == Finished::How::out_of_cpu_time && std::ranges::none_of(batch, hangs))
    learned_->timeouts.note(job.weight, compiled.finished.cpu_seconds);
}

std::vector<Verdict> Runner::run_batch(std::span<const Case> tests) const {
  std::map<std::tuple<int, bool, bool, bool, std::size_t>, std::vector<std::size_t>> batches;
  for (std::size_t index = 0; index < tests.size(); ++index) {
    const Case& it = tests[index];
    const bool stands_alone = !can_share_compile(it);
    batches[{it.standard, it.runs(), it.in_module, it.facts().is_pedantic,
             stands_alone ? index + 1 : 0}]
        .push_back(index);
  }
  std::vector<Verdict> verdicts(tests.size());
  for (const auto& [key, batch] : batches) run_together(tests, batch, verdicts);
  return verdicts;
}

std::vector<bool> Runner::are_right(const std::vector<Case>& tests) const {
  std::vector<Case> all = tests;
  const auto has_control = [](const Case& it) { return it.sprung && !it.is_text(); };
  for (const Case& it : tests) {
    if (has_control(it)) all.push_back(it.with_trap(false));
  }
  std::vector<bool> right = transformed(run_batch(all), &Verdict::is_right);
  for (std::size_t at = 0, control = tests.size(); at < tests.size(); ++at) {
    if (has_control(tests[at]) && !right[control++]) right[at] = false;
  }
  right.resize(tests.size());
  return right;
}

bool Runner::takes_as_program(const Case& test) const {
  return compile(headers_of(test) + test.program(), {test.standard, false, weight_of(test)})
             .diagnosis.outcome == Outcome::ok;
}

}  // namespace prime_ring::tools
