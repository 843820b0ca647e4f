// Objects that are evaluated apart from the code that uses them.
#include <stress/generate/kit.hpp>
#include <utility>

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

enum ConstantForm { plain_constant, template_argument, extended_temporary };

bool has_static_storage(const Node& node) { return node.is(constant) || node.form != 0; }

bool grow_constant(Builder& b, Node& node) {
  node.type = b.some_type();
  if (b.types.has_within(node.type, [](const Node& it) {
        return it.is(destructor) || (it.is(field) && it.form == mutable_field);
      }))
    return false;
  const std::vector<Node> visible = b.variables;
  const Builder::Setting setting = std::exchange(
      b.here, {.in_function = false, .may_log = false, .may_throw = false, .may_extend = false});
  std::erase_if(b.variables, [&](const Node& it) { return !b.statics.contains(it.name); });
  const bool fits = adopt(node.kids, b.initialiser(node.type));
  b.variables = visible;
  b.here = setting;
  if (!fits) return false;
  node.name = b.declare(node.type, true);
  if (has_static_storage(node)) b.statics.insert(node.name);
  return true;
}

bool is_structural(const Types& types, const Type& type) {
  return type.is_class() && types.is_trivially_copied(type) &&
         !types.has_within(type, [](const Node& it) {
           return it.is(field) &&
                  (it.type.pointer || it.type.is_reference() || facts(it.type.scalar).is_real);
         });
}

std::string print_plain_constant(Printer& p, const Node& node) {
  const std::string start = p.declarator(node.type, p.name(node.name));
  return fmt::format("constexpr {} = {};", start, p.initialiser(node.type, node.kids[0]));
}

}  // namespace

Object& evaluate_constant(Machine& m, const Node& node) {
  Object& made = m.create(node.type);
  made.is_static = has_static_storage(node);
  m.full_expression(
      [&] { return m.initialise_from(made, node.kids[0], Extent::in_doubt), Result{}; });
  seal(made);

  made.set_const(true);
  m.bind(node.name, made);
  return made;
}

/// At namespace scope.
const Construct& constant = define(
    {.forms = {{"constexpr object", "constexpr object"_topic, "[dcl.constexpr]", objects | classes},
               {"template parameter object", "template parameter object"_topic, "[temp.param]",
                objects},
               {"constexpr reference", "constexpr object"_topic, "[class.temporary]",
                objects | classes}},
     .traits = declares,
     .grow =
         [](Builder& b, Node& node) {
           if (!grow_constant(b, node)) return false;
           if (!node.type.is_class() ||
               (node.form == template_argument && !is_structural(b.types, node.type)))
             node.form = plain_constant;
           return true;
         },
     .print =
         [](Printer& p, const Node& node) {
           if (node.form == plain_constant) return print_plain_constant(p, node);
           const std::string held = p.name(node.name);
           const std::string type = p.type_name(node.type);
           return fmt::format(fmt::runtime(node.form == extended_temporary
                                               ? "constexpr const {0}& {1} = {2};"
                                               : "template <{0} p> constexpr const {0}& {1}_of = "
                                                 "p;\nconstexpr const {0}& {1} = {1}_of<({2})>;"),
                              type, held, p.text(node.kids[0]));
         }});

const Construct& local_constant = define(
    {.forms = {{"constexpr local", "constexpr object"_topic, "[dcl.constexpr]", objects | classes},
               {"static constexpr local", "constexpr object"_topic, "[dcl.constexpr]",
                objects | classes, 23, "__cpp_constexpr >= 202211L"}},
     .sorts = statement,
     .traits = declares,
     .grow = grow_constant,
     .print =
         [](Printer& p, const Node& node) {
           return (node.form == 0 ? "" : "static ") + print_plain_constant(p, node);
         },
     .run =
         [](Machine& m, const Node& node, const Site& /*site*/) {
           if (node.form == 0) m.keep(evaluate_constant(m, node), Extent::scope);
           return Result{};
         }});

}  // namespace prime_ring::tools::generate
