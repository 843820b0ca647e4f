#include "bug_report.hpp"

#include <fmt/ranges.h>

#include <common/compiler/flags.hpp>
#include <common/compiler/outcome.hpp>
#include <stress/cases/source.hpp>

#include "markdown.hpp"
#include "publishing.hpp"
#include "session.hpp"
#include "title.hpp"
#include "tracker_title.hpp"

namespace prime_ring::tools {
namespace {

/// How a tracker shows each part of a description.
struct Markup {
  std::string (*sentence)(std::string_view text);
  std::string (*block)(const std::string& text, std::string_view language);
  const char* link;  // a format, for a text and an address
};

std::string as_it_is(const std::string& text, std::string_view /*language*/) {
  return safe_lines(text);
}

constexpr Markup markdown{prose, fenced, "[{}]({})"};
constexpr Markup plain_text{one_line, as_it_is, "{}: {}"};

struct KindWords {
  const char* verb;     // before "C++20 program"
  const char* keyword;  // of GCC's
};

KindWords words_for(const Finding& it) {
  switch (it.kind()) {
    case Kind::wrong:
      return {"computes a wrong value in this", "wrong-code"};
    case Kind::rejects_valid:
      return {"rejects this valid", "rejects-valid"};
    case Kind::accepts_invalid:
      return {"accepts this ill-formed", "accepts-invalid"};
    case Kind::crash:
      if (!it.test.has_known_answer()) return {"crashes on this", ""};
      if (it.test.sprung) return {"crashes on this ill-formed", "ice-on-invalid-code"};
      return {"crashes on this valid", "ice-on-valid-code"};
    case Kind::hang:
      return {"does not finish compiling this", "compile-time-hog"};
    case Kind::disagreement:
      break;
  }
  return {"rejects this", ""};
}

std::string code_to_show(const Finding& it) {
  const std::string code = it.shown().code;
  const std::optional<ModuleFiles> files = module_files_in(code);
  return files ? fmt::format("// lib.cppm\n{}\n// use.cpp\n{}", files->interface, files->importer)
               : code;
}

std::string what_is_right(const Finding& it) {
  if (!it.test.has_known_answer()) return "";
  if (it.test.sprung) {
    const std::optional<Undefined> undefined = it.test.facts().undefined;
    if (!undefined || !rule_to_cite(it).empty()) return "It should be rejected.";
    if (undefined == Undefined::in_discarded_expression)
      return "It should be rejected: a discarded operand is still evaluated, and this one has "
             "undefined behaviour.";
    return fmt::format("It should be rejected, since the evaluation has undefined behaviour ({}).",
                       name_of(*undefined));
  }
  if (it.is_wrong_only_when_run()) return "The program should exit with 0.";
  if (it.kind() != Kind::wrong) return "It should compile.";
  const std::string value = wrong_value_shown(it);
  return value.empty() ? "The assertion should hold."
                       : fmt::format("The assertion should hold, but the value is {}.", value);
}

std::string rule_sentence(const Finding& it) {
  const std::string rule = rule_to_cite(it);
  const char* const elsewhere = "The same expression is handled correctly in a constexpr variable.";
  if (it.test.is_rule_in_context() && !it.test.sprung) return elsewhere;
  if (is_about_order_of_assignment(it)) {
    return "Since C++17 (P0145), [expr.assign] sequences the right operand of an assignment before "
           "the left, so the behaviour is defined.";
  }
  if (has_misordered_destructors(it))
    return "The digits of t record the order of events. Objects must be destroyed in the reverse "
           "order of their construction.";
  if (rule.empty()) return "";
  const std::string comment = it.test.comment();
  return fmt::format("By {}, {}.{}{}", comment.substr(3, comment.find("]: ") - 2), rule,
                     it.test.is_rule_in_context() ? " " : "",
                     it.test.is_rule_in_context() ? elsewhere : "");
}

/// Beside its bytecode evaluator, a Clang's name alone would not say which is meant.
std::string name_in_report(const EvaluatorRecord& evaluator, const Finding& it) {
  const std::string name = public_name(evaluator);
  if (name.ends_with(" bytecode"))
    return replaced(name, " bytecode", fmt::format(" with {}", bytecode_flag));
  const bool is_ambiguous =
      evaluator.family == CompilerFamily::clang && names_bytecode(it.compiler);
  return is_ambiguous ? name + " with its default evaluator" : name;
}

/// A line for each evaluator that gets it right.
std::vector<std::string> witness_lines(const Finding& it, const Findings& hunt) {
  const PlainCode shown = it.shown();
  std::vector<std::string> lines;
  for (const EvaluatorRecord& other : hunt.evaluators) {
    if (std::ranges::count(it.evaluators.pass, other.compiler) == 0) continue;
    const bool has_words = other.compiler == shown.witness && !is_vague(shown.right_refusal);
    const std::string words = has_words ? ": " + replaced(shown.right_refusal, "note: ", "") : ".";
    lines.push_back(fmt::format("- {} {} it{}", name_in_report(other, it),
                                it.test.sprung ? "rejects" : "accepts", words));
  }
  return lines;
}

std::string doubt_sentence(const Finding& it) {
  if (it.kind() == Kind::disagreement) return "Either side may be right.";
  if (!it.is_confirmed())
    return it.kind() == Kind::crash ? "" : "Confirmed: no; no other evaluator bears this out.";
  return it.evaluators.pass.empty() ? "Run as ordinary code, it gives the expected result." : "";
}

std::string history_sentence(const Finding& it, CompilerFamily family) {
  if (const std::optional<Regression> regression = regression_in(family, it.versions)) {
    return fmt::format(
        "This is a regression: {} is right, and {} is the first that I found to fail.",
        version_text(regression->last_good), version_text(regression->bad.front()));
  }
  const std::vector<Version> bad = versions_that_are(Standing::bad, family, it.versions);
  if (bad.size() < 2) return "";
  return fmt::format("It fails in {}.", with_and(transformed(bad, version_text)));
}

std::string silent_versions_sentence(const Finding& it, CompilerFamily family) {
  const std::vector<Version> silent = versions_that_are(Standing::neither, family, it.versions);
  if (silent.empty()) return "";
  return fmt::format("In {} a feature is lacking, or it fails in another way.",
                     with_and(transformed(silent, version_text)));
}

std::string standards_sentence(const Finding& it) {
  if (const std::optional<int> last = it.test.facts().last_standard)
    return fmt::format("This is the rule until C++{}; later standards differ.", *last);
  if (it.standards.pass.empty()) return "";
  return fmt::format("It does not fail in {}.", with_and(it.standards.pass));
}

std::string lack_sentence(const Finding& it) {
  const std::vector<std::string> headers = headers_lacking(it);
  if (headers.empty()) return "";
  return fmt::format("It does not stand alone, but needs {}: attach that, or the output of -E.",
                     with_and(headers));
}

/// Of GCC's options, those that bear on a fault of its front end.
std::string telling_configuration(const std::string& configuration) {
  constexpr std::string_view telling[] = {
      "--target=",   "--enable-checking", "--disable-checking", "--disable-bootstrap",
      "--with-arch", "--with-cpu",        "--with-abi",         "--enable-languages"};
  std::vector<std::string> options = split(configuration, ' ');
  std::erase_if(options, [&](const std::string& option) {
    return std::ranges::none_of(telling,
                                [&](std::string_view start) { return option.starts_with(start); });
  });
  return fmt::format("{}", fmt::join(options, " "));
}

std::string build_of(const Finding& it, const EvaluatorRecord& own) {
  const std::pair<const char*, std::string> lines[] = {
      {"", own.version},
      {"Target: ", own.target},
      {"Configured with (in part): ", telling_configuration(own.configuration)},
      {"Library: ", contains(it.code, "#include") ? own.library : ""}};
  std::string text;
  for (const auto& [label, fact] : lines) {
    if (!fact.empty()) text += fmt::format("{}{}\n", label, one_line(without_folders(fact)));
  }
  return text;
}

std::string origin_of(const Finding& it) {
  const char* const source = !it.test.has_known_answer() ? "It was found by comparing compilers"
                             : it.is_generated()
                                 ? "It was generated by a fuzzer and reduced by machine"
                                 : "It was found by machine, from a suite of tests";
  return fmt::format("{} (prime-ring-stress).", source);
}

std::string description_of(const Cause& cause, const Findings& hunt, const Markup& markup) {
  const Finding& it = cause.first();
  const EvaluatorRecord& own = hunt.evaluator(it.compiler);
  const auto paragraph = [&](std::vector<std::string> sentences) {
    std::erase(sentences, "");
    const std::string text = fmt::format("{}", fmt::join(sentences, " "));
    return text.empty() ? "" : markup.sentence(text) + '\n';
  };
  const auto link = [&](const char* text, const std::string& url) {
    return url.empty() ? "" : fmt::format(fmt::runtime(markup.link), text, url) + '\n';
  };
  const std::string name = it.cause.blames_bytecode() ? name_in_report(own, it)
                                                      : replaced(public_name(own), " bytecode", "");
  std::string witnesses;
  for (const std::string& line : witness_lines(it, hunt)) witnesses += paragraph({line});
  std::vector<std::string> parts = {
      paragraph(
          {fmt::format("{} {} C++{} program:", name, words_for(it).verb, it.shown().standard)}),
      markup.block(code_to_show(it), "cpp"),
      markup.block(session_of(it, own), "console"),
      paragraph({it.kind() == Kind::hang ? fmt::format("There is {}.", it.got) : "",
                 in_american(what_is_right(it)), in_american(rule_sentence(it)),
                 doubt_sentence(it)}),
      witnesses,
      paragraph({history_sentence(it, own.family), silent_versions_sentence(it, own.family),
                 standards_sentence(it), lack_sentence(it),
                 it.cause.cure.empty()
                     ? ""
                     : fmt::format("Workaround: {}.", replaced(it.cause.cure, "`", ""))}),
      link("Compiler Explorer, on trunk, which I have not tested", compiler_explorer_url(it, own)),
      link("It is already reported", upstream_url(cause.reported(), hunt)),
      markup.block(build_of(it, own), ""),
      paragraph({origin_of(it)})};
  std::erase(parts, "");
  return fmt::format("{}", fmt::join(parts, "\n"));
}

}  // namespace

std::string markdown_report(const Cause& cause, const Findings& hunt) {
  // A title is no Markdown on GitHub, and the comment keeps it from being shown as such here.
  return fmt::format("<!-- Title: {} -->\n\n{}",
                     replaced(tracker_title(cause.first(), hunt), "-->", "-- >"),
                     description_of(cause, hunt, markdown));
}

std::string bugzilla_report(const Cause& cause, const Findings& hunt) {
  const Finding& it = cause.first();
  const auto versions = [&](Standing standing) {
    const std::vector<Version> all = versions_that_are(standing, CompilerFamily::gcc, it.versions);
    return fmt::format("{}", fmt::join(transformed(all, version_text), ", "));
  };
  const std::string version = version_text(version_of(hunt.evaluator(it.compiler)));
  const std::pair<const char*, std::string> fields[] = {
      {"Summary", tracker_title(it, hunt)},
      {"Component", it.in_library ? "libstdc++" : "c++"},
      {"Version", version},
      {"Keywords", words_for(it).keyword},
      {"Known to work", versions(Standing::good)},
      {"Known to fail", it.versions.empty() ? version : versions(Standing::bad)}};
  std::string text;
  for (const auto& [label, field] : fields) {
    if (!field.empty()) text += fmt::format("{}: {}\n", label, field);
  }
  return text + '\n' + description_of(cause, hunt, plain_text);
}

}  // namespace prime_ring::tools
