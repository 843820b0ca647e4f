#include "printer.hpp"

#include <common/text.hpp>
#include <stress/cases/code.hpp>

namespace prime_ring::tools::generate {
namespace {

std::string indented(const std::string& code) {
  std::string text;
  std::size_t depth = 0;
  for (const std::string& line : split(code, '\n')) {
    if (line.starts_with('}') && depth > 0) --depth;
    text += std::string(2 * depth, ' ') + line + '\n';
    if (line.ends_with('{')) ++depth;
  }
  return text;
}

}  // namespace

std::string Printer::program_text() {
  std::string code = text(root_);
  if (calls_note) {
    code.insert(
        0,
        fmt::format(
            "constexpr unsigned note(unsigned* t, unsigned k) {{ *t = *t * {} + k; return k; }}\n",
            radix));
  }
  if (contains(code, "Scoped")) code.insert(0, "enum class Scoped : unsigned short {};\n");
  if (contains(code, "Plain")) code.insert(0, "enum Plain : signed char {};\n");
  return packed(indented(code));
}

std::string Printer::operand(const Node& node) {
  const std::string bare = text(node);
  const bool has_prefix = contains("-*(", bare.substr(0, 1));
  return node.is(comma) || ((node.construct->traits & tight) != 0 && !has_prefix)
             ? bare
             : '(' + bare + ')';
}

std::string Printer::selector(const Node& node) {
  return node.is(indirection) && node.form == 1 ? operand(node.kids[0]) + "->"
                                                : operand(node) + '.';
}

std::string Printer::as_scalar(Scalar scalar, const Node& node) {
  const bool is_small =
      node.is(literal) && node.type.scalar == Scalar::i32 && node.number >= 0 && node.number < 100;
  const bool takes_small = scalar != Scalar::boolean && !facts(scalar).is_enum;
  if (has_scalar(node, scalar) || (is_small && takes_small)) return text(node);
  return fmt::format("({}){}", facts(scalar).spelling, operand(node));
}

std::string Printer::initialiser(const Type& type, const Node& node) {
  if (type.is_reference()) return text(node);
  if (type.is_number()) return as_scalar(type.scalar, node);
  const std::string whole_text = text(node);
  if (node.is(braces) && type.is_class()) return whole_text.substr(whole_text.find('{'));
  const bool may_be_bare = node.is(copy) && node.form == 0 && !is_prvalue(node.kids[0]);
  return may_be_bare ? whole_text.substr(whole_text.find('(') + 1,
                                         whole_text.size() - whole_text.find('(') - 2)
                     : whole_text;
}

std::string Printer::direct_initialiser(const Type& type, const Node& node) {
  if (node.is(uninitialised)) return "";
  if (node.is(construction)) return text(node).substr(class_name(type.cls).size());
  return node.is(braces) ? initialiser(type, node) : '(' + initialiser(type, node) + ')';
}

std::string Printer::lines(const Node& node) {
  if (!node.is(block)) return text(node) + '\n';
  std::string all;
  for (const Node& kid : node.kids) all += text(kid) + '\n';
  return all;
}

const std::string& Printer::name(int of, char letter) {
  std::string& called = names_[of];
  if (called.empty()) {
    const int count = counts_[letter]++;
    called = letter == 'A' ? std::string(1, static_cast<char>('A' + count))
                           : fmt::format("{}{}", letter, count + 1);
  }
  return called;
}

std::string Printer::type_name(const Type& type) {
  std::string bare =
      (type.cls != 0 ? class_name(type.cls) : std::string(facts(type.scalar).spelling)) +
      (type.pointer ? "*" : "");
  switch (type.category) {
    case Category::lvalue:
      return bare + '&';
    case Category::xvalue:
      return bare + "&&";
    case Category::constant:
      return type.pointer ? bare + " const&" : "const " + bare + '&';
    default:
      return bare;
  }
}

std::string Printer::declarator(const Type& type, const std::string& called) {
  const std::string start = type_name(type) + ' ' + called;
  if (type.is_array()) return fmt::format("{}[{}]", start, type.extent);
  return type.bits > 0 ? fmt::format("{} : {}", start, type.bits) : start;
}

std::string Printer::log_argument(int callee, bool has_more) {
  if (!takes_log_.contains(callee)) takes_log_[callee] = types.takes_log(callee);
  return takes_log_[callee] ? std::string(log_pointer()) + (has_more ? ", " : "") : "";
}

}  // namespace prime_ring::tools::generate
