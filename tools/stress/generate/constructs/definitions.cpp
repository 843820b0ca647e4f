// Classes and their members, as they are declared.
#include <stress/generate/kit.hpp>

namespace prime_ring::tools::generate {
namespace {

std::string print_field(Printer& p, const Node& node) {
  if (node.form == anonymous_union) {
    std::string text = "union {\n";
    for (const Node& it : p.types.declared(node.type.cls).kids) text += p.text(it) + '\n';
    return text + "};";
  }
  const char* const specifier = node.form == mutable_field       ? "mutable "
                                : node.form == const_field       ? "const "
                                : node.form == overlapping_field ? "[[no_unique_address]] "
                                                                 : "";
  const std::string start = specifier + p.declarator(node.type, p.name(node.name, 'm'));
  return start + (node.kids.empty() ? "" : " = " + p.initialiser(node.type, node.kids[0])) + ';';
}

/// The initialisers of a constructor: bases, the log, then fields.
std::string print_initialisers(Printer& p, std::vector<std::string> bases,
                               const std::vector<std::string>& fields, const char* log) {
  if (p.types.stores_log(p.in_class)) bases.push_back(fmt::format("t({})", log));
  bases.insert(bases.end(), fields.begin(), fields.end());
  return bases.empty() ? " " : fmt::format(" : {} ", fmt::join(bases, ", "));
}

std::string print_inherited(Printer& p, const Node& node) {
  require(node.kids.size() == 2);
  const Node& made = node.kids[1].kids[0];
  require(made.is(construction) && made.kids[0].is(load) &&
          p.types.takes_log(p.in_class) == p.types.takes_log(made.type.cls));
  return fmt::format("using {0}::{0};", p.class_name(made.type.cls));
}

std::string print_constructor(Printer& p, const Node& node) {
  if (node.form == inherited_constructor) return print_inherited(p, node);
  const std::string passed = p.name(node.name, 'k');
  std::vector<std::string> bases;
  std::vector<std::string> fields;
  for (const Node& it : std::span(node.kids).subspan(1)) {
    const bool is_field = p.types.find(p.in_class, field, it.name) != nullptr;
    require(is_field || std::ranges::count(p.types.lineage(p.in_class), it.name) > 0);
    const std::string called = is_field ? p.name(it.name, 'm') : p.class_name(it.name);
    (is_field ? fields : bases).push_back(called + p.direct_initialiser(it.type, it.kids[0]));
  }
  const std::string cls = p.class_name(p.in_class);
  const bool takes_log = p.types.takes_log(p.in_class);
  const std::string start =
      fmt::format("constexpr {}({}int {}", cls, takes_log ? "unsigned* t, " : "", passed);
  std::string rest = print_initialisers(p, bases, fields, "t");
  rest += p.body(node.kids[0]);
  std::string target;
  if (const Node* const outer = p.types.find(p.in_class, delegation)) {
    target = fmt::format("\n{}, char){}", start, rest);
    rest = fmt::format(" : {}({}{}, 'd') {}", cls, takes_log ? "t, " : "", passed,
                       p.body(outer->kids[0]));
  }
  if (const Node* const caught = p.types.find(p.in_class, constructor_handler))
    rest =
        fmt::format(" try{} catch (...) {{\n*t = *t * {} + {};\n}}", rest, p.radix, caught->number);
  return start + (node.form == default_constructor ? fmt::format(" = {})", node.number) : ")") +
         rest + target;
}

std::string print_with_constructor(Printer& p, const Node& /*node*/) {
  require(!p.types.is_aggregate(p.in_class));
  return "";
}

std::string print_method(Printer& p, const Node& node) {
  if (node.form == conversion_to_bool)
    return "constexpr explicit operator bool() const " + p.body(node.kids[0]);
  const std::string start = p.declarator(node.type, p.name(node.name, 'f'));
  p.names_self = node.form == explicit_object;
  const std::string body = p.body(node.kids[0]);
  p.names_self = false;
  constexpr std::array shapes = {"constexpr {0}() const {2}", "constexpr virtual {0}() const {2}",
                                 "constexpr {0}() {2}", "static constexpr {0}() {2}",
                                 "constexpr {0}(this const {1}& self) {2}"};
  return fmt::format(fmt::runtime(shapes.at(static_cast<std::size_t>(node.form))), start,
                     p.class_name(p.in_class), body);
}

std::string print_copying(Printer& p, const Node& node) {
  std::vector<std::string> bases;
  std::vector<std::string> fields;
  for (const Node* it : p.types.parts(p.in_class)) {
    if (it->is(base))
      bases.push_back(p.class_name(it->type.cls) +
                      (node.is(assignment) ? "::operator=(o);" : "(o)"));
    else
      fields.push_back(
          fmt::format(fmt::runtime(node.is(assignment) ? "{0} = o.{0};" : "{0}(o.{0})"),
                      p.name(it->name, 'm')));
  }
  const std::string cls = p.class_name(p.in_class);
  if (node.is(assignment)) {
    return fmt::format("constexpr {0}& operator=(const {0}& o) {{\n{1}\n{2}\n{3}return *this;\n}}",
                       cls, fmt::join(bases, "\n"), fmt::join(fields, "\n"), p.lines(node.kids[0]));
  }
  return fmt::format(fmt::runtime(node.is(move_constructor) ? "constexpr {0}({0}&& o)"
                                                            : "constexpr {0}(const {0}& o)"),
                     cls) +
         print_initialisers(p, bases, fields, "o.t") + p.body(node.kids[0]);
}

std::string print_definition(Printer& p, const Node& node) {
  if (node.number != 0) return "";
  p.in_class = node.name;
  const std::string cls = p.class_name(node.name);
  std::vector<std::string> bases;
  std::string members = p.types.stores_log(node.name) ? "unsigned* t;\n" : "";
  for (const Node& it : node.kids) {
    if (it.is(base))
      bases.push_back((it.form == virtual_form ? "virtual " : "") + p.class_name(it.type.cls));
    else
      members += p.text(it) + '\n';
  }
  const bool is_union = node.form == union_class;
  if (is_union && p.types.has_destructor(class_type(node.name)))
    members += fmt::format("constexpr ~{}() {{}}\n", cls);
  return fmt::format("{} {}{}{} {{\n{}}};", is_union ? "union" : "struct", cls,
                     bases.empty() ? "" : " : ", fmt::join(bases, ", "), members);
}

}  // namespace

/// `number` is 1 for a union that is anonymous, and so is printed in its class.
const Construct& definition =
    define({.forms = {{"", {}, "[class]"}, {"union", "union"_topic, "[class.union]", objects}},
            .traits = declares,
            .list_from = 0,
            .grow = grow_definition,
            .print = print_definition});

const Construct& base = define(
    {.forms = {{"base class", "base class"_topic, "[class.derived]", classes | objects | lifetimes},
               {"virtual base", "virtual base"_topic, "[class.mi]", classes, 26,
                "__cpp_constexpr_virtual_inheritance"}}});

const Construct& field =
    define({.forms = {{"", {}, "[class.mem]"},
                      {"anonymous union", "union"_topic, "[class.union.anon]", objects},
                      {"mutable member", "mutable member"_topic, "[dcl.stc]", objects},
                      {"bit-field", "bit-field"_topic, "[class.bit]", objects | scalars},
                      {"reference member", "reference member"_topic, "[class.temporary]",
                       objects | lifetimes},
                      {"const member", "const variable"_topic, "[dcl.type.cv]", objects},
                      {"no_unique_address", "no_unique_address"_topic, "[dcl.attr.nouniqueaddr]",
                       objects | classes}},
            .traits = declares,
            .list_from = 0,
            .print = print_field});

const Construct& gap =
    define({.forms = {{"unnamed bit-field", "bit-field"_topic, "[class.bit]", objects}},
            .print = [](Printer& /*p*/, const Node& node) {
              return fmt::format("int : {};", node.number);
            }});

const Construct& default_initialiser =
    define({.forms = {{"default member initialiser", "default member initialiser"_topic,
                       "[class.base.init]", objects | lifetimes}}});

/// The kids are the body and the initialisers. `number` is any default argument.
const Construct& constructor =
    define({.forms = {{"", {}, "[class.base.init]", lifetimes | classes | objects},
                      {"default argument", "default member initialiser"_topic, "[dcl.fct.default]",
                       objects | classes},
                      {"inherited constructor", "inherited constructor"_topic,
                       "[class.inhctor.init]", lifetimes | classes}},
            .traits = declares,
            .list_from = 1,
            .print = print_constructor});

/// The constructor hands its work to another, and then runs this body.
const Construct& delegation =
    define({.forms = {{"delegating constructor", "delegating constructor"_topic,
                       "[class.base.init]", lifetimes | classes}},
            .print = print_with_constructor});

/// It logs `number`, and the exception goes on.
const Construct& constructor_handler =
    define({.forms = {{"function-try-block", "try"_topic, "[except.pre]", exceptions, 26,
                       "__cpp_constexpr_exceptions"}},
            .traits = logs,
            .print = print_with_constructor});

const Construct& destructor =
    define({.forms = {{"destructor", "destructor"_topic, "[class.dtor]", lifetimes | classes},
                      {"virtual destructor", "virtual function"_topic, "[class.dtor]", classes}},
            .print = [](Printer& p, const Node& node) {
              return fmt::format("constexpr {}~{}() ", node.form == virtual_form ? "virtual " : "",
                                 p.class_name(p.in_class)) +
                     p.body(node.kids[0]);
            }});

// These copy each part, and then run their body.
const Construct& copy_constructor = define(
    {.forms = {{"copy constructor", "copy constructor"_topic, "[class.copy.ctor]", lifetimes}},
     .print = print_copying});
const Construct& move_constructor =
    define({.forms = {{"move constructor", "move"_topic, "[class.copy.ctor]", lifetimes}},
            .print = print_copying});
const Construct& assignment =
    define({.forms = {{"assignment operator", "assignment of an object"_topic,
                       "[class.copy.assign]", lifetimes}},
            .print = print_copying});

/// An overrider has the name of what it overrides, and 1 for its `number`.
const Construct& method =
    define({.forms = {{"", {}, "[class.mfct]", classes | lifetimes},
                      {"virtual function", "virtual function"_topic, "[class.virtual]", classes},
                      {"non-const member function", "call"_topic, "[class.mfct.non.static]",
                       classes | lifetimes | objects},
                      {"static member function", "static member function"_topic,
                       "[class.static.mfct]", classes | lifetimes},
                      {"explicit object parameter", "explicit object parameter"_topic, "[dcl.fct]",
                       classes | lifetimes, 23, "__cpp_explicit_this_parameter"},
                      {"conversion function", "declaration as a condition"_topic,
                       "[class.conv.fct]", classes | lifetimes}},
            .traits = declares,
            .print = print_method});

const Construct& comparisons =
    define({.forms = {{"defaulted comparison", "defaulted comparison"_topic, "[class.eq]", classes},
                      {"three-way comparison", "defaulted comparison"_topic, "[class.spaceship]",
                       classes, 20, "", "<compare>"}},
            .print = [](Printer& p, const Node& node) {
              return fmt::format("constexpr {}(const {}&) const = default;",
                                 node.form == 0 ? "bool operator==" : "auto operator<=>",
                                 p.class_name(p.in_class));
            }});

}  // namespace prime_ring::tools::generate
