// The heap, and new objects in old storage.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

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
