// Numbers: literals, conversions, operators and assignments.
#include <bit>
#include <cmath>
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

constexpr std::string_view signs[] = {"+", "-", "*", "/", "%", "&", "|", "^"};
constexpr std::string_view shifts[] = {"<<", ">>"};
constexpr std::string_view relations[] = {"==", "!=", "<", ">", "<=", ">="};
constexpr std::string_view prefixes[] = {"-", "!", "+", "~"};
constexpr std::string_view compounds[] = {"+", "-", "*", "/", "%", "&", "|", "^", "<<", ">>"};
constexpr std::string_view unit_steps[] = {"++", "--"};
constexpr std::size_t real_signs = 4;

/// A scoped enumeration is no number, and how an unsigned bit-field promotes depends on its way.
bool needs_int(const Type& type) {
  return type.scalar == Scalar::scoped_enum || (type.scalar == Scalar::u32 && type.bits > 0);
}

// An assignment may stand wherever an integer does, so one to a real gives an int too.
std::string assigned_text(const Type& type, const std::string& text) {
  return needs_int(type) || type.is_real() ? "int(" + text + ')' : text;
}
Result as_assigned(const Type& type, const Number& number) {
  return result_of(needs_int(type) || type.is_real() ? converted(number, Scalar::i32) : number);
}

/// It is the place too, for `assigned_number`.
Result assigned(Object& target) {
  return {{as_assigned(target.type, target.value.number).number, &target}};
}

/// From C++26 an enumeration may not meet a real.
Node operand_like(Builder& b, const Type& type) {
  return type.is_real() && (b.allows(enumerations) || b.random.chance(75)) ? b.real_value()
                                                                           : b.value();
}

bool grow_two(Builder& b, Node& node, const Type& like, std::size_t choices) {
  node.number = static_cast<std::int64_t>(b.random.below(choices));
  node.kids.push_back(like.is_real() ? b.real_value() : b.value());
  node.kids.push_back(operand_like(b, like));
  return true;
}

template <const auto& Signs>
std::string print_binary(Printer& p, const Node& node) {
  const std::string left = p.operand(node.kids[0]);
  return fmt::format("{} {} {}", left, chosen_by(node, Signs), p.operand(node.kids[1]));
}

template <const auto& Signs>
Result run_unsequenced(Machine& m, const Node& node, const Site& /*site*/) {
  Number sides[2];
  m.unsequenced(node.kids, [&](std::size_t at) { sides[at] = m.number(node.kids[at]); });
  return result_of(operate(chosen_by(node, Signs), sides[0], sides[1]));
}

bool grow_target(Builder& b, Node& node, bool computes) {
  return adopt(node.kids, b.place([&](const Type& it) {
    return it.is_number() && is_writable(it) &&
           (!computes || (!facts(it.scalar).is_enum && it.scalar != Scalar::boolean));
  }));
}

Number update(Machine& m, Object& target, std::string_view sign, const Number& right) {
  const Number old = m.read(target).number;
  m.write(target, {operate(sign, target.type.bits > 0 ? converted(old, Scalar::i32) : old, right)});
  return old;
}

Number reinterpreted(const Number& number, Scalar to) {
  if (number.scalar == Scalar::f32)
    return converted({Scalar::u32, std::bit_cast<std::uint32_t>(static_cast<float>(number.real))},
                     to);
  if (number.scalar == Scalar::f64)
    return converted({Scalar::u64, std::bit_cast<std::uint64_t>(number.real)}, to);
  return converted(number, to);
}

}  // namespace

const Construct& other_integers =
    define({.forms = {{"integer types", "integer types"_topic, "[basic.fundamental]", scalars}}});
const Construct& reals =
    define({.forms = {{"floating point", "floating point"_topic, "[basic.fundamental]", scalars}}});
const Construct& enumerations =
    define({.forms = {{"enumeration", "enumeration"_topic, "[dcl.enum]", scalars}}});

/// A real one counts quarters.
const Construct& literal = define(
    {.forms = {{"", {}, "[lex.literal]"}},
     .sorts = whole | real,
     .traits = tight | typed | leaf,
     .weight = 45,
     .grow =
         [](Builder& b, Node& node) {
           node.number = node.type.is_real() ? b.random.between(-12, 40) : b.random.between(0, 9);
           if (node.type.is_real() || !b.tries(other_integers, 30)) return true;
           node.type.scalar =
               static_cast<Scalar>(b.random.below(static_cast<std::size_t>(Scalar::f32)));
           const Wide most = most_of(node.type.scalar);
           const Wide edges[] = {
               least_of(node.type.scalar), most, most - 1, most / 2 + 1, -1, b.random.next()};
           node.number = static_cast<std::int64_t>(b.random.one_of(edges));
           return true;
         },
     .print =
         [](Printer& /*p*/, const Node& node) {
           const Scalar scalar = node.type.scalar;
           if (node.type.is_real())
             return fmt::format("{:.2f}{}", static_cast<double>(node.number) / 4,
                                scalar == Scalar::f32 ? "f" : "");
           const Wide value = converted({Scalar::i64, node.number}, scalar).whole;
           if (scalar > Scalar::u64) return fmt::format("({}){}", facts(scalar).spelling, value);
           const char* const suffixes[] = {"", "U", "LL", "ULL"};
           const char* const suffix = suffixes[static_cast<int>(scalar)];
           return value < 0 && value == least_of(scalar)
                      ? fmt::format("-{}{} - 1", -value - 1, suffix)
                      : fmt::format("{}{}", value, suffix);
         },
     .run =
         [](Machine& /*m*/, const Node& node, const Site& /*site*/) {
           const Number quarters{Scalar::f64, 0, static_cast<double>(node.number) / 4};
           return result_of(
               converted(node.type.is_real() ? quarters : Number{Scalar::i64, node.number},
                         node.type.scalar));
         }});

const Construct& load = define(
    {.forms = {{"", {}, "[conv.lval]"}},
     .sorts = whole | real | pointer,
     .traits = tight | typed | leaf,
     .weight = 55,
     .grow =
         [](Builder& b, Node& node) {
           const Type wanted = node.type;
           if (!wrap(node, b.place([&](const Type& it) {
                 return wanted.is_pointer() ? it.object() == wanted
                                            : it.is_number() && it.is_real() == wanted.is_real();
               })))
             return false;
           node.type = node.type.is_number() && needs_int(node.type) ? Type{}
                                                                     : node.type.element().object();
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           const Node& from = node.kids[0];
           return from.type.is_number() && needs_int(from.type) ? "int(" + p.text(from) + ')'
                                                                : p.text(from);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object& from = m.place(node.kids[0], {.purpose = Purpose::access});
           const Value value = m.read(from);
           return from.type.is_number() && needs_int(from.type)
                      ? as_assigned(from.type, value.number)
                      : Result{value};
         }});

const Construct& arithmetic = define(
    {.forms = {{"arithmetic", "arithmetic"_topic, "[expr.arith.conv]"}},
     .sorts = whole | real,
     .weight = 14,
     .grow =
         [](Builder& b, Node& node) {
           return grow_two(
               b, node, node.type,
               node.type.is_real() || !b.allows(other_integers) ? real_signs : std::size(signs));
         },
     .print = print_binary<signs>,
     .run = run_unsequenced<signs>});

const Construct& relation = define(
    {.forms = {{"comparison", "comparison"_topic, "[expr.rel]"}},
     .sorts = whole,
     .weight = 6,
     .grow = [](Builder& b,
                Node& node) { return grow_two(b, node, b.some_scalar(), std::size(relations)); },
     .print = print_binary<relations>,
     .run = run_unsequenced<relations>});

const Construct& shift =
    define({.forms = {{"shift", "shift"_topic, "[expr.shift]", scalars}},
            .sorts = whole,
            .grow =
                [](Builder& b, Node& node) {
                  grow_two(b, node, {}, std::size(shifts));
                  if (b.random.chance(40))
                    node.kids[1] = make_literal(b.random.one_of(std::array{7, 15, 30, 31, 32, 63}));
                  return true;
                },
            .print = print_binary<shifts>,
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  const Number left = m.number(node.kids[0]);
                  return result_of(operate(chosen_by(node, shifts), left, m.number(node.kids[1])));
                }});

constexpr std::string_view connectives[] = {"&&", "||"};
const Construct& logic = define(
    {.forms = {{"short circuit", "short circuit"_topic, "[expr.log.and]", scalars | lifetimes}},
     .sorts = whole,
     .grow = [](Builder& b, Node& node) { return grow_two(b, node, {}, std::size(connectives)); },
     .print = print_binary<connectives>,
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           const bool left = m.number(node.kids[0]).is_true();
           return result_of(truth(left == (chosen_by(node, connectives) == "||")
                                      ? left
                                      : m.number(node.kids[1]).is_true()));
         }});

const Construct& prefix =
    define({.forms = {{"unary operator", "arithmetic"_topic, "[expr.unary.op]", scalars}},
            .sorts = whole,
            .grow =
                [](Builder& b, Node& node) {
                  node.number = static_cast<std::int64_t>(b.random.below(std::size(prefixes)));
                  return adopt(node.kids, b.value());
                },
            .print =
                [](Printer& p, const Node& node) {
                  return std::string(chosen_by(node, prefixes)) + p.operand(node.kids[0]);
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  const Number it = promoted(m.number(node.kids[0]));
                  const std::string_view sign = chosen_by(node, prefixes);
                  require(!facts(it.scalar).is_real);
                  if (sign == "!") return result_of(truth(!it.is_true()));
                  return result_of(sign == "~" ? operate("^", it, {Scalar::i32, -1})
                                               : operate(sign, {}, it));
                }});

const Construct& conversion = define(
    {.forms = {{"conversion", "conversion"_topic, "[conv.integral]", scalars}},
     .sorts = whole | real,
     .traits = typed,
     .weight = 15,
     .grow =
         [](Builder& b, Node& node) {
           const Type other = b.some_scalar();
           if (!node.type.is_real() && !other.is_real() && other.scalar != Scalar::scoped_enum)
             node.type = other;
           return adopt(node.kids, facts(node.type.scalar).is_enum
                                       ? b.value()
                                       : operand_like(b, b.some_scalar()));
         },
     .print =
         [](Printer& p, const Node& node) {
           return fmt::format("({}){}", facts(node.type.scalar).spelling, p.operand(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return result_of(converted(m.number(node.kids[0]), node.type.scalar));
         }});

/// From the scalar in `number`.
const Construct& reinterpretation = define(
    {.forms = {{"bit_cast", "bit_cast"_topic, "[bit.cast]", scalars, 20, "", "<bit>"}},
     .sorts = whole,
     .traits = tight | typed,
     .weight = 5,
     .grow =
         [](Builder& b, Node& node) {
           const Type from = b.some_scalar();
           node.type = {static_cast<Scalar>(b.random.below(static_cast<std::size_t>(Scalar::f32)))};
           for (int left = 8; left > 0 && facts(node.type.scalar).bits != facts(from.scalar).bits;
                --left) {
             node.type = {
                 static_cast<Scalar>(b.random.below(static_cast<std::size_t>(Scalar::f32)))};
           }
           node.number = static_cast<std::int64_t>(from.scalar);
           return facts(node.type.scalar).bits == facts(from.scalar).bits &&
                  adopt(node.kids, b.initialiser(from));
         },
     .print =
         [](Printer& p, const Node& node) {
           const ScalarFacts& from = chosen_by(node, scalar_facts);
           require(from.bits == facts(node.type.scalar).bits);
           return fmt::format("std::bit_cast<{}>(({}){})", facts(node.type.scalar).spelling,
                              from.spelling, p.operand(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return result_of(
               reinterpreted(converted(m.number(node.kids[0]), static_cast<Scalar>(node.number)),
                             node.type.scalar));
         }});

const Construct& store =
    define({.forms = {{"assignment", "assignment"_topic, "[expr.assign]"}},
            .sorts = whole,
            .traits = acts,
            .grow =
                [](Builder& b, Node& node) {
                  return grow_target(b, node, false) &&
                         adopt(node.kids, operand_like(b, node.kids[0].type));
                },
            .print =
                [](Printer& p, const Node& node) {
                  const Type& type = node.kids[0].type;
                  const std::string left = p.text(node.kids[0]);
                  return assigned_text(
                      type, left + " = " +
                                (facts(type.scalar).is_enum ? p.as_scalar(type.scalar, node.kids[1])
                                                            : p.text(node.kids[1])));
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  const Number right = m.number(node.kids[1]);
                  Object& target = m.place(node.kids[0], {.purpose = Purpose::store_into});
                  m.write(target, {right});
                  return assigned(target);
                }});

const Construct& compound = define(
    {.forms = {{"compound assignment", "assignment"_topic, "[expr.assign]", scalars | objects}},
     .sorts = whole,
     .traits = acts,
     .grow =
         [](Builder& b, Node& node) {
           if (!grow_target(b, node, true)) return false;
           const Type like = node.kids[0].type.is_real() ? node.kids[0].type : b.some_scalar();
           node.number = static_cast<std::int64_t>(
               b.random.below(like.is_real() ? real_signs : std::size(compounds)));
           return adopt(node.kids, operand_like(b, like));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string left = p.text(node.kids[0]);
           return assigned_text(
               node.kids[0].type,
               fmt::format("{} {}= {}", left, chosen_by(node, compounds), p.text(node.kids[1])));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           const Number right = m.number(node.kids[1]);
           Object& target = m.place(node.kids[0], {.purpose = Purpose::access});
           update(m, target, chosen_by(node, compounds), right);
           return assigned(target);
         }});

const Construct& increment = define(
    {.forms = {{"increment", "assignment"_topic, "[expr.pre.incr]", scalars | objects},
               {"postfix", "assignment"_topic, "[expr.post.incr]"}},
     .sorts = whole,
     .traits = acts,
     .grow =
         [](Builder& b, Node& node) {
           node.number = b.random.between(0, 1);
           return grow_target(b, node, true);
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string sign(chosen_by(node, unit_steps));
           return assigned_text(node.kids[0].type, node.form == 0 ? sign + p.operand(node.kids[0])
                                                                  : p.operand(node.kids[0]) + sign);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object& target = m.place(node.kids[0], {.purpose = Purpose::access});
           const Number old =
               update(m, target, chosen_by(node, unit_steps).substr(1), {Scalar::i32, 1});
           return node.form == 0 ? assigned(target) : as_assigned(target.type, old);
         }});

namespace {

const Construct& some_change(Builder& b) {
  return b.tries(compound, 35) ? compound : b.tries(increment, 20) ? increment : store;
}

}  // namespace

const Construct& assigned_number =
    define({.forms = {{"assignment as an lvalue", "assignment as an lvalue"_topic, "[expr.assign]",
                       scalars | objects}},
            .sorts = place,
            .traits = tight,
            .weight = 5,
            .grow =
                [](Builder& b, Node& node) {
                  if (!adopt(node.kids, b.grow(some_change(b)))) return false;
                  node.kids[0].form = 0;
                  node.type = node.kids[0].kids[0].type;
                  return !needs_int(node.type) && !node.type.is_real();
                },
            .print =
                [](Printer& p, const Node& node) {
                  const Node& it = node.kids[0];
                  require((it.is(store) || it.is(compound) || it.is(increment)) && it.form == 0 &&
                          it.kids[0].type == node.type);
                  return '(' + p.text(it) + ')';
                },
            .run = [](Machine& m, const Node& node,
                      const Site& /*site*/) { return result_of(m.place(node.kids[0])); }});

const Construct& change = define({.forms = {{"", {}, "[stmt.expr] that changes a number"}},
                                  .sorts = statement,
                                  .traits = leaf,
                                  .weight = 22,
                                  .grow = [](Builder& b, Node& node) {
                                    node.construct = &discard;
                                    return adopt(node.kids, b.grow(some_change(b)));
                                  }});

}  // namespace prime_ring::tools::generate
