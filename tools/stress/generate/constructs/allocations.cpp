// The heap, and new objects in old storage.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

enum AllocationForm { plain_new, through_base, variable_size };

/// An array has its own extent, unless `size` names one.
std::string print_new(Printer& p, const Node& value, const Type& type,
                      const std::string& size = "") {
  const std::string start =
      p.type_name(type) +
      (type.is_array() ? '[' + (size.empty() ? std::to_string(type.extent) : size) + ']' : "");
  return start + p.direct_initialiser(type, value);
}

/// Ends the object that is there, which for a member of a union may be another member.
void vacate(Machine& m, Object& storage) {
  if (storage.alive) return require(storage.complete), m.destroy(storage);
  Object* const outer = storage.parent;
  require(outer != nullptr && outer->complete && outer->type.is_class() &&
          m.types.is_union(outer->type.cls) && !m.types.has_destructor(storage.type));
  if (outer->active != nullptr) m.end_life(*outer->active);
  outer->active = &storage;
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
    {.forms = {{"new and delete", "new and delete"_topic, "[expr.new]",
                lifetimes | objects | classes},
               {"delete through a base", "delete through a base"_topic, "[expr.delete]", classes},
               {"array of variable size", "new and delete"_topic, "[expr.new]",
                lifetimes | objects}},
     .sorts = statement,
     .traits = declares | acts,
     .grow =
         [](Builder& b, Node& node) {
           const Builder::Scope scope(b);
           node.type = b.some_type();
           node.type.pointer = false;
           node.number =
               node.type.is_class() ? b.random.one_of(b.types.unambiguous(node.type.cls)) : 0;
           const Node* const own =
               node.number == 0 ? nullptr : b.types.find(static_cast<int>(node.number), destructor);
           const bool may_vary = node.type.is_array() && b.types.can_default(node.type, true);
           node.form = own != nullptr && own->form == virtual_form && node.number != node.type.cls
                           ? through_base
                       : may_vary && b.tries(allocation, 60, variable_size) ? variable_size
                                                                            : plain_new;
           if (node.form != through_base) node.number = 0;
           if (!grow_made(b, node, node.type) || node.kids[0].is(strings)) return false;
           node.name = b.declare(
               {node.type.scalar,
                node.form == through_base ? static_cast<int>(node.number) : node.type.cls, true},
               true);
           return adopt(node.kids, b.statements(2));
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string type =
               node.form != through_base ? "auto" : p.class_name(static_cast<int>(node.number));
           const std::string held = p.name(node.name);
           const std::string size = node.form == variable_size ? held + "_size" : "";
           require(size.empty() || p.types.can_default(node.type, true));
           const std::string made = print_new(p, node.kids[0], node.type, size);
           const bool is_empty =
               node.kids[1].is(nothing) || (node.kids[1].is(block) && node.kids[1].kids.empty());
           const char* const brackets = node.type.is_array() ? "[]" : "";
           if (is_empty && node.form == 0) return fmt::format("delete{} new {};", brackets, made);
           return (size.empty() ? "" : fmt::format("int {} = {};\n", size, node.type.extent)) +
                  fmt::format("{0}* {1} = new {2};\n{3}\ndelete{4} {1};", type, held, made,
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
               node.form != through_base ? nullptr : m.types.find(first->type.cls, destructor);
           require(node.form != through_base || (own != nullptr && own->form == virtual_form));
           Object& held = m.create({first->type.scalar, first->type.cls, true});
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
    {.forms = {{"placement new", "placement new"_topic, "[basic.life]", lifetimes | objects, 26,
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
           const Site site{.purpose = node.kids[0].is(member) && node.kids[0].form == 0
                                          ? Purpose::access
                                          : Purpose::other};
           Object& it =
               *m.full_expression([&] { return result_of(m.place(node.kids[0], site)); }).object;
           require(!it.may_overlap() && !it.is_const);
           vacate(m, it);
           try {
             return m.full_expression(
                 [&] { return m.initialise_from(it, node.kids[1], Extent::in_doubt), Result{}; });
           } catch (const Thrown&) {
             throw Stop{};
           }
         }});

}  // namespace prime_ring::tools::generate
