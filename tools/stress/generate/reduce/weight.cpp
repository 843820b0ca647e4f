#include "weight.hpp"

#include <stress/generate/constructs/functions.hpp>

namespace prime_ring::tools::generate {

namespace {

/// A 0 would not show in the log, nor differ from what was never written.
std::size_t weight_of_number(std::int64_t number) {
  if (number < 0 || number > 10) return 4;
  if (number == 0) return 3;
  return number > 2 ? 2 : static_cast<std::size_t>(number) - 1;
}

std::size_t weight_of_type(const Type& type) {
  if (type.is_array())
    return static_cast<std::size_t>(type.extent()) + weight_of_type(type.element());
  return type.scalar() == Scalar::i32 ? 0 : 3;
}

}  // namespace

std::size_t size_of(const Node& root) {
  std::size_t size = 0;
  for_each_node(root, [&](const Node& /*it*/) { ++size; });
  return size;
}

std::size_t weight_of(const TranslationUnit& unit) {
  std::size_t weight = weight_of_number(unit.radix);
  for_each_node(unit, [&](const Node& it) {
    const bool is_plain = it.is<Literal>() || it.is<NullStatement>() ||
                          it.is<ExpressionStatement>() || it.is<Block>() || it.is<Return>();
    weight += (is_plain ? 20U : 30U) + (it.form_index() != 0 ? 3U : 0U) + weight_of_type(it.type);
    if (it.is<Literal>()) weight += weight_of_number(it.get_if<Literal>()->number);
  });
  return weight;
}

}  // namespace prime_ring::tools::generate
