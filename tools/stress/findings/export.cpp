#include <algorithm>
#include <common/compiler/flags.hpp>
#include <common/compiler/labels.hpp>
#include <common/output.hpp>
#include <common/text.hpp>

#include "texts.hpp"

namespace prime_ring::tools {
namespace {

/// The user's flags that a test needs too. Those with a path or a shell's marks would not travel.
std::string flags_for_test(const Finding& finding) {
  std::string flags = standard_flag(finding.test.standard);
  for (const std::string& word : split(finding.compiler, ' ')) {
    const bool is_plain = word.starts_with('-') && shell_text({word}) == word &&
                          !contains(word, "/") && !contains(word, "%");
    if (is_plain && effect_of({word}) != Effect::standard && effect_of({word}) != Effect::warnings)
      flags += ' ' + word;
  }
  return flags;
}

/// Neither harness may find a directive in a piece's own text.
std::string test_body(const Finding& finding) {
  std::string text = fmt::format("// {}: {}\n{}", name_of(finding.kind()),
                                 one_line(finding.title()) + '.', finding.code);
  for (const char* directive :
       {"RUN:", "REQUIRES:", "XFAIL:", "UNSUPPORTED:", "DEFINE:", "END.", "expected-", "dg-"}) {
    const std::string word = directive;
    text = replaced(text, word, word.substr(0, word.size() - 1) + ' ' + word.back());
  }
  return text;
}

std::string as_lit(const Finding& it) {
  const Case& test = it.test;
  const std::string flags = flags_for_test(it);
  if (test.runs())
    return fmt::format("// RUN: %clangxx {} -w %s -o %t && %t\n\n{}", flags, test_body(it));
  // The front end by itself knows no standard headers.
  const bool has_headers = contains(it.code, "#include");
  const auto passed = [&](const char* flag) {
    return std::string(has_headers ? " -Xclang " : " ") + flag;
  };
  return fmt::format("// RUN: {} {} -w -fsyntax-only{}{} %s\n// {}\n\n{}",
                     has_headers ? "%clangxx" : "%clang_cc1 -fcxx-exceptions", flags,
                     passed("-verify"), test.sprung ? passed("-verify-ignore-unexpected=note") : "",
                     test.sprung ? "expected-error@*:* 1+ {{constant}}" : "expected-no-diagnostics",
                     test_body(it));
}

std::string as_dejagnu(const Finding& it) {
  const Case& test = it.test;
  return fmt::format(
      "// {{ dg-do {} }}\n// {{ dg-options \"{} -w\" }}\n{}\n{}", test.runs() ? "run" : "compile",
      flags_for_test(it),
      test.sprung ? "// { dg-error \"\" \"not a constant\" { target *-*-* } 0 }\n" : "",
      test_body(it));
}

struct TestForm {
  const char* name;
  const char* ending;
  std::string (*text)(const Finding&);
};

constexpr TestForm test_forms[] = {{"lit", ".cpp", as_lit}, {"dejagnu", ".C", as_dejagnu}};

void write_under_free_name(const std::string& folder, const Finding& it, const char* ending,
                           const std::string& text) {
  if (it.code.empty()) fail("a finding of {} has no source to export", it.title());
  const std::string stem = fs::path(folder) / file_stem(Labels().next(it.compiler), it);
  for (int copy = 1;; ++copy) {
    const std::string path = stem + (copy == 1 ? "" : fmt::format("-{}", copy)) + ending;
    if (!is_free_for(path, text)) continue;
    write_whole(path, text);
    return put("{}\n", one_line(path));
  }
}

}  // namespace

std::vector<std::string> export_forms() {
  std::vector<std::string> names = {"summary", "markdown"};
  for (const TestForm& it : test_forms) names.emplace_back(it.name);
  return names;
}

void export_causes(UserFiles& files, const Findings& hunt, const std::string& form,
                   const std::string& folder) {
  prepare_folder(files, folder);
  if (form == "summary")
    return OutputFile(files, fs::path(folder) / "findings.md", summary_file)
        .write(summary_page(hunt));
  for (const Cause& cause : causes_of(hunt)) {
    if (form == "markdown") {
      write_under_free_name(folder, cause.first(), ".md", bug_report(cause, hunt));
      continue;
    }
    // A fix of the refusal must not leave the crash untested.
    const TestForm& chosen = *std::ranges::find(test_forms, form, &TestForm::name);
    for (const Finding* it : cause.examples()) {
      write_under_free_name(
          folder, *it, chosen.ending,
          chosen.text(*it) +
              (it->is_confirmed()
                   ? ""
                   : "// Unconfirmed: no other evaluator or run gives the expected result.\n"));
    }
  }
}

}  // namespace prime_ring::tools
