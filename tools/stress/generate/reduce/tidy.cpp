#include "tidy.hpp"

#include <boost/range/adaptor/reversed.hpp>
#include <set>

#include "weight.hpp"

namespace prime_ring::tools::generate {

namespace {

/// Leaves out the innermost optional operand round each use of a name that is gone. False if there
/// is none.
bool drop_dangling(Node& node, const std::set<Name>& declared) {
  const auto is_gone = [&](Name name) { return name && !declared.contains(name); };
  if ((node.has(Trait::refers) && is_gone(node.name)) || is_gone(node.type.class_name()))
    return false;
  bool is_whole = true;
  for_each_operand(node, [&](Child& operand, bool is_optional) {
    if (drop_dangling(*operand, declared)) return;
    if (is_optional) operand = {};
    is_whole = is_whole && is_optional;
  });
  node.erase_empty_operands();
  if (is_whole) node.adapt_form();
  return is_whole;
}

}  // namespace

void tidy(TranslationUnit& unit) {
  for (std::size_t before = 0, size = size_of(unit); size != before;
       before = std::exchange(size, size_of(unit))) {
    std::set<Name> declared;
    std::set<Name> used = {Name{}};  // solve has no name
    for (const Child& declaration : boost::adaptors::reverse(unit.declarations)) {
      if (!used.contains(declaration->name)) continue;
      for_each_node(*declaration, [&](const Node& it) {
        if (it.has(Trait::declares)) declared.insert(it.name);
        if (it.has(Trait::refers)) used.insert(it.name);
        if (const Name cls = it.type.class_name()) used.insert(cls);
      });
    }
    std::erase_if(unit.declarations, [&](const Child& it) { return !used.contains(it->name); });
    drop_dangling(unit, declared);
  }
}

}  // namespace prime_ring::tools::generate
