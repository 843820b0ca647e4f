#include "declarations.hpp"

#include "printer.hpp"

namespace prime_ring::tools::generate {

void TranslationUnit::print(Printer& p) const {
  for (const Child& it : declarations) p.statement(*it);
}

void verify_tree(const TranslationUnit& unit) {
  const Classes classes(unit);
  for_each_node(unit, [&](const Node& it) { it.verify(classes); });
}

}  // namespace prime_ring::tools::generate
