#include "tree.hpp"

#include <algorithm>
#include <deque>

namespace prime_ring::tools::generate {
namespace {

std::deque<Construct>& defined() {
  static std::deque<Construct> all;
  return all;
}

}  // namespace

const Construct& define(Construct construct) {
  construct.index = defined().size();
  return defined().emplace_back(std::move(construct));
}

const std::vector<const Construct*>& grammar() {
  static const std::vector<const Construct*> sorted = [] {
    std::vector<const Construct*> all;
    for (const Construct& it : defined()) all.push_back(&it);
    std::ranges::sort(all, {}, [](const Construct* it) {
      return std::tuple(it->forms[0].name, it->forms[0].rule, it->sorts);
    });
    return all;
  }();
  return sorted;
}

}  // namespace prime_ring::tools::generate
