#include "export.hpp"

#include <common/output.hpp>

#include "bug_report.hpp"
#include "gallery.hpp"
#include "suite_tests.hpp"
#include "title.hpp"

namespace prime_ring::tools {
namespace {

struct Suite {
  const char* name;
  CompilerFamily family;  // of the compilers that it tests
  std::vector<TestFile> (*files_for)(const Finding&);
};

constexpr Suite suites[] = {{"lit", CompilerFamily::clang, lit_test},
                            {"dejagnu", CompilerFamily::gcc, dejagnu_test}};

void write_and_tell(const std::string& folder, const Finding& it,
                    const std::vector<TestFile>& files) {
  if (it.code.empty()) fail("a finding has no source to export: {}", title_of(it));
  const auto under_any_name = [&](const std::string& /*name*/) { return files; };
  for (const std::string& path : write_under_free_name(folder, file_stem(it), under_any_name))
    put("{}\n", one_line(path));
}

void export_tests(const Findings& hunt, const Suite& suite, const std::string& folder) {
  // Nothing says what a test of a user's file should expect.
  const std::vector<const Finding*> own = hunt.those([&](const Finding& it) {
    return it.fails() && hunt.evaluator(it.compiler).family == suite.family &&
           it.test.has_known_answer();
  });
  for (const Cause& cause : causes_of(own)) {
    // A fix of the refusal must not leave the crash untested.
    for (const Finding* it : cause.examples()) write_and_tell(folder, *it, suite.files_for(*it));
  }
  if (const std::size_t others = hunt.failing().size() - own.size(); others > 0)
    tell("left out, as another compiler's or of a user's file: {}\n", counted(others, "finding"));
}

/// Empty if nothing stands against posting it.
std::string_view why_not_to_post(const Finding& it) {
  constexpr std::size_t longest_mix = 10;
  if (it.pieces.size() > 1 && it.lines_of_code() > longest_mix)
    return "it is a mix of pieces that could not be reduced";
  // A crash is a fault whatever the program, and a disagreement claims nothing.
  const bool needs_witness = it.kind() != Kind::crash && it.kind() != Kind::disagreement;
  return needs_witness && !it.is_confirmed() ? "nothing confirms it" : "";
}

/// Unless they are `to_post`, all are written, and in Markdown.
void export_reports(const Findings& hunt, const std::string& folder, bool to_post) {
  for (const Cause& cause : causes_of(hunt)) {
    const Finding& it = cause.first();
    if (const std::string_view why = why_not_to_post(it); to_post && !why.empty()) {
      tell("left out, since {}: {}\n", why, headline(it));
    } else if (to_post && hunt.evaluator(it.compiler).family == CompilerFamily::gcc) {
      write_and_tell(folder, it, {{".txt", bugzilla_report(cause, hunt)}});
    } else {
      write_and_tell(folder, it, {{".md", markdown_report(cause, hunt)}});
    }
  }
}

}  // namespace

std::vector<std::string> write_under_free_name(const std::string& folder, const std::string& stem,
                                               const FilesNamed& files_named) {
  for (int copy = 1;; ++copy) {
    const std::string name = copy == 1 ? stem : fmt::format("{}-{}", stem, copy);
    const std::vector<TestFile> files = files_named(name);
    const auto path_of = [&](const TestFile& it) -> std::string {
      return fs::path(folder) / (name + it.ending);
    };
    const auto is_free = [&](const TestFile& it) { return is_free_for(path_of(it), it.text); };
    if (!std::ranges::all_of(files, is_free)) continue;
    for (const TestFile& it : files) write_whole(path_of(it), it.text);
    return transformed(files, path_of);
  }
}

std::vector<std::string> export_forms() {
  std::vector<std::string> names = {"report", "markdown", "summary"};
  for (const Suite& it : suites) names.emplace_back(it.name);
  return names;
}

void export_causes(UserFiles& files, Findings hunt, const Export& how) {
  if (how.only_new) {
    std::set<CauseKey> fresh;
    for (const Cause& it : causes_of(hunt)) {
      if (it.is_new()) fresh.insert(it.first().cause);
    }
    std::erase_if(hunt.findings, [&](const Finding& it) { return !fresh.contains(it.cause); });
  }
  if (hunt.failing().empty()) tell("there is no {}cause to export\n", how.only_new ? "new " : "");
  prepare_folder(files, how.folder);
  if (how.form == "summary") {
    OutputFile(files, fs::path(how.folder) / "findings.md", gallery_file).write(gallery_page(hunt));
  } else if (const auto* suite = std::ranges::find(suites, how.form, &Suite::name);
             suite != std::end(suites)) {
    export_tests(hunt, *suite, how.folder);
  } else {
    export_reports(hunt, how.folder, how.form == "report");
  }
}

}  // namespace prime_ring::tools
