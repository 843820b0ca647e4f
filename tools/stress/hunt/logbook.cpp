#include "logbook.hpp"

#include <unistd.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <common/compiler/labels.hpp>
#include <common/output.hpp>
#include <common/text.hpp>
#include <cstring>
#include <tuple>

#include "reproducer.hpp"

namespace prime_ring::tools {
namespace {

std::string file_stem(std::string text) {
  constexpr std::size_t longest = 150;
  const auto is_odd = [](unsigned char c) { return std::isalnum(c) == 0 && c != '+' && c != '-'; };
  std::ranges::replace_if(text, is_odd, '_');
  return text.substr(0, longest);
}

bool covers(const Finding& smaller, const Finding& larger) {
  return smaller.compiler == larger.compiler && accounts_for(smaller, larger);
}

bool any_covers(const std::vector<Finding>& findings, const Finding& finding) {
  return std::ranges::any_of(findings, [&](const Finding& it) { return covers(it, finding); });
}

}  // namespace

Logbook::Logbook(UserFiles& files, const HuntPlan& plan, const std::vector<Compiler>& compilers,
                 const Allowance& allowance)
    : plan_(plan), compilers_(compilers), allowance_(allowance), journal_(files, plan.json) {
  if (!plan.known.empty()) known_ = load_json(InputFile(files, plan.known), read_stored<Findings>);
  if (plan.out == "-") fail("--out takes a folder, and - is none");
  std::error_code error;
  fs::create_directories(plan.out, error);
  if (error || ::access(plan.out.c_str(), W_OK) != 0) {
    fail("cannot write in {}: {}", plan.out, error ? error.message() : std::strerror(errno));
  }
  all_.seed = plan.seed;
  Labels labels;
  for (const Compiler& compiler : compilers) {
    all_.evaluators.push_back({compiler.name, compiler.version});
    labels_.push_back(labels.next(compiler.name));
  }
}

bool Logbook::explains(const Finding& finding) {
  const std::lock_guard lock(mutex_);
  return any_covers(all_.findings, finding);
}

/// As in `compare`, one compiler on each side pairs up whatever its name.
bool Logbook::is_known(const Finding& finding) const {
  const bool paired = known_.evaluators.size() == 1 && compilers_.size() == 1;
  return std::ranges::any_of(known_.findings, [&](const Finding& old) {
    return (paired || old.compiler == finding.compiler) && accounts_for(old, finding);
  });
}

void Logbook::write_files(Finding& finding, const Case& test, std::size_t compiler,
                          const Compiler* witness) {
  const std::string stem = file_stem(
      fmt::format("{}-{}-{}", labels_[compiler], name_of(finding.kind),
                  finding.pieces.empty() ? "solver" : replaced(finding.cause(), " + ", "+")));
  const auto is_free = [](const std::string& path, const std::string& text) {
    return !fs::exists(fs::symlink_status(path)) ||
           (fs::is_regular_file(path) && read_file(path) == text);
  };
  // A file that someone has reduced or edited since an earlier hunt is left as it is.
  for (int copy = 1;; ++copy) {
    const std::string name = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
    finding.file = fs::path(plan_.out) / (name + ".cpp");
    finding.script = fs::path(plan_.out) / (name + ".sh");
    finding.command = shell_text(
        compilers_[compiler].check_command(name + ".cpp", name + ".ii", test.standard()));
    finding.source = reproducer_text(finding, test, compilers_[compiler]);
    const std::string script =
        script_text(finding, test, compilers_[compiler], witness, allowance_);
    if (!is_free(finding.file, finding.source) || !is_free(finding.script, script)) continue;
    write_file(finding.file, finding.source);
    write_file(finding.script, script);
    fs::permissions(finding.script,
                    fs::perms::owner_exec | fs::perms::group_exec | fs::perms::others_exec,
                    fs::perm_options::add);
    return;
  }
}

void Logbook::add(Finding finding, const Case& test, std::size_t compiler,
                  const Compiler* witness) {
  const std::lock_guard lock(mutex_);
  if (any_covers(all_.findings, finding)) return;
  std::erase_if(all_.findings, [&](const Finding& larger) {
    if (!covers(finding, larger)) return false;
    fs::remove(larger.file);
    fs::remove(larger.script);
    return true;
  });
  finding.known = is_known(finding);
  write_files(finding, test, compiler, witness);
  tell("{}: {}, {}{}\n", name_of(finding.kind), one_line(labels_[compiler]),
       one_line(finding.cause()), finding.known ? " (known)" : "");
  all_.findings.push_back(std::move(finding));
  save();
}

void Logbook::count_case(std::size_t compiler, const Piece* unsupported) {
  constexpr std::chrono::seconds interval{2};
  const std::lock_guard lock(mutex_);
  ++all_.evaluators[compiler].cases;
  ++cases_;
  if (unsupported != nullptr) all_.evaluators[compiler].unsupported.push_back(unsupported->name);
  const auto now = std::chrono::steady_clock::now();
  if (now < last_progress_ + interval) return;
  last_progress_ = now;
  tell("[{}{}] cases, {} findings\n", cases_,
       plan_.seconds > 0 ? "" : fmt::format("/{}", plan_.cases * compilers_.size()),
       all_.findings.size());
}

void Logbook::save() {
  std::ranges::sort(all_.findings, {},
                    [](const Finding& it) { return std::tie(it.compiler, it.kind, it.pieces); });
  for (Evaluator& evaluator : all_.evaluators) std::ranges::sort(evaluator.unsupported);
  journal_.save(stored_text(all_));
}

std::size_t Logbook::close() {
  if (cases_ > 0) save();
  Json records = Json::array();
  for (const Evaluator& evaluator : all_.evaluators) {
    Json record = {{"compiler", evaluator.compiler},
                   {"cases", evaluator.cases},
                   {"unsupported", evaluator.unsupported.size()}};
    for (const std::string_view kind : kind_names) {
      record[std::string(kind)] = std::ranges::count_if(all_.findings, [&](const Finding& it) {
        return it.compiler == evaluator.compiler && name_of(it.kind) == kind;
      });
    }
    records.push_back(record);
  }
  print_columns(records);
  const auto fresh =
      static_cast<std::size_t>(std::ranges::count(all_.findings, false, &Finding::known));
  put("{} finding{}{}, in {}\n", all_.findings.size(), all_.findings.size() == 1 ? "" : "s",
      plan_.known.empty() ? "" : fmt::format(", {} of them new", fresh), one_line(plan_.out));
  return fresh;
}

}  // namespace prime_ring::tools
