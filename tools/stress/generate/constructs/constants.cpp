// Objects that are evaluated apart from the code that uses them.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

/// A constant's every value must be known, and may point only to constants.
void seal(Object& object) {
  const bool is_leaf =
      object.type.is_reference() || object.type.is_number() || object.type.is_pointer();
  require(!is_leaf || (object.known &&
                       (object.value.object == nullptr || object.value.object->root().is_static)));
  const bool is_empty_union =
      object.active == nullptr &&
      std::ranges::any_of(object.owned, [](const Object* it) { return !it->alive; });
  require(!is_empty_union);
  for (Object* it : object.owned) {
    if (it->alive) seal(*it);
  }
}

}  // namespace

/// An object that outlives its evaluation.
const Construct& constant = define(
    {.forms = {{"constexpr object", "[dcl.constexpr]", objects | classes},
               {"template parameter object", "[temp.param]", objects}},
     .traits = declares,
     .grow =
         [](Builder& b, Node& node) {
           node.type = b.some_type();
           const bool is_unfit = b.types.has_within(node.type, [](const Node& it) {
             return it.is(destructor) || (it.is(field) && it.form == mutable_field);
           });
           const bool is_structural =
               node.type.is_class() && b.types.is_trivially_copied(node.type) &&
               !b.types.has_within(node.type, [](const Node& it) {
                 return it.is(field) && (it.type.pointer || it.type.is_reference() ||
                                         facts(it.type.scalar).is_real);
               });
           if (!is_structural) node.form = 0;
           {
             const Builder::Scope scope(b);
             b.here = {
                 .in_function = false, .may_log = false, .may_throw = false, .may_extend = false};
             if (is_unfit || !adopt(node.kids, b.initialiser(node.type))) return false;
           }
           node.name = b.declare(node.type, true);
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           const std::string held = p.name(node.name);
           const std::string start = p.declarator(node.type, held);
           if (node.form == 0)
             return fmt::format("constexpr {} = {};", start,
                                p.initialiser(node.type, node.kids[0]));
           return fmt::format(
               "template <{0} p> constexpr const {0}& {1}_of = p;\nconstexpr const {0}& {1} = "
               "{1}_of<({2})>;",
               p.type_name(node.type), held, p.text(node.kids[0]));
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           Object& made = m.create(node.type);
           made.is_static = true;
           m.full_expression(
               [&] { return m.initialise_from(made, node.kids[0], Extent::in_doubt), Result{}; });
           seal(made);
           made.set_const(true);
           m.bind(node.name, made);
           return Result{};
         }});

}  // namespace prime_ring::tools::generate
