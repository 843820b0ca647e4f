#include <checker/explain.hpp>
#include <cmath>
#include <common/error.hpp>
#include <numbers>

#include "commands.hpp"

namespace prime_ring::tools {
namespace {

constexpr double radius = 180;

/// The x and y attributes of the point `turns` of the way clockwise from the top.
std::string point(double turns, double distance, std::string_view prefix = "") {
  const double angle = 2 * std::numbers::pi * turns;
  return fmt::format(R"({0}x="{1:.1f}" {0}y="{2:.1f}")", prefix, distance * std::sin(angle),
                     -distance * std::cos(angle));
}

std::string label(const std::string& place, int size, std::string_view colour,
                  const std::string& text) {
  return fmt::format("<text {} dy=\"0.35em\" font-size=\"{}\" fill=\"{}\">{}</text>\n", place, size,
                     colour, text);
}

}  // namespace

std::string draw(Rings rings, std::size_t rank) {
  const Ring ring = ring_at(rings, rank);
  const std::string reason = checker::why_no_ring(values_of(ring));
  if (!reason.empty()) fail("that row is no ring: {}", reason);
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="460" height="460" viewBox="-230 -230 460 460" font-family="sans-serif" text-anchor="middle">
<title>Prime ring {}</title>
<rect x="-230" y="-230" width="460" height="460" fill="white"/>
<circle r="{}" fill="none" stroke="#94a3b8" stroke-width="2"/>
)",
      checker::joined(ring), radius);
  const double step = 1.0 / static_cast<double>(ring.size());
  for (std::size_t position = 0; position < ring.size(); ++position) {
    const double turns = static_cast<double>(position) * step;
    const int sum = ring[position] + ring[(position + 1) % ring.size()];
    svg += fmt::format("<circle {} r=\"19\" fill=\"{}\"/>\n", point(turns, radius, "c"),
                       position == 0 ? "#0f172a" : "#1d4ed8");
    svg += label(point(turns, radius), 17, "white", std::to_string(ring[position]));
    svg += label(point(turns + step / 2, radius + 22), 15, "#b45309", std::to_string(sum));
  }
  svg += label(R"(y="-14")", 24, "#0f172a", fmt::format("n = {}", rings.n()));
  svg += label(R"(y="16")", 15, "#475569", fmt::format("ring {} of {}", rank, rings.size()));
  return svg + "</svg>\n";
}

}  // namespace prime_ring::tools
