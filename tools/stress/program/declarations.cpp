#include "declarations.hpp"

#include "immediate.hpp"

namespace prime_ring::tools::generate {

void verify_tree(const TranslationUnit& unit) {
  const Classes classes(unit);
  for_each_node(unit, [&](const Node& it) { it.verify(classes); });
  const ImmediateFunctions immediate(unit);
  for (const Child& it : unit.declarations) {
    if (it->is<ClassDefinition>()) immediate.verify(it.get<ClassDefinition>());
  }
}

}  // namespace prime_ring::tools::generate
