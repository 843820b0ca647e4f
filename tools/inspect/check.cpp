#include <checker/conventions.hpp>
#include <common/error.hpp>
#include <common/files/user_files.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <memory>
#include <prime_ring/limits.hpp>
#include <set>

#include "answer.hpp"
#include "commands.hpp"

namespace prime_ring::tools {
namespace {

using checker::ByteSource;
using checker::Convention;
using checker::Verdict;

ByteSource open_source(const Checking& how, const std::string& path) {
  return [file = std::make_shared<InputFile>(how.files, path)](std::string& text) {
    return file->append_to(text);
  };
}

/// A file's table is proved before anyone is judged by it.
checker::Rules rules_for(const Checking& how) {
  const auto tables = std::make_shared<TableSet>(how.tables());
  const auto proved = std::make_shared<std::set<int>>();
  return {how.judge, how.lenient, max_n, [tables, proved](int n) -> const storage::Table& {
            if (tables->file() && !proved->contains(n)) prove(tables->rings(n));
            proved->insert(n);
            return tables->table(n);
          }};
}

/// Whatever goes wrong is a verdict too, and never the contestant's fault.
template <class Judge>
Verdict or_failure(Judge judge) {
  try {
    return judge();
  } catch (const std::runtime_error& error) {
    return {Verdict::failure, one_line(error.what())};
  }
}

Json verdict_record(const Verdict& verdict) {
  return {{"verdict", checker::verdict_names[verdict.kind]}, {"message", verdict.message}};
}

}  // namespace

int check(const Checking& how, const Convention& convention,
          const std::vector<std::string>& words) {
  checker::Call call;
  const Verdict verdict = or_failure([&] {
    call = convention.call(words);
    const ByteSource input = open_source(how, call.input);
    const ByteSource output = open_source(how, call.output);
    const ByteSource answer = call.answer.empty() ? nullptr : open_source(how, call.answer);
    return judge_output(rules_for(how), input, output, usable_answer(call, answer));
  });
  for (const checker::Report& report : reports_for(convention, call, verdict)) {
    OutputFile(how.files, report.path, {}).write(report.text);
  }
  tell("{}", verdict_line(verdict, convention.openings));
  const int status = convention.statuses.at(verdict.kind);
  Json record = verdict_record(verdict);
  record["status"] = status;
  if (how.format != DataFormat::text) print_answer(how.format, record, "");
  return status;
}

int grade(const Checking& how, const std::vector<std::string>& files) {
  constexpr std::size_t largest_input = std::size_t{256} << 20;
  const std::string input = InputFile(how.files, files.front()).read_all(largest_input);
  const checker::Rules rules = rules_for(how);
  const auto judge = [&](const ByteSource& output) {
    bool given = false;
    const auto whole_input = [&](std::string& text) {
      return !std::exchange(given, true) && !text.append(input).empty();
    };
    return judge_output(rules, whole_input, output, nullptr);
  };
  if (const Verdict test = judge([](std::string&) { return false; });
      test.kind == Verdict::failure) {
    fail("{}: {}", files.front(), test.message);
  }

  Json records = Json::array();
  std::size_t counts[std::size(checker::verdict_names)]{};
  for (const std::string& file : std::span(files).subspan(1)) {
    const Verdict verdict = or_failure([&] { return judge(open_source(how, file)); });
    ++counts[verdict.kind];
    records.push_back({{"file", file}});
    records.back().update(verdict_record(verdict));
  }
  const std::size_t total = records.size();
  if (how.format == DataFormat::json) {
    put("{}", json_text({{"files", records},
                         {"total",
                          {{"files", total},
                           {"accepted", counts[Verdict::accepted]},
                           {"wrong_answer", counts[Verdict::wrong_answer]},
                           {"presentation_error", counts[Verdict::presentation_error]},
                           {"failure", counts[Verdict::failure]}}}}));
  } else {
    records.push_back(
        {{"file", "total"},
         {"verdict", fmt::format("{} of {} accepted", counts[Verdict::accepted], total)}});
    how.format == DataFormat::csv ? print_csv(records) : print_columns(records);
  }
  if (counts[Verdict::failure] > 0) return Verdict::failure;
  return counts[Verdict::accepted] == total ? 0 : 1;
}

}  // namespace prime_ring::tools
