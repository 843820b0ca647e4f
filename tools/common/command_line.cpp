#include "command_line.hpp"

#include <sstream>

#include "error.hpp"
#include "interrupt.hpp"
#include "output.hpp"
#include "text.hpp"

namespace prime_ring::tools {

int run_program(const char* name, int argc, char** argv,
                const std::function<void(CLI::App&, Status&)>& describe) {
  prepare_streams();
  catch_interrupts();
  Status status;
  try {
    CLI::App app("", name);
    app.set_version_flag("--version", std::string(name) + " " PRIME_RING_VERSION);
    describe(app, status);
    try {
      app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      std::ostringstream text;
      if (app.exit(error, text, text) != 0) {
        tell("{}", safe_lines(text.str()));
        return status.on_usage_error;
      }
      put("{}", text.str());
    }
    flush_output();
  } catch (const std::exception& error) {
    const auto* failure = dynamic_cast<const Failure*>(&error);
    tell("{}: {}\n", name, one_line(error.what()));
    if (failure != nullptr && !failure->details.empty()) {
      tell("{}\n", safe_lines(failure->details));
    }
    status.result = status.on_failure;
  }
  die_if_interrupted();
  return status.result;
}

}  // namespace prime_ring::tools
