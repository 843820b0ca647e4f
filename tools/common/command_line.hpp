// What the tools' main functions share.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <string>
#include <vector>

namespace prime_ring::tools {

/// Makes a number option decimal: left alone, CLI11 reads 010 as eight and wraps -1 round.
inline CLI::Validator decimal() {
  const auto normalise = [](std::string& text) -> std::string {
    const std::size_t sign = text.starts_with('+') ? 1 : 0;
    if (text.size() == sign || text.find_first_not_of("0123456789", sign) != std::string::npos) {
      return text + " is not a whole number in decimal digits";
    }
    text.erase(0, std::min(text.find_first_not_of('0', sign), text.size() - 1));
    return text.size() > 9 ? text + " is too large" : "";
  };
  return {normalise, ""};
}

/// Takes the name of one of `rows`.
CLI::Validator named_in(const auto& rows) {
  std::vector<std::string> names;
  names.reserve(std::size(rows));
  for (const auto& row : rows) names.emplace_back(row.name);
  return CLI::IsMember(names);
}

inline CLI::App& add_command(CLI::App& app, const std::string& name, const std::string& purpose,
                             const std::string& example) {
  return *app.add_subcommand(name, purpose)
              ->footer("Example: " + app.get_name() + " " + name + " " + example);
}

/// The exit statuses of a program. Commands may set them while they are parsed and run.
struct Status {
  int result = 0;
  int on_usage_error = 2;
  int on_failure = 2;
};

/// Calls `describe`, parses the arguments and so runs the chosen command.
int run_program(const char* name, int argc, char** argv,
                const std::function<void(CLI::App&, Status&)>& describe);

/// The same, with `Options` for the commands to fill in.
template <class Options>
int run_program(const char* name, int argc, char** argv,
                void (*describe)(CLI::App&, Status&, Options&)) {
  Options options;
  return run_program(name, argc, argv,
                     [&](CLI::App& app, Status& status) { describe(app, status, options); });
}

}  // namespace prime_ring::tools
