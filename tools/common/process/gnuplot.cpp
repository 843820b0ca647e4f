#include "gnuplot.hpp"

#include <common/error.hpp>
#include <common/files/files.hpp>

#include "process.hpp"

namespace prime_ring::tools {

std::vector<std::string> plot_svgs(const std::vector<std::string>& scripts, int width, int height) {
  if (scripts.empty()) return {};
  const ScratchFolder folder;
  std::string all;
  for (std::size_t index = 0; index < scripts.size(); ++index) {
    all += fmt::format(
        "reset\nset terminal svg size {0},{1} font 'sans-serif,12' noenhanced background 'white' "
        "name 'plot{2}'\nset output ARG1.'/{2}.svg'\n{3}\nunset output\n",
        width, height, index, scripts[index]);
  }
  write_file(folder / "plots.gp", all);
  run_checked({"gnuplot", "-d", "-c", folder / "plots.gp", folder.path()});
  std::vector<std::string> plots;
  for (std::size_t index = 0; index < scripts.size(); ++index) {
    const std::string svg = read_file(folder / fmt::format("{}.svg", index));
    plots.push_back(svg.substr(svg.find("<svg")));
  }
  return plots;
}

}  // namespace prime_ring::tools
