#include "gnuplot.hpp"

#include "error.hpp"
#include "files.hpp"
#include "process.hpp"

namespace prime_ring::tools {

std::string plot_svg(const std::string& script, int width, int height) {
  if (!find_program("gnuplot")) fail("plots need gnuplot, which is not on PATH");
  const ScratchFolder folder;
  write_file(folder / "plot.gp",
             fmt::format("set terminal svg size {},{} font 'sans-serif,12' noenhanced "
                         "background 'white'\nset output ARG1\n{}\n",
                         width, height, script));
  run_checked({"gnuplot", "-d", "-c", folder / "plot.gp", folder / "plot.svg"});
  const std::string svg = read_file(folder / "plot.svg");
  return svg.substr(svg.find("<svg"));
}

}  // namespace prime_ring::tools
