// Pointers.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

/// Where a pointer stands. An object that is in no array is one of its own.
struct Position {
  std::vector<Object*> array;
  Wide index;
};

Position position_of(const Value& address) {
  require(address.object != nullptr && address.object->alive && !address.object->is_base());
  const Object* const outer = address.object->parent;
  std::vector<Object*> array = outer != nullptr && outer->type.is_array()
                                   ? std::vector(outer->parts.begin(), outer->parts.end())
                                   : std::vector{address.object};
  const Wide index =
      std::ranges::find(array, address.object) - array.begin() + (address.is_past ? 1 : 0);
  return {std::move(array), index};
}

Value moved_by(const Value& address, Wide steps) {
  const auto [array, from] = position_of(address);
  const Wide to = from + steps;
  if (to < 0 || to > std::ssize(array)) throw Stop{"pointer out of bounds"};
  return {
      {}, array[std::min(static_cast<std::size_t>(to), array.size() - 1)], to == std::ssize(array)};
}

/// Null, or what it points to, which must be alive.
Object* pointee_of(const Value& address) {
  require(address.object == nullptr || (address.object->alive && !address.is_past));
  return address.object;
}

bool grow_pointer_target(Builder& b, Node& node) {
  return b.allows(pointers) &&
         wrap(node, b.place([](const Type& it) { return it.is_pointer() && is_writable(it); }));
}

bool is_in_union(Machine& m, const Object* it) {
  return it != nullptr &&
         ((it->type.is_class() && m.types.is_union(it->type.cls)) || is_in_union(m, it->parent));
}

Number compare_pointers(Machine& m, const Node& node, const Value& a, const Value& b) {
  if (node.form == 0) {
    if (a.object == nullptr || b.object == nullptr ||
        (a.object == b.object && a.is_past == b.is_past))
      return truth(a.object == b.object);
    require(!a.is_past && !b.is_past && a.object->alive && b.object->alive &&
            !is_in_union(m, a.object) && !is_in_union(m, b.object));
    return truth(false);
  }
  const Position left = position_of(a);
  const Position right = position_of(b);
  if (left.array != right.array)
    throw Stop{node.form == 1 ? "difference of unrelated pointers" : ""};
  return node.form == 1 ? Number{Scalar::i32, left.index - right.index}
                        : truth(left.index < right.index);
}

}  // namespace

const Construct& pointers = define(
    {.forms = {{"pointer", "pointer"_topic, "[basic.compound]", objects | scalars | classes}}});

const Construct& null = define(
    {.forms = {{"null pointer", "pointer"_topic, "[conv.ptr]"}},
     .sorts = pointer,
     .traits = leaf,
     .grow = [](Builder& /*b*/, Node& /*node*/) { return true; },
     .print = [](Printer& p,
                 const Node& node) { return fmt::format("({})nullptr", p.type_name(node.type)); },
     .run = [](Machine& /*m*/, const Node& /*node*/, const Site& /*site*/) { return Result{}; }});

const Construct& address =
    define({.forms = {{"", {}, "[expr.unary.op] address"}},
            .sorts = pointer,
            .traits = leaf,
            .weight = 90,
            .grow =
                [](Builder& b, Node& node) {
                  return adopt(node.kids,
                               b.place([&](const Type& it) { return it == node.type.pointee(); }));
                },
            .print = [](Printer& p, const Node& node) { return '&' + p.operand(node.kids[0]); },
            .run = [](Machine& m, const Node& node,
                      const Site& /*site*/) { return result_of(m.place(node.kids[0])); }});

const Construct& indirection =
    define({.forms = {{"", {}, "[expr.unary.op] indirection"},
                      {"arrow", "arrow"_topic, "[expr.ref]"},
                      {"subscript of a pointer", "pointer arithmetic"_topic, "[expr.sub]",
                       objects | scalars}},
            .traits = tight,
            .weight = 5,
            .step =
                [](Builder& b, Node& node) {
                  if (!node.type.is_pointer()) return false;
                  node.type = node.type.pointee();
                  if (node.form == 1 && !node.type.is_class()) node.form = 0;
                  if (node.form == 2) node.number = b.random.one_of(std::array{0, 0, 1, -1});
                  return true;
                },
            .print =
                [](Printer& p, const Node& node) {
                  const std::string held = p.operand(node.kids[0]);
                  return node.form == 2 ? fmt::format("{}[{}]", held, node.number) : '*' + held;
                },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  Value held = m.peek(m.place(node.kids[0], {.purpose = Purpose::access}));
                  if (node.form == 2) held = moved_by(held, node.number);
                  if (held.object != nullptr && !held.is_past) return result_of(*held.object);
                  throw Stop{site.purpose == Purpose::other ? ""
                             : held.is_past                 ? "access past the end"
                                                            : "access through a null pointer"};
                }});

const Construct& offset = define(
    {.forms = {{"pointer arithmetic", "pointer arithmetic"_topic, "[expr.add]", objects | scalars}},
     .sorts = pointer,
     .weight = 25,
     .grow =
         [](Builder& b, Node& node) {
           node.number = b.random.between(-1, 2);
           return adopt(node.kids, b.initialiser(node.type));
         },
     .print =
         [](Printer& p, const Node& node) {
           return fmt::format("{} + {}", p.operand(node.kids[0]), node.number);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           return Result{moved_by(m.run(node.kids[0]), node.number)};
         }});

const Construct& decay = define(
    {.forms = {{"array to pointer", "array to pointer"_topic, "[conv.array]", objects | scalars}},
     .sorts = pointer,
     .traits = leaf,
     .weight = 40,
     .grow =
         [](Builder& b, Node& node) {
           return adopt(node.kids, b.place([&](const Type& it) {
             return it.is_array() && it.element() == node.type.pointee();
           }));
         },
     .print = [](Printer& p, const Node& node) { return '+' + p.operand(node.kids[0]); },
     .run = [](Machine& m, const Node& node,
               const Site& /*site*/) { return result_of(*m.place(node.kids[0]).parts.at(0)); }});

const Construct& pointer_to_base =
    define({.forms = {{"pointer to a base", "conversion to a base"_topic, "[conv.ptr]",
                       classes | objects}},
            .sorts = pointer,
            .weight = 30,
            .grow =
                [](Builder& b, Node& node) {
                  const int cls = b.some_class();
                  return cls != 0 && cls != node.type.cls &&
                         std::ranges::count(b.types.unambiguous(cls), node.type.cls) > 0 &&
                         adopt(node.kids, b.initialiser({.cls = cls, .pointer = true}));
                },
            .print =
                [](Printer& p, const Node& node) {
                  require(std::ranges::count(p.types.unambiguous(node.kids[0].type.cls),
                                             node.type.cls) > 0);
                  return print_cast(p, node, "static_cast");
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  Object* const derived = pointee_of(m.run(node.kids[0]));
                  if (derived == nullptr) return Result{};
                  Object* const above = derived->as_class(node.type.cls);
                  require(derived->complete && above != nullptr);
                  return result_of(*above);
                }});

const Construct& through_void = define(
    {.forms = {{"cast from void*", "cast from void*"_topic, "[expr.static.cast]",
                objects | scalars | classes, 26, "__cpp_constexpr >= 202306L"}},
     .sorts = pointer,
     .traits = tight,
     .weight = 20,
     .grow = [](Builder& b, Node& node) { return adopt(node.kids, b.initialiser(node.type)); },
     .print =
         [](Printer& p, const Node& node) {
           const std::string type = p.type_name(node.type);
           return fmt::format("static_cast<{}>(static_cast<void*>({}))", type,
                              p.text(node.kids[0]));
         },
     .run = [](Machine& m, const Node& node,
               const Site& /*site*/) { return Result{{{}, pointee_of(m.run(node.kids[0]))}}; }});

const Construct& pointer_relation = define(
    {.forms = {{"pointer comparison", "pointer comparison"_topic, "[expr.eq]",
                objects | scalars | classes},
               {"pointer difference", "pointer comparison"_topic, "[expr.add]"},
               {"pointer order", "pointer comparison"_topic, "[expr.rel]"}},
     .sorts = whole,
     .grow =
         [](Builder& b, Node& node) {
           const Grown first = b.place([&](const Type& it) {
             return it.is_pointer() ||
                    (is_writable(it) && !it.is_array() && it.bits == 0 && b.random.chance(30));
           });
           if (!first) return false;
           const Type type{first->type.scalar, first->type.cls, true};
           node.kids.push_back(make(first->type.pointer ? load : address, type, {*first}));
           return adopt(node.kids, b.initialiser(type));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string left = p.operand(node.kids[0]);
           return fmt::format(fmt::runtime(node.form == 0   ? "{} == {}"
                                           : node.form == 1 ? "int({} - {})"
                                                            : "{} < {}"),
                              left, p.operand(node.kids[1]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Value sides[2];
           m.unsequenced(node.kids, [&](std::size_t at) { sides[at] = m.run(node.kids[at]); });
           return result_of(compare_pointers(m, node, sides[0], sides[1]));
         }});

const Construct& pointer_assignment =
    define({.forms = {{"", {}, "[expr.assign] of a pointer"}},
            .sorts = statement,
            .traits = acts | leaf,
            .weight = 8,
            .grow =
                [](Builder& b, Node& node) {
                  return grow_pointer_target(b, node) &&
                         adopt(node.kids, b.initialiser(node.type.object()));
                },
            .print = print_assignment,
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return m.full_expression([&] {
                    const Value right = m.run(node.kids[1]);
                    m.write(m.place(node.kids[0], {.purpose = Purpose::store_into}), right);
                    return Result{};
                  });
                }});

const Construct& pointer_step =
    define({.forms = {{"pointer increment", "pointer arithmetic"_topic, "[expr.pre.incr]",
                       objects | scalars}},
            .sorts = statement,
            .traits = acts | leaf,
            .weight = 8,
            .grow =
                [](Builder& b, Node& node) {
                  return node.number = b.random.between(-1, 2), grow_pointer_target(b, node);
                },
            .print =
                [](Printer& p, const Node& node) {
                  const char* const shape = node.number == 1    ? "++{0};"
                                            : node.number == -1 ? "{0}--;"
                                                                : "{0} += {1};";
                  return fmt::format(fmt::runtime(shape), p.operand(node.kids[0]), node.number);
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  return m.full_expression([&] {
                    Object& held = m.place(node.kids[0], {.purpose = Purpose::access});
                    return m.write(held, moved_by(m.read(held), node.number)), Result{};
                  });
                }});

}  // namespace prime_ring::tools::generate
