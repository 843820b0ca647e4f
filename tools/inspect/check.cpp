#include "check.hpp"

#include <algorithm>
#include <common/error.hpp>
#include <common/files.hpp>
#include <judge/case_reader.hpp>
#include <judge/printer.hpp>
#include <memory>

#include "output_matcher.hpp"

namespace prime_ring::tools {
namespace {

using Kind = Verdict::Kind;

ByteSource open_source(const std::string& path) {
  return [file = std::make_shared<InputFile>(path)](std::string& text) {
    return file->append_to(text);
  };
}

/// A file that cannot be read is a failure to report like any other.
Verdict judge_files(const TableSet& tables, const Rules& rules, const std::string& input,
                    const std::string& output, const std::string& answer) {
  try {
    return judge_output(tables, rules, open_source(input), open_source(output),
                        answer.empty() ? ByteSource() : open_source(answer));
  } catch (const std::runtime_error& error) {
    return {Kind::failure, error.what()};
  }
}

std::string announce(const Verdict& verdict) {
  constexpr const char* names[] = {"ok", "wrong answer", "presentation error", "FAIL"};
  std::string line =
      fmt::format("{}: {}\n", names[static_cast<int>(verdict.kind)], verdict.message);
  fmt::print(stderr, "{}", line);
  return line;
}

}  // namespace

Verdict judge_output(const TableSet& tables, const Rules& rules, const ByteSource& input,
                     const ByteSource& output, const ByteSource& answer) {
  std::vector<OutputMatcher> matchers{{output, rules.format}};
  if (answer) matchers.emplace_back(answer, rules.format);

  // The judge's own printer says what is right.
  std::string line;
  detail::Printer printer(rules.format, [&](std::string_view block) {
    for (std::size_t end = 0; (end = block.find('\n')) != std::string::npos;) {
      line += block.substr(0, end);
      for (OutputMatcher& matcher : matchers) matcher.expect_line(line);
      line.clear();
      block.remove_prefix(end + 1);
    }
    line += block;
    return 0;
  });

  // The input is read to its end even after a mistake, since a bad test outranks a bad solution.
  std::size_t cases = 0;
  const auto match_case = [&](int n) {
    ++cases;
    const Rings rings = tables.rings(n);
    if (std::ranges::all_of(matchers, [](const auto& m) { return m.wrong().has_value(); })) return;
    for (OutputMatcher& matcher : matchers) matcher.announce_case(rings);
    printer.print_case(detail::Access::table(rings));
    printer.flush();
  };
  using State = detail::CaseReader::State;
  detail::CaseReader reader(max_n);
  for (State state = State::reading; state != State::ended;) {
    std::string block;
    input(block);
    state = reader.feed(block, match_case);
    if (state == State::bad_value) {
      return {Kind::failure, fmt::format("bad input: {}", reader.complaint().view())};
    }
  }
  for (OutputMatcher& matcher : matchers) matcher.expect_end();

  if (const auto& wrong = matchers.back().wrong(); answer && wrong) {
    return {Kind::failure, "the answer file disagrees with the tables: " + *wrong};
  }
  if (const auto& wrong = matchers.front().wrong()) return {Kind::wrong_answer, *wrong};
  if (const auto& misspaced = matchers.front().misspaced(); misspaced && !rules.lenient) {
    return {Kind::presentation_error, *misspaced};
  }
  return {Kind::accepted, fmt::format("{} case{}", cases, cases == 1 ? "" : "s")};
}

int check_as_testlib(const TableSet& tables, const Rules& rules,
                     const std::vector<std::string>& files) {
  if (files.size() < 2 || files.size() > 4) fail("expected INPUT OUTPUT [ANSWER [REPORT]]");
  const Verdict verdict =
      judge_files(tables, rules, files[0], files[1], files.size() > 2 ? files[2] : "");
  const std::string line = announce(verdict);
  if (files.size() > 3) write_file(files[3], line);
  return static_cast<int>(verdict.kind);
}

int check_as_kattis(const TableSet& tables, const Rules& rules,
                    const std::vector<std::string>& files) {
  constexpr int accepted = 42;
  constexpr int rejected = 43;
  if (files.size() != 3) fail("with --kattis, expected INPUT ANSWER FEEDBACK_DIR < OUTPUT");
  const Verdict verdict = judge_files(tables, rules, files[0], "-", files[1]);
  const std::string line = announce(verdict);
  write_file(fs::path(files[2]) / "judgemessage.txt", line);
  if (verdict.kind == Kind::failure) return static_cast<int>(verdict.kind);
  write_file(fs::path(files[2]) / "teammessage.txt", line);
  return verdict.kind == Kind::accepted ? accepted : rejected;
}

}  // namespace prime_ring::tools
