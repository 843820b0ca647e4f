#include "printer.hpp"

#include <boost/range/adaptor/reversed.hpp>

namespace prime_ring::tools::generate {

namespace {

/// Adds a `*` or the like, which binds less tightly than an array's brackets.
void add_prefix(Printer::Spelling& spelling, const Type& inner, const std::string& prefix) {
  spelling.before += inner.is_array() ? " (" + prefix : prefix;
  if (inner.is_array()) spelling.after.insert(0, ")");
}

}  // namespace

void Node::print_copy_initialiser(Printer& p) const {
  p.parenthesised_if(precedence() == Precedence::comma, [&] { print(p); });
}

void Node::print_direct_initialiser(Printer& p, const Type& target) const {
  p.write("(", Initialiser{target, *this}, ")");
}

void Node::print_as_object(Printer& p, Precedence of_access) const {
  // With a member access after it, no statement can be taken for a declaration.
  if (p.hazard == Printer::Hazard::start_of_statement) p.hazard = Printer::Hazard::none;
  p.parenthesised_if(precedence() < of_access, [&] { print(p); });
  p.write(".");
}

void Node::print_as_body(Printer& p) const { p.statement(*this); }

std::string Printer::text() {
  std::size_t last = 0;
  for (const Child& it : unit_.declarations) {
    last = lines_.size();
    statement(it);
  }
  std::string all;
  for (const std::string& it : required_) all.append(it).append("\n");
  for (std::size_t at = 0; at < lines_.size(); ++at) {
    if (at == last) last_declaration_at_ = all.size();
    all.append(lines_[at].indent, ' ').append(lines_[at].text).append("\n");
  }
  return all;
}

void Printer::require(std::string_view declaration) {
  if (std::ranges::count(required_, declaration) == 0) required_.emplace_back(declaration);
}

void Printer::statement(const Node& node) {
  end_line();
  node.print(*this);
  end_line();
}

void Printer::block(const std::function<void()>& inside) {
  constexpr std::size_t most_joined = 3;
  constexpr std::size_t widest = 96;
  put("{");
  const std::size_t opening = lines_.size() - 1;
  end_line();
  indent_ += 2;
  inside();
  indent_ -= 2;
  end_line();

  const std::span inner = std::span(lines_).subspan(opening + 1);
  std::size_t width = lines_[opening].indent + lines_[opening].text.size();
  for (const Line& it : inner) width += it.text.size() + 1;
  if (inner.size() <= most_joined && width <= widest) {
    for (const Line& it : inner) lines_[opening].text.append(" ").append(it.text);
    if (!inner.empty()) lines_[opening].text += ' ';
    lines_.resize(opening + 1);
    is_line_open_ = true;
  }
  put("}");
}

void Printer::binary(const Child& left, Operator operation, const Child& right) {
  const Precedence own = facts(operation).precedence;
  // Clang refuses `a < b < c` by default.
  write(Operand{left, own == Precedence::relational ? tighter_than(own) : own}, " ", operation, " ",
        Operand{right, tighter_than(own)});
}

void Printer::named_cast(std::string_view cast, const Type& type, const Child& operand) {
  write(cast, "<", type, ">(", Operand{operand, Precedence::comma}, ")");
}

void Printer::parenthesised_if(bool needed, const std::function<void()>& inside) {
  if (needed) put("(");
  inside();
  if (needed) put(")");
}

bool Printer::takes_log(Name callee) {
  if (!takes_log_.contains(callee)) takes_log_[callee] = classes.takes_log(callee);
  return takes_log_[callee];
}

void Printer::put(std::string_view token) {
  if (token.empty()) return;
  if (!std::exchange(is_line_open_, true)) lines_.push_back({indent_});
  const Hazard before = std::exchange(hazard, Hazard::none);
  if ((before == Hazard::plus && token.front() == '+') ||
      (before == Hazard::minus && token.front() == '-'))
    lines_.back().text += ' ';
  lines_.back().text += token;
}

void Printer::put(const Type& type) {
  const Spelling it = spelling(type);
  write(it.before, it.after);
}

void Printer::put(const Operand& it) {
  parenthesised_if(it.node.precedence() < it.least, [&] { it.node.print(*this); });
}

void Printer::put(const CastTo& it) {
  if (it.type.is_vector()) return write(it.type, "{0, ", AsScalar{Scalar::i32, it.node}, "}");
  if (it.node.type.is_vector()) return write(Operand{it.node, Precedence::postfix}, "[1]");
  write("(", it.type, ")", Operand{it.node, Precedence::unary});
}

void Printer::put(const AsScalar& it) {
  it.node.converts_to(it.scalar) ? put(Operand{it.node, Precedence::assignment})
                                 : put(CastTo{{it.scalar}, it.node});
}

void Printer::put(const Initialiser& it) {
  if (it.type.is_reference()) return put(Operand{it.node, Precedence::assignment});
  if (it.type.is_number()) return put(AsScalar{it.type.scalar(), it.node});
  it.node.print_copy_initialiser(*this);
}

void Printer::put(const Body& it) {
  block([&] { it.node.print_as_body(*this); });
}

void Printer::put(const Declarator& it) {
  const Spelling around = spelling(it.type);
  write(around.before, it.is_const ? " const " : " ", it.name, around.after);
  if (it.type.is_bit_field()) write(" : ", it.type.width());
}

const std::string* Printer::parameter_for(const decltype(Parameter::argument)& it) const {
  for (const Parameter& parameter : boost::adaptors::reverse(parameters)) {
    if (parameter.argument == it) return &parameter.name;
  }
  return nullptr;
}

std::string Printer::spelling_of(IntConstant it) const {
  const std::string* const parameter = parameter_for(it.value);
  return parameter != nullptr ? *parameter : std::to_string(it.value);
}

const std::string& Printer::identifier(Name name) {
  if (const std::string* const parameter = parameter_for(class_type(name))) return *parameter;
  std::string& called = identifiers_[name];
  if (called.empty()) {
    const int earlier = counts_[name.kind]++;
    const auto letter = static_cast<char>(name.kind);
    called = name.kind == Name::Kind::class_ ? std::string(1, static_cast<char>(letter + earlier))
                                             : letter + std::to_string(earlier + 1);
  }
  return called;
}

Printer::Spelling Printer::object_spelling(const Type& type) {
  if (type.is_class()) return {identifier(type.class_name()), ""};
  if (type.is_number()) {
    const ScalarFacts& own = facts(type.scalar());
    if (!own.definition.empty()) require(own.definition);
    const std::string* const parameter = parameter_for(Type{type.scalar()});
    return {parameter != nullptr ? *parameter : std::string(own.spelling), ""};
  }
  if (type.is_null_pointer()) return {"decltype(nullptr)", ""};
  Spelling it;
  if (type.is_array()) {
    it = object_spelling(type.element());
    it.after.insert(0, '[' + spelling_of({type.extent()}) + ']');
  } else if (type.is_pointer()) {
    it = object_spelling(type.pointee());
    add_prefix(it, type.pointee(), "*");
  } else {
    const auto& [cls, member] = std::get<MemberPointer>(type.shape);
    it = object_spelling(*member);
    add_prefix(it, *member, (member->is_array() ? "" : " ") + identifier(cls) + "::*");
  }
  return it;
}

Printer::Spelling Printer::spelling(const Type& type) {
  Spelling it = object_spelling(type);
  if (type.is_const())
    it.before = type.holds_pointer() ? it.before + " const" : "const " + it.before;
  if (type.is_reference()) add_prefix(it, type, type.is_xvalue() ? "&&" : "&");
  return it;
}

}  // namespace prime_ring::tools::generate
