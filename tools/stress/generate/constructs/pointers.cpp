// Pointers, and the heap.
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
  std::vector<Object*> array =
      outer != nullptr && outer->type.is_array() ? outer->parts : std::vector{address.object};
  const Wide index =
      std::ranges::find(array, address.object) - array.begin() + (address.is_past ? 1 : 0);
  return {std::move(array), index};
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

std::string print_new(Printer& p, const Node& value, const Type& type) {
  const std::string start =
      p.type_name(type) + (type.is_array() ? fmt::format("[{}]", type.extent) : "");
  return start + p.direct_initialiser(type, value);
}

bool grow_made(Builder& b, Node& node, const Type& type) {
  const Builder::Scope scope(b);
  b.here.may_extend = false;
  const bool is_bare = b.tries(uninitialised, 15) && b.types.can_default(type, false);
  return adopt(node.kids, is_bare ? make(uninitialised, type) : b.initialiser(type));
}

}  // namespace

const Construct& pointers =
    define({.forms = {{"pointer", "[basic.compound]", objects | scalars | classes}}});

const Construct& null = define(
    {.forms = {{"null pointer", "[conv.ptr]"}},
     .sorts = pointer,
     .traits = leaf,
     .grow = [](Builder& /*b*/, Node& /*node*/) { return true; },
     .print = [](Printer& p,
                 const Node& node) { return fmt::format("({})nullptr", p.type_name(node.type)); },
     .run = [](Machine& /*m*/, const Node& /*node*/, const Site& /*site*/) { return Result{}; }});

const Construct& address =
    define({.forms = {{"", "[expr.unary.op] address"}},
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
    define({.forms = {{"", "[expr.unary.op] indirection"}},
            .traits = tight,
            .weight = 5,
            .step =
                [](Builder& /*b*/, Node& node) {
                  return node.type.is_pointer() && (node.type = node.type.pointee(), true);
                },
            .print = [](Printer& p, const Node& node) { return '*' + p.operand(node.kids[0]); },
            .run =
                [](Machine& m, const Node& node, const Site& site) {
                  const Value held = m.peek(m.place(node.kids[0], {.purpose = Purpose::access}));
                  if (held.object != nullptr && !held.is_past) return result_of(*held.object);
                  throw Stop{site.purpose == Purpose::other ? ""
                             : held.is_past                 ? "access past the end"
                                                            : "access through a null pointer"};
                }});

const Construct& offset =
    define({.forms = {{"pointer arithmetic", "[expr.add]", objects | scalars}},
            .sorts = pointer,
            .weight = 25,
            .grow =
                [](Builder& b, Node& node) {
                  node.number = b.dice.between(-1, 2);
                  return adopt(node.kids, b.initialiser(node.type));
                },
            .print =
                [](Printer& p, const Node& node) {
                  return fmt::format("{} + {}", p.operand(node.kids[0]), node.number);
                },
            .run =
                [](Machine& m, const Node& node, const Site& /*site*/) {
                  const auto [array, from] = position_of(m.run(node.kids[0]));
                  const Wide to = from + node.number;
                  if (to < 0 || to > std::ssize(array)) throw Stop{"pointer out of bounds"};
                  return Result{{{},
                                 array[std::min(static_cast<std::size_t>(to), array.size() - 1)],
                                 to == std::ssize(array)}};
                }});

const Construct& pointer_relation = define(
    {.forms = {{"pointer comparison", "[expr.eq]", objects | scalars | classes},
               {"pointer difference", "[expr.add]"},
               {"pointer order", "[expr.rel]"}},
     .sorts = whole,
     .grow =
         [](Builder& b, Node& node) {
           const Grown first = b.place([&](const Type& it) {
             return it.is_pointer() ||
                    (is_writable(it) && !it.is_array() && it.bits == 0 && b.dice.chance(30));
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
    define({.forms = {{"", "[expr.assign] of a pointer"}},
            .sorts = statement,
            .traits = acts | leaf,
            .weight = 8,
            .grow =
                [](Builder& b, Node& node) {
                  return b.allows(pointers) && wrap(node, b.place([](const Type& it) {
                           return it.is_pointer() && is_writable(it);
                         })) &&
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

/// A new object of its type, a body that can use it, and its deletion. In its second form the
/// pointer is to the base `number`.
const Construct& allocation = define(
    {.forms = {{"new and delete", "[expr.new]", lifetimes | objects | classes},
               {"delete through a base", "[expr.delete]", classes}},
     .sorts = statement,
     .traits = declares | acts,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.type = b.some_type();
           node.type.pointer = false;
           node.number =
               node.type.is_class() ? b.dice.one_of(b.types.unambiguous(node.type.cls)) : 0;
           const Node* const own =
               node.number == 0 ? nullptr : b.types.find(static_cast<int>(node.number), destructor);
           node.form =
               own != nullptr && own->form == virtual_form && node.number != node.type.cls ? 1 : 0;
           if (node.form == 0) node.number = 0;
           if (!grow_made(b, node, node.type)) return false;
           node.name =
               b.declare({node.type.scalar,
                          node.form == 0 ? node.type.cls : static_cast<int>(node.number), true},
                         true);
           return adopt(node.kids, b.statements(2));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string type =
               node.form == 0 ? "auto" : p.class_name(static_cast<int>(node.number));
           const std::string held = p.name(node.name);
           const std::string made = print_new(p, node.kids[0], node.type);
           const bool is_empty =
               node.kids[1].is(nothing) || (node.kids[1].is(block) && node.kids[1].kids.empty());
           const char* const brackets = node.type.is_array() ? "[]" : "";
           if (is_empty && node.form == 0) return fmt::format("delete{} new {};", brackets, made);
           return fmt::format("{0}* {1} = new {2};\n{3}\ndelete{4} {1};", type, held, made,
                              is_empty ? "" : p.body(node.kids[1]), brackets);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object& made = m.create(node.type);
           const bool is_one_expression = node.form == 0 && node.kids[1].kids.empty() &&
                                          (node.kids[1].is(nothing) || node.kids[1].is(block));
           m.full_expression([&] {
             m.initialise_from(made, node.kids[0], Extent::in_doubt);
             if (is_one_expression) m.release(made);
             return Result{};
           });
           if (is_one_expression) return Result{};
           Object* const first = node.type.is_array() ? made.parts[0]
                                 : node.form == 0     ? &made
                                                  : made.as_class(static_cast<int>(node.number));
           require(first != nullptr);
           const Node* const own =
               node.form == 0 ? nullptr : m.types.find(first->type.cls, destructor);
           require(node.form == 0 || (own != nullptr && own->form == virtual_form));
           Object& held = m.create({.pointer = true});
           m.initialise(held, result_of(*first));
           m.bind(node.name, held);
           m.keep(held, Extent::scope);
           ++m.allocations;
           const Result result = m.run_scoped(node.kids[1]);
           if (result.flow != Flow::onward) return result;
           --m.allocations;
           require(made.alive);
           m.release(made);
           return result;
         }});

const Construct& replacement = define(
    {.forms = {{"placement new", "[basic.life]", lifetimes | objects, 26,
                "__cpp_constexpr >= 202406L && __cpp_lib_constexpr_new", "<new>"}},
     .sorts = statement,
     .traits = declares | acts,
     .weight = 15,
     .grow =
         [](Builder& b, Node& node) {
           node.name = b.new_name();
           return wrap(node, b.place([](const Type& it) {
                    return is_writable(it) && !it.is_array() && it.bits == 0;
                  })) &&
                  grow_made(b, node, node.type.object());
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string held = p.name(node.name);
           const std::string old = p.operand(node.kids[0]);
           const std::string end =
               p.types.has_destructor(node.type)
                   ? fmt::format("{}->~{}();\n", held, p.class_name(node.type.cls))
                   : "";
           return fmt::format("auto* {0} = &{1};\n{2}new ({0}) {3};", held, old, end,
                              print_new(p, node.kids[1], node.type.object()));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object& it = *m.full_expression([&] { return result_of(m.place(node.kids[0])); }).object;
           require(it.complete && !it.is_base() && !it.is_const);
           m.destroy(it);
           try {
             return m.full_expression(
                 [&] { return m.initialise_from(it, node.kids[1], Extent::in_doubt), Result{}; });
           } catch (const Thrown&) {
             throw Stop{};
           }
         }});

}  // namespace prime_ring::tools::generate
